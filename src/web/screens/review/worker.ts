import { expose } from "comlink";
import { glanceAt, judgeTurn, lookCloser } from "../../../review/judge.ts";
import { judgeForProgress, turnsBy } from "../../../review/lapses.ts";

const judge = { glanceAt, judgeTurn, lookCloser, judgeForProgress, turnsBy };
export type Judge = typeof judge;

expose(judge);
