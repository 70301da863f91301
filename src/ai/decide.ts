// Asks the computer for its move. This file is light: the thinking is in think.ts, which may run in other threads.
import type { GameOptions, Move } from "../rules/types.ts";
import type { Finale } from "./finale.ts";
import { bestCandidate, type Findings, type Job } from "./findings.ts";
import { type Level, STYLES, type Style } from "./levels.ts";

export type { Findings, Job };

export interface Question {
  options: GameOptions;
  /** The game so far. */
  moves: readonly Move[];
  /** When a tile is due: the one in hand, or those to choose from. */
  tile?: string;
  hand?: readonly string[];
  finale?: Finale;
  level: Level | Style;
  /** For the whole plan. With neither limit, it is `DEFAULT_TIME_MS`. */
  timeMs?: number;
  /** How many turns each thread may evaluate. With no time limit, the same seed then gives the same answer. */
  nodes?: number;
  seed: number;
}

export type Thread = (job: Job) => Findings | Promise<Findings>;

export const DEFAULT_TIME_MS = 900;
/** What is kept back for the last slice of search, and for the answer to travel. */
const RESERVE = 0.05;
const RESERVE_MS = 8;

export function searchTime(timeMs = DEFAULT_TIME_MS): number {
  return timeMs * (1 - RESERVE) - RESERVE_MS;
}

function styleOf(level: Level | Style): Style {
  return typeof level === "string" ? STYLES[level] : level;
}

/** Only a search that goes on while time lasts has a use for more than one. */
export function threadsFor(level: Level | Style, available: number): number {
  const { searches, mostNodes } = styleOf(level);
  return searches && !mostNodes ? available : 1;
}

/** The mover's plan: their moves up to the next draw, or until another player has a say. */
export async function decide(question: Question, threads: readonly Thread[]): Promise<Move[]> {
  const { options, moves, tile, hand, finale, level, seed, nodes = Number.MAX_SAFE_INTEGER } = question;
  const timeMs = question.timeMs ?? (question.nodes === undefined ? DEFAULT_TIME_MS : Number.MAX_SAFE_INTEGER);
  const deadline = Date.now() + searchTime(timeMs);
  const style = styleOf(level);
  const tiles = hand?.length ? hand : tile === undefined ? [] : [tile];
  const working = threads.slice(0, threadsFor(style, threads.length));
  const findings = working.map((run, thread) =>
    run({ options, moves, tiles, finale, style, seed, thread, deadline, nodes }),
  );
  return bestCandidate(await Promise.all(findings)).moves;
}
