// Steering the dragon: each player takes the step that serves them best, knowing that the others will too.
import { listDragonSteps } from "../rules/expansions/princess-and-dragon.ts";
import { HOME, NOBODY, ownerOf } from "../rules/figures.ts";
import { targetOf } from "../rules/moves.ts";
import { DRAGON_PHASE, type Position } from "../rules/position.ts";
import { play } from "../rules/turn.ts";
import { MAX_PLAYERS } from "../rules/types.ts";
import { pointsOf } from "../rules/worth.ts";

/** By figure: what its owner loses if it is eaten. */
export type Losses = Float64Array;

const stepsByDepth = Array.from({ length: 7 }, () => new Int32Array(4));
const lossesByDepth = Array.from({ length: 8 }, () => new Float64Array(MAX_PLAYERS));
const roughly: Losses = new Float64Array(MAX_PLAYERS * 16);

/** Searches the rest of the flight. Gives the best step, and leaves each player's losses in `lossesByDepth`. */
function searchFlight(position: Position, losses: Losses): number {
  const { players, toMove, flightSteps: depth, features, figures } = position;
  const steps = stepsByDepth[depth];
  const best = lossesByDepth[depth].fill(0);
  let bestStep = -1;
  let bestGain = -Infinity;
  for (let at = listDragonSteps(position, steps) - 1; at >= 0; at--) {
    // Only the path matters to where it may go next, so the figures can stay.
    const tile = targetOf(steps[at]);
    position.dragonPath[position.dragonPathLength++] = tile;
    position.flightSteps++;
    searchFlight(position, losses);
    position.flightSteps--;
    position.dragonPathLength--;
    const lost = lossesByDepth[depth + 1];
    for (let segment = tile * 16, end = features.endOfTile(tile); segment < end; segment++) {
      const figure = figures.occupant[segment];
      if (figure !== NOBODY) lost[ownerOf(figure)] += losses[figure];
    }
    let gain = 0;
    for (let player = 0; player < players; player++)
      gain += player === toMove ? -lost[player] : lost[player] / (players - 1);
    if (gain <= bestGain) continue;
    bestGain = gain;
    bestStep = steps[at];
    best.set(lost);
  }
  return bestStep;
}

export function bestDragonStep(position: Position, losses: Losses): number {
  return searchFlight(position, losses);
}

/** A quick guess: a figure's points as they stand. */
export function roughLosses({ board, features, figures, players }: Position): Losses {
  for (let figure = 0; figure < players * 16; figure++) {
    const segment = figures.segmentOf[figure];
    if (segment !== HOME) roughly[figure] = 0.5 + pointsOf(features, board, segment);
  }
  return roughly;
}

/** Plays out a flight, if there is one, by rough losses. */
export function finishFlight(position: Position): void {
  while (position.phase === DRAGON_PHASE) play(position, searchFlight(position, roughLosses(position)));
}
