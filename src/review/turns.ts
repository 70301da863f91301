// A game as its turns. This file is light: the judging is in judge.ts, which brings in the weights.
import type { GameRecord } from "../record/record.ts";
import { replay } from "../record/replay.ts";
import type { Game } from "../rules/game.ts";
import type { Move } from "../rules/types.ts";
import type { Cost, Mark } from "./marks.ts";

export type Placement = Extract<Move, { kind: "place" }>;

export interface PlayedTurn {
  /** The number of its `place` in the record, from 1. */
  move: number;
  player: number;
  number: number;
  /** Steps 1 and 2, or step 1 alone if the record stops there. */
  moves: [Placement, ...Move[]];
  /** The number of moves played once it is over, with any flight of the dragon. */
  end: number;
}

export interface Verdict extends Cost {
  mark: Mark;
  /** Steps 1 and 2 of the best turn found. */
  best: Move[];
}

export interface ReviewedTurn extends PlayedTurn, Verdict {
  /** The points by which its tile was better than the average draw. Only the closer look finds it. */
  luck?: number;
}

export interface Review {
  turns: ReviewedTurn[];
  /** Each player's chance of winning: at the start, after each turn, and where the record stops. */
  chances: number[][];
}

export function turnsOf({ history }: Game): PlayedTurn[] {
  let number = 0;
  return history.flatMap(({ move, player }, at) => {
    if (move.kind !== "place") return [];
    const stepTwo = history.slice(at + 1, at + 2).map((played) => played.move);
    let end = at + 1 + stepTwo.length;
    while (history[end]?.move.kind === "dragon") end++;
    return [{ move: at + 1, player, number: ++number, moves: [move, ...stepTwo], end }];
  });
}

/** The game after the first `length` moves of a record. */
export function gameAfter(record: GameRecord, length: number): Game {
  return replay({ ...record, moves: record.moves.slice(0, length), tile: undefined });
}

/** A copy of a game, with more moves played. */
export function gameWith(game: Game, moves: readonly Move[]): Game {
  const copy = game.clone();
  for (const move of moves) copy.play(move);
  return copy;
}
