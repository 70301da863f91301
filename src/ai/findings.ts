// What one thread is asked and what it found, as plain data that can cross to a worker and back.
import type { GameOptions, Move } from "../rules/types.ts";
import type { Finale } from "./finale.ts";
import type { Style } from "./levels.ts";
import { expectedGap, gapsBetween } from "./rounds.ts";

export interface Job {
  options: GameOptions;
  moves: readonly Move[];
  /** Those in hand, when a tile is due. */
  tiles: readonly string[];
  finale?: Finale;
  style: Style;
  seed: number;
  /** Each thread plays out draws of its own. */
  thread: number;
  /** When to stop, as `Date.now()`; and after how many evaluated turns. */
  deadline: number;
  nodes: number;
}

/** What is known of one plan, in points of a base game. Only differences between plans mean anything. */
export interface Evidence {
  /** By the evaluation. */
  worth: number;
  /** By round, then by game played on: how much better it went. All plans have the same draws in the same place. */
  surprises: number[][];
  /** It was still in the race at the end. */
  isFinalist: boolean;
}

export interface Candidate extends Evidence {
  moves: Move[];
}

/** Every thread lists the same candidates, in the same order, unless the clock cuts its list short. */
export interface Findings {
  candidates: Candidate[];
  nodes: number;
}

/** By how much one plan seems better than another, on the games that both have played. Each has an entry a thread. */
export function advantage(one: readonly Evidence[], other: readonly Evidence[]): number {
  const threads = one.map(({ surprises }, thread) => gapsBetween(surprises, other[thread].surprises));
  const pooled = threads[0].map((_, round) => threads.flatMap((gaps) => gaps[round]));
  return one[0].worth - other[0].worth + expectedGap(pooled);
}

/** The place of the best finalist, by the evidence of all threads together. Each has the same list of plans. */
export function winnerOf(threads: readonly (readonly Evidence[])[]): number {
  const plans = threads[0].map((_, at) => threads.map((evidence) => evidence[at]));
  return [...plans.keys()]
    .filter((at) => plans[at].some(({ isFinalist }) => isFinalist))
    .reduce((best, at) => (advantage(plans[at], plans[best]) > 0 ? at : best));
}

export function bestCandidate(findings: readonly Findings[]): Candidate {
  const lists = findings.map(({ candidates }) => JSON.stringify(candidates.map(({ moves }) => moves)));
  const comparable = findings.filter((_, thread) => lists[thread] === lists[0]);
  return findings[0].candidates[winnerOf(comparable.map(({ candidates }) => candidates))];
}
