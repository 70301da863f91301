// A position with the trained evaluation ready on it.
import { IllegalMoveError } from "../rules/game.ts";
import { Position } from "../rules/position.ts";
import { judge } from "../rules/refusals.ts";
import { play } from "../rules/turn.ts";
import type { GameOptions, Move } from "../rules/types.ts";
import { spreadOf, spreadTerms } from "./chances.ts";
import { Evaluator } from "./evaluation/evaluator.ts";
import { Network } from "./evaluation/network.ts";
import trained from "./weights/network.json" with { type: "json" };

const network = new Network(trained.weights.map((weight) => weight * trained.step));
let latest: { key: string; evaluator: Evaluator } | undefined;

/** Plays a move from outside, and gives the engine's number for it. */
export function playChecked(position: Position, move: Move): number {
  const packed = judge(position, move);
  if (typeof packed !== "number") throw new IllegalMoveError(move, packed);
  play(position, packed);
  return packed;
}

/** The evaluator is reused, so it is good only until the next call. */
export function evaluatorAt(options: GameOptions, moves: readonly Move[]): Evaluator {
  const key = JSON.stringify(options);
  if (latest?.key !== key) latest = { key, evaluator: new Evaluator(new Position(options), network) };
  const { evaluator } = latest;
  evaluator.sheet.blindToCathedrals = false;
  evaluator.position.restart();
  for (const move of moves) playChecked(evaluator.position, move);
  return evaluator;
}

/** The lead that makes winning e times as likely as losing, at this stage of this kind of game. */
export function spreadAt(position: Position): number {
  return spreadOf(spreadTerms(position), trained.spread);
}
