// All that needs the weights is in this one script, so that a device fetches and keeps them once.
import { expose } from "comlink";
import { think } from "../../ai/think.ts";
import { glanceAt, judgeTurn, lookCloser } from "../../review/judge.ts";
import { judgeForProgress, turnsBy } from "../../review/lapses.ts";
import { ranker } from "./ranker.ts";

/** Answers once the script has been fetched and run. */
const ready = (): void => {};

const services = { ready, think, glanceAt, judgeTurn, lookCloser, judgeForProgress, turnsBy, ...ranker };
export type Services = typeof services;

expose(services);
