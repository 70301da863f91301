// A position with the trained evaluation ready on it. This file brings in the weights.
import type { Position } from "../engine/position.ts";
import { judge } from "../engine/referee.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import { play } from "../engine/turn.ts";
import { EXPANSION_RULES } from "../rules/expansions.ts";
import { IllegalMoveError } from "../rules/game.ts";
import { newPosition, optionsThatMatter } from "../rules/options.ts";
import type { GameOptions, Move } from "../rules/types.ts";
import { SPREAD_TERMS, spreadAmong, spreadOf, spreadTerms } from "./chances.ts";
import { Evaluator } from "./evaluation/evaluator.ts";
import { Network } from "./evaluation/network.ts";
import { type StoredWeights, unpackSpread, unpackWeights } from "./evaluation/weights.ts";
import { EXPANSION_SENSES } from "./expansions.ts";
import type { Finale } from "./finale.ts";
import crowd from "./weights/crowd.json" with { type: "json" };
import duel from "./weights/duel.json" with { type: "json" };
import expanded from "./weights/expanded.json" with { type: "json" };
import pair from "./weights/network.json" with { type: "json" };

/** For plain games of two, for their others, for games of more, and for those with an expansion that upsets play. */
type Kind = "duel" | "pair" | "crowd" | "expanded";

export const TRAINED: Readonly<Record<Kind, StoredWeights>> = { duel, pair, crowd, expanded };

const UPSETTING = EXPANSION_RULES.filter(({ id }) =>
  EXPANSION_SENSES.some((sense) => sense.id === id && sense.upsetsPlay),
);
const PLAIN = EXPANSION_SENSES.filter(({ isPlain }) => isPlain).map(({ id }) => id);

/** Handicaps, in points. */
const LOSES_A_TIE = -0.5;
const CANNOT_WIN = -100_000;

interface Judge {
  network: Network;
  spread: number[];
}

const unpacked: Partial<Record<Kind, Judge>> = {};
let latest: { key: string; evaluator: Evaluator } | undefined;

function isPlain(ruleSet: RuleSet): boolean {
  return (
    EXPANSION_RULES.every((expansion) => !ruleSet.has(expansion) || PLAIN.includes(expansion.id)) &&
    optionsThatMatter(PLAIN).every(({ name, values }) => ruleSet.rules[name] === values[0])
  );
}

function kindOfGame({ players, ruleSet }: Position): Kind {
  if (UPSETTING.some((expansion) => ruleSet.has(expansion))) return "expanded";
  if (players > 2) return "crowd";
  return isPlain(ruleSet) ? "duel" : "pair";
}

function unpack(stored: StoredWeights): Judge {
  const spread = unpackSpread(stored, pair);
  return { network: new Network(unpackWeights(stored, pair)), spread: SPREAD_TERMS.map((term) => spread[term] ?? 0) };
}

function judgeOf(position: Position): Judge {
  const kind = kindOfGame(position);
  unpacked[kind] ??= unpack(TRAINED[kind]);
  return unpacked[kind];
}

/** Plays a move from outside, and gives the engine's number for it. */
export function playChecked(position: Position, move: Move): number {
  const packed = judge(position, move);
  if (typeof packed !== "number") throw new IllegalMoveError(move, packed);
  play(position, packed);
  return packed;
}

function replay(evaluator: Evaluator, moves: readonly Move[], finale: Finale = {}): Evaluator {
  const { toPlay = Infinity, ties, leavers = [] } = finale;
  const { position } = evaluator;
  position.pile.spare = 0;
  position.undoTo(0);
  for (const move of moves) playChecked(position, move);
  position.pile.spare = Math.max(0, position.pile.size - toPlay);
  position.handicaps.fill(0);
  if (ties === "starter-loses") position.handicaps[0] = LOSES_A_TIE;
  for (const player of leavers) position.handicaps[player] = CANNOT_WIN;
  return evaluator;
}

export function newEvaluatorAt(options: GameOptions, moves: readonly Move[], finale?: Finale): Evaluator {
  const position = newPosition(options);
  return replay(new Evaluator(position, judgeOf(position).network), moves, finale);
}

/** The evaluator is reused, so it is good only until the next call. */
export function evaluatorAt(options: GameOptions, moves: readonly Move[], finale?: Finale): Evaluator {
  const key = JSON.stringify(options);
  if (latest?.key !== key) latest = { key, evaluator: newEvaluatorAt(options, []) };
  return replay(latest.evaluator, moves, finale);
}

/** The lead that makes winning e times as likely as losing, in the position last evaluated. */
export function spreadAt(evaluator: Evaluator): number {
  const { position } = evaluator;
  return spreadAmong(position.players, spreadOf(spreadTerms(evaluator), judgeOf(position).spread));
}
