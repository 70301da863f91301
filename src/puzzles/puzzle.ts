// A puzzle, and the compact form in which puzzles are shipped.
import { makeMove, parseMove } from "../record/notation.ts";
import { type GameRecord, newRecord } from "../record/record.ts";
import type { Move } from "../rules/types.ts";

export const PUZZLE_THEMES = ["block", "join", "field", "cathedral", "meeple", "last"] as const;
export type PuzzleTheme = (typeof PUZZLE_THEMES)[number];

export interface Puzzle {
  /** Its game's number and the length of its record, so the same search gives the same ids. */
  id: string;
  theme: PuzzleTheme;
  /** An estimate, on the scale of the computer's levels. */
  rating: number;
  /** Proven to the end of the game, and not only confirmed by a long search. */
  exact: boolean;
  /** By how many points the best turn beats any that is not an answer. */
  gap: number;
  /** It stops with the tile in hand. */
  record: GameRecord;
  /** Equally good turns, the best first. */
  answers: Move[][];
  /** The turn that the points in sight suggest. */
  obvious: Move[];
}

export interface PackedPuzzle extends Pick<Puzzle, "id" | "theme" | "rating" | "exact" | "gap"> {
  cathedrals: boolean;
  tile: string;
  moves: string;
  answers: string[];
  obvious: string;
}

/** A turn is its tile, square, quarter turns and any meeple's spot, such as `V 1,0 1 road:W`. A discard is its tile alone. */
function packMoves(moves: readonly Move[]): string {
  const parts = moves.map((move) => {
    if (move.kind === "place") return `|${move.tile} ${move.x},${move.y} ${move.rotation / 90}`;
    return move.kind === "discard" ? `|${move.tile}` : "spot" in move ? ` ${move.spot}` : "";
  });
  return parts.join("").slice(1);
}

function unpackMoves(text: string): string[] {
  return text.split("|").flatMap((turn) => {
    const [tile, square, turns, spot] = turn.split(" ");
    if (!square) return [`discard ${tile}`];
    return [`place ${tile} ${square} ${Number(turns) * 90}`, spot ? `meeple ${square} ${spot}` : "pass"];
  });
}

const readMoves = (texts: readonly string[]): Move[] => texts.map((text) => parseMove(text) as Move);

export function packPuzzle({ record, answers, obvious, ...facts }: Puzzle): PackedPuzzle {
  const cathedrals = record.expansions.length > 0;
  const moves = packMoves(readMoves(record.moves));
  return {
    ...facts,
    cathedrals,
    tile: record.tile as string,
    moves,
    answers: answers.map(packMoves),
    obvious: packMoves(obvious),
  };
}

export function puzzleRecord(cathedrals: boolean, moves: string[], tile?: string): GameRecord {
  return {
    ...newRecord({ players: ["Red", "Blue"], expansions: cathedrals ? ["german-cathedrals"] : [] }),
    moves,
    tile,
  };
}

export function unpackPuzzle({ cathedrals, tile, moves, answers, obvious, ...facts }: PackedPuzzle): Puzzle {
  return {
    ...facts,
    record: puzzleRecord(cathedrals, unpackMoves(moves), tile),
    answers: answers.map((answer) => readMoves(unpackMoves(answer))),
    obvious: readMoves(unpackMoves(obvious)),
  };
}

export function isSameTurn(one: readonly Move[], other: readonly Move[]): boolean {
  return `${one.map(makeMove)}` === `${other.map(makeMove)}`;
}
