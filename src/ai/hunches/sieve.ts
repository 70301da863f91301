// Picks the placements of a tile that are worth evaluating, by the network's hunches.
import { MAX_LEGAL_MOVES } from "../../engine/moves.ts";
import type { Position } from "../../engine/position.ts";
import { scaleOf } from "../chances.ts";
import type { Evaluator } from "../evaluation/evaluator.ts";

/** A placement passes if its hunch is among the best few, and within so many points of the best. */
export interface Sieve {
  most: number;
  window: number;
  /** Farmers with hardly a city in sight are not tried. They are a third of all claims, and next to never the best. */
  dropsIdleClaims?: boolean;
}

/** For a reply that many judgements rest on. */
export const FINE_SIEVE: Sieve = { most: 6, window: 2.5, dropsIdleClaims: true };

/** For a turn of one among many games played on. Where there is time for longer games, there is for better ones. */
export function coarseSieve(turns: number): Sieve {
  return { most: Math.max(2, Math.min(4, turns >> 1)), window: 1.5, dropsIdleClaims: true };
}

/** Only puts them in order. */
export const OPEN_SIEVE: Sieve = { most: Infinity, window: Infinity };

/** An evaluation costs 1. */
const COST_A_HUNCH = 0.1875;

const hunches = new Float64Array(MAX_LEGAL_MOVES);

/** The hunches know little of the expansions, so a larger game needs a wider sieve. */
export function widened({ most, window, dropsIdleClaims }: Sieve, position: Position): Sieve {
  const width = scaleOf(position) ** 1.5;
  return { most: Math.round(most * width), window: window * width, dropsIdleClaims };
}

/** Readies the hunches for the tile that is due. */
export function takeOutlook(evaluator: Evaluator): void {
  evaluator.prepare();
  evaluator.surveyBoard();
  evaluator.hunches.takeOutlook();
}

/** Moves the placements that pass the sieve to the front, and gives their number. */
export function sift(evaluator: Evaluator, placements: Int32Array, count: number, { most, window }: Sieve): number {
  takeOutlook(evaluator);
  for (let at = 0; at < count; at++) {
    evaluator.rows.network.clearRows();
    hunches[at] = evaluator.hunches.of(placements[at]);
  }
  evaluator.evaluations += count * COST_A_HUNCH;
  let kept = 0;
  for (; kept < Math.min(most, count); kept++) {
    let best = kept;
    for (let at = kept + 1; at < count; at++) if (hunches[at] > hunches[best]) best = at;
    if (kept > 0 && hunches[best] < hunches[0] - window) break;
    [hunches[kept], hunches[best]] = [hunches[best], hunches[kept]];
    [placements[kept], placements[best]] = [placements[best], placements[kept]];
  }
  return kept;
}
