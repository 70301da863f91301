// What one thread is asked and what it found, as plain data that can cross to a worker and back.
import type { GameOptions, Move } from "../rules/types.ts";
import type { Finale } from "./finale.ts";
import type { Style } from "./levels.ts";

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
  /** How much better it went in each game played on. The games of one number have the same draws. */
  surprises: number[];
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

/**
 * The evaluation of two plans counts for as much as this many games of them. One number serves for all, since it errs
 * most between the very plans whose games scatter most.
 */
export const PRIOR_GAMES = 24;

/** By how much one plan seems better than another, on the games that both have played. Each has an entry a thread. */
export function advantage(one: readonly Evidence[], other: readonly Evidence[]): number {
  let games = 0;
  let sum = 0;
  for (const [thread, { surprises }] of one.entries()) {
    const others = other[thread].surprises;
    for (let game = 0; game < Math.min(surprises.length, others.length); game++, games++)
      sum += surprises[game] - others[game];
  }
  return one[0].worth - other[0].worth + sum / (games + PRIOR_GAMES);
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
