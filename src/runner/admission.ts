// The checks on a move that the engine cannot make, as it does not know who holds which tiles.
import { excerpt, RecordError } from "../record/error.ts";
import { makeMove } from "../record/notation.ts";
import type { Game } from "../rules/game.ts";
import type { Move } from "../rules/types.ts";

/** When a tile is due: the placements of all that are held or, if none fits, their discards. */
export function legalWith(game: Game, held: readonly string[]): Move[] {
  if (game.phase !== "tile") return game.legalMoves();
  const moves = [...new Set(held)].flatMap((tile) => game.legalMoves(tile));
  const placements = moves.filter(({ kind }) => kind !== "discard");
  return placements.length > 0 ? placements : moves;
}

/** Where nothing is dealt, any tile may be played. */
export function isHeld(move: Move, held: readonly string[]): boolean {
  return !("tile" in move) || held.length === 0 || held.includes(move.tile);
}

/** Throws a `RecordError`. */
export function admit(
  game: Game,
  move: Move,
  now: { over: boolean; pastTurn: boolean; held: readonly string[] },
): void {
  const which = { move: game.history.length + 1, text: excerpt(makeMove(move)) };
  if (now.over) throw new RecordError({ code: "illegal-move", ...which, refusal: { code: "game-over" } });
  if (now.pastTurn) throw new RecordError({ code: "past-turn", ...which });
  if (!isHeld(move, now.held)) throw new RecordError({ code: "not-in-hand", ...which });
  if (move.kind === "discard" && !game.check(move) && legalWith(game, now.held)[0]?.kind === "place") {
    throw new RecordError({ code: "hand-fits", ...which });
  }
}
