// Exact play for the last few tiles.
import type { Position } from "../../engine/position.ts";
import { TILE_PHASE } from "../../engine/steps.ts";
import type { Budget } from "../budget.ts";
import type { Evaluator } from "../evaluation/evaluator.ts";
import { Hand } from "../hand.ts";
import type { Prospect } from "../lookahead.ts";
import type { Plan } from "../plans.ts";
import { DuelEnding } from "./duel.ts";
import { type Ending, worthOf } from "./ending.ts";
import { endsPlainly } from "./last-tile.ts";
import { TableEnding } from "./table.ts";

/** With up to this many tiles to come, every plan of any game can be solved in an ordinary turn's time. */
export const SOLVABLE_TILES = 2;

/** With three to come, a plain ending of two players is tried in this many nodes; and with each tile more, in this many times that. */
const NODES_FOR_THREE = 10_000;
const GROWTH_A_TILE = 60;
/** What the first plan of such an ending may take of the budget, as the rest is needed for searching if it fails. */
const FIRST_SHARE = 0.6;

/** The tiles that will be drawn after the decision at hand. */
export function tilesToCome({ pile, phase }: Position): number {
  return pile.toCome - Number(phase === TILE_PHASE);
}

/** How hard an ending is, as tiles to come. Those of a short game could be any of many, which costs about one more. */
export function depthOfEnding(position: Position): number {
  const tiles = tilesToCome(position);
  return tiles + Number(tiles > 1 && position.pile.spare > 0);
}

export function solverFor({ position, senses }: Evaluator, budget: Budget, hand: Hand): Ending {
  return new (position.players === 2 ? DuelEnding : TableEnding)(position, senses, budget, hand);
}

export function isWorthSolving(position: Position, budget: Budget): boolean {
  const beyond = depthOfEnding(position) - SOLVABLE_TILES;
  if (beyond <= 0) return true;
  return (
    position.players === 2 && endsPlainly(position) && budget.size >= NODES_FOR_THREE * GROWTH_A_TILE ** (beyond - 1)
  );
}

/** The best of the plans, or of as many of the first as the budget lets be solved, if any. */
export function bestEnding(
  evaluator: Evaluator,
  plans: readonly Plan[],
  budget: Budget,
  hand = Hand.NONE,
): (Prospect & { plan: Plan; isWhole: boolean }) | undefined {
  if (!isWorthSolving(evaluator.position, budget)) return undefined;
  const trial = budget.part(FIRST_SHARE);
  const solver = solverFor(evaluator, trial, hand);
  const first = solver.solve(plans[0].moves);
  budget.used += trial.used;
  if (!first) return undefined;
  solver.budget = budget;
  let best = { ...first, plan: plans[0] };
  for (const plan of plans.slice(1)) {
    const prospect = solver.solve(plan.moves, best);
    if (!prospect) return { ...best, isWhole: false };
    if (worthOf(prospect) > worthOf(best)) best = { ...prospect, plan };
  }
  return { ...best, isWhole: true };
}
