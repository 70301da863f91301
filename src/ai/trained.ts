// A position with the trained evaluation ready on it. This file brings in the weights.
import type { Position } from "../engine/position.ts";
import { judge } from "../engine/referee.ts";
import { play } from "../engine/turn.ts";
import { IllegalMoveError } from "../rules/game.ts";
import { newPosition } from "../rules/options.ts";
import type { GameOptions, Move } from "../rules/types.ts";
import { SPREAD_TERMS, spreadOf, spreadTerms } from "./chances.ts";
import { Evaluator } from "./evaluation/evaluator.ts";
import { Network } from "./evaluation/network.ts";
import { type StoredWeights, unpackWeights } from "./evaluation/weights.ts";
import stored from "./weights/network.json" with { type: "json" };

export const TRAINED: StoredWeights = stored;
const network = new Network(unpackWeights(TRAINED));
const spread = SPREAD_TERMS.map((term) => TRAINED.spread[term] ?? 0);
let latest: { key: string; evaluator: Evaluator } | undefined;

/** Plays a move from outside, and gives the engine's number for it. */
export function playChecked(position: Position, move: Move): number {
  const packed = judge(position, move);
  if (typeof packed !== "number") throw new IllegalMoveError(move, packed);
  play(position, packed);
  return packed;
}

function replay(evaluator: Evaluator, moves: readonly Move[]): Evaluator {
  evaluator.position.undoTo(0);
  for (const move of moves) playChecked(evaluator.position, move);
  return evaluator;
}

export function newEvaluatorAt(options: GameOptions, moves: readonly Move[]): Evaluator {
  return replay(new Evaluator(newPosition(options), network), moves);
}

/** The evaluator is reused, so it is good only until the next call. */
export function evaluatorAt(options: GameOptions, moves: readonly Move[]): Evaluator {
  const key = JSON.stringify(options);
  if (latest?.key !== key) latest = { key, evaluator: newEvaluatorAt(options, []) };
  return replay(latest.evaluator, moves);
}

/** The lead that makes winning e times as likely as losing, at this stage of this kind of game. */
export function spreadAt(position: Position): number {
  return spreadOf(spreadTerms(position), spread);
}
