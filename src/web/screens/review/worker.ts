import { expose } from "comlink";
import { glanceAt, judgeTurn, lookCloser } from "../../../review/judge.ts";

const judge = { glanceAt, judgeTurn, lookCloser };
export type Judge = typeof judge;

expose(judge);
