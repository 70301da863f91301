// A position with the trained evaluation ready on it. This file brings in the weights.
import { NOBODY } from "../engine/ids.ts";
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
import type { Finale } from "./finale.ts";
import crowd from "./weights/crowd.json" with { type: "json" };
import pair from "./weights/network.json" with { type: "json" };

/** For two players, and for more. */
export const TRAINED: Readonly<Record<"pair" | "crowd", StoredWeights>> = { pair, crowd };

interface Judgement {
  network: Network;
  spread: number[];
}

const unpacked: { pair?: Judgement; crowd?: Judgement } = {};
let latest: { key: string; evaluator: Evaluator } | undefined;

function judgementFor(players: number): Judgement {
  const name = players === 2 ? "pair" : "crowd";
  const stored = TRAINED[name];
  unpacked[name] ??= {
    network: new Network(unpackWeights(stored)),
    spread: SPREAD_TERMS.map((term) => stored.spread[term] ?? 0),
  };
  return unpacked[name];
}

/** Plays a move from outside, and gives the engine's number for it. */
export function playChecked(position: Position, move: Move): number {
  const packed = judge(position, move);
  if (typeof packed !== "number") throw new IllegalMoveError(move, packed);
  play(position, packed);
  return packed;
}

function replay(evaluator: Evaluator, moves: readonly Move[], { toPlay = Infinity, ties }: Finale = {}): Evaluator {
  const { position } = evaluator;
  position.pile.spare = 0;
  position.undoTo(0);
  for (const move of moves) playChecked(position, move);
  position.pile.spare = Math.max(0, position.pile.size - toPlay);
  position.tieLoser = ties === "starter-loses" ? 0 : NOBODY;
  return evaluator;
}

export function newEvaluatorAt(options: GameOptions, moves: readonly Move[], finale?: Finale): Evaluator {
  return replay(new Evaluator(newPosition(options), judgementFor(options.players).network), moves, finale);
}

/** The evaluator is reused, so it is good only until the next call. */
export function evaluatorAt(options: GameOptions, moves: readonly Move[], finale?: Finale): Evaluator {
  const key = JSON.stringify(options);
  if (latest?.key !== key) latest = { key, evaluator: newEvaluatorAt(options, []) };
  return replay(latest.evaluator, moves, finale);
}

/** The lead that makes winning e times as likely as losing, in the position last evaluated. */
export function spreadAt(evaluator: Evaluator): number {
  return spreadOf(spreadTerms(evaluator), judgementFor(evaluator.position.players).spread);
}
