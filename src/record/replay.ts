// Plays a record's moves on the engine.
import { Game, IllegalMoveError } from "../rules/game.ts";
import type { Move, PlayedMove } from "../rules/types.ts";
import { excerpt, RecordError } from "./error.ts";
import { makeMove, parseMove } from "./notation.ts";
import { type Forfeit, type GameRecord, gameOptions } from "./record.ts";

/** `number` counts from 1, and is for the error. */
export function readMove(text: string, number: number): Move {
  const move = parseMove(text);
  if (!move) throw new RecordError({ code: "unreadable-move", move: number, text: excerpt(text) });
  return move;
}

/** Like `game.play`, but its error has the move's number. */
export function playNumbered(game: Game, move: Move): PlayedMove {
  try {
    return game.play(move);
  } catch (error) {
    if (!(error instanceof IllegalMoveError)) throw error;
    const text = excerpt(makeMove(move));
    throw new RecordError({ code: "illegal-move", move: game.history.length + 1, text, refusal: error.refusal });
  }
}

function replayWith(record: GameRecord, play: (game: Game, move: Move) => void): Game {
  const game = new Game(gameOptions(record));
  for (const [index, text] of record.moves.entries()) play(game, readMove(text, index + 1));
  if (record.tile !== undefined && game.phase === "tile" && !game.drawable.has(record.tile)) {
    throw new RecordError({ code: "impossible-tile", name: record.tile });
  }
  return game;
}

/** The game after a record's last move. Throws a `RecordError` at the first move that cannot be played. */
export function replay(record: GameRecord): Game {
  return replayWith(record, playNumbered);
}

/** For each move: how many legal moves its player had, then every score after it. */
export function replayWithTrace(record: GameRecord): { game: Game; trace: number[][] } {
  const trace: number[][] = [];
  const game = replayWith(record, (position, move) => {
    const choices = move.kind === "end" ? 0 : position.legalMoves("tile" in move ? move.tile : undefined).length;
    playNumbered(position, move);
    trace.push([choices, ...position.scores]);
  });
  return { game, trace };
}

/** A game is also over when all its players but one have left. */
export function isOver(game: Game, forfeits: readonly Forfeit[] = []): boolean {
  return game.phase === "over" || new Set(forfeits.map(({ player }) => player)).size >= game.players - 1;
}
