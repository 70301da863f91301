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

/** What is known of one plan. Its worth is in points of a base game, against one candidate's that all threads choose alike. */
export interface Evidence {
  /** By the deepest look that weighed every draw. */
  worth: number;
  /** How many turns past this one that look reached; `SOLVED` if it reached the end. */
  depth: number;
  /** Of the games played a few turns on: their number, and the sum of its worth in them and of the squares. */
  samples: number;
  sum: number;
  squares: number;
}

export interface Candidate extends Evidence {
  moves: Move[];
}

/** Every thread lists the same candidates, in the same order, unless the clock cuts its list short. */
export interface Findings {
  candidates: Candidate[];
  nodes: number;
}

export const SOLVED = 99;

/** How wrong a worth tends to be before any samples: by this variance, and by this share of itself. */
const PRIOR_VARIANCE = 1;
const PRIOR_SHARE = 0.35;
/** A sample's variance is guessed until there are enough to measure it. */
const GUESSED_VARIANCE = 10;
const GUESS_WEIGHT = 4;

/** A candidate's worth once its samples are weighed against it, with the standard error. */
export function belief({ worth, depth, samples, sum, squares }: Evidence): { mean: number; doubt: number } {
  if (depth === SOLVED) return { mean: worth, doubt: 0 };
  const scatter = samples === 0 ? 0 : squares - (sum * sum) / samples;
  const variance = (scatter + GUESSED_VARIANCE * GUESS_WEIGHT) / (samples + GUESS_WEIGHT);
  const prior = PRIOR_VARIANCE + (PRIOR_SHARE * worth) ** 2;
  const precision = 1 / prior + samples / variance;
  return { mean: (worth / prior + sum / variance) / precision, doubt: precision ** -0.5 };
}

/** The best of the candidates that were looked at most deeply, by all threads' evidence together. */
export function bestCandidate(findings: readonly Findings[]): Candidate {
  const lists = findings.map(({ candidates }) => JSON.stringify(candidates.map(({ moves }) => moves)));
  const comparable = findings.filter((_, thread) => lists[thread] === lists[0]);
  const merged = findings[0].candidates.map((_, at) =>
    comparable
      .map(({ candidates }) => candidates[at])
      .reduce((all, one) => ({
        ...(one.depth > all.depth ? one : all),
        samples: all.samples + one.samples,
        sum: all.sum + one.sum,
        squares: all.squares + one.squares,
      })),
  );
  const depth = Math.max(...merged.map((candidate) => candidate.depth));
  return merged
    .filter((candidate) => candidate.depth === depth)
    .reduce((best, candidate) => (belief(candidate).mean > belief(best).mean ? candidate : best));
}
