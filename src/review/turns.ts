// A game as its decisions. This file is light: the judging is in judge.ts, which brings in the weights.
import { EXPANSION_REVIEWS } from "../expansions/review.ts";
import { handsOf } from "../record/hands.ts";
import type { GameRecord } from "../record/record.ts";
import { replay } from "../record/replay.ts";
import { Game } from "../rules/game.ts";
import type { Move, Phase } from "../rules/types.ts";
import type { Cost, Mark } from "./marks.ts";

/** What one player decides at once: a tile with all that goes with it, or any other decision of a turn. */
export interface PlayedTurn {
  /** The number of its first move in the record, from 1. */
  move: number;
  player: number;
  /** The decision that it begins with. */
  phase: Phase;
  /** As far as the record goes. */
  moves: Move[];
  /** The number of moves played once it is over, with any after it that left no choice. */
  end: number;
  /** The turn that it is part of, from 1. */
  number: number;
  /** 0 if it lays that turn's tile. The turn's other decisions count from 1. */
  part: number;
}

export interface Verdict extends Cost {
  mark: Mark;
  /** The moves of the best way found. */
  best: Move[];
}

export interface ReviewedTurn extends PlayedTurn, Verdict {
  /** It has had the closer look. */
  isFinal?: true;
  /** The points by which its tile was better than the average draw, if one was drawn. The closer look finds it. */
  luck?: number;
}

export interface Review {
  turns: ReviewedTurn[];
  /** Each player's chance of winning: at the start, after each of `turns`, and where the record stops. */
  chances: number[][];
}

const COMPLETING: readonly Phase[] = ["figure", ...EXPANSION_REVIEWS.flatMap(({ completing = [] }) => completing)];

/** Whether a decision is judged together with the move before it. */
export const completes = (phase: Phase): boolean => COMPLETING.includes(phase);

/** "12", or "12.1" for another decision of that turn. */
export function labelOf({ number, part }: Pick<PlayedTurn, "number" | "part">): string {
  return part === 0 ? `${number}` : `${number}.${part}`;
}

/** Every decision that left a choice, in order. A tile always counts as one. */
export function turnsOf({ history, options }: Game): PlayedTurn[] {
  const game = new Game(options);
  const turns: PlayedTurn[] = [];
  for (const [at, { move, player, phase, turn: number }] of history.entries()) {
    const last = turns.at(-1);
    const isForced = phase !== "tile" && !completes(phase) && game.legalMoves().length === 1;
    game.play(move);
    if (move.kind === "discard" || move.kind === "end") continue;
    if (last && (isForced || completes(phase))) {
      if (!isForced) last.moves.push(move);
      last.end = at + 1;
    } else {
      const earlier = turns.findLast((turn) => turn.part > 0 || turn.number < number);
      const part = game.phase === "figure" ? 0 : 1 + (earlier?.number === number ? earlier.part : 0);
      turns.push({ move: at + 1, player, phase, moves: [move], end: at + 1, number, part });
    }
  }
  return turns;
}

/** The tiles among which the player to move could choose: none unless they held a hand of three, and it is known. */
export function choiceOfTiles({ house, dealt }: GameRecord, game: Game): string[] {
  return house?.hand === 3 && game.decision?.draws ? handsOf(game, dealt)[game.toMove] : [];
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
