// Plays on, or goes back in, a saved game.
import { RecordError } from "../../record/error.ts";
import type { Game } from "../../rules/game.ts";
import type { Move } from "../../rules/types.ts";
import { type Dealer, seededDealer } from "../../runner/dealer.ts";
import { GameRunner } from "../../runner/runner.ts";
import type { SavedGame } from "./games.ts";
import { timesAfter } from "./times.ts";

function drawsOf(game: Game): string[] {
  return game.history.flatMap(({ move }) => ("tile" in move ? [move.tile] : []));
}

/** The seed alone would not bring back the tiles of an imported game. */
function dealerOf({ seed, draws }: SavedGame): Dealer {
  const seeded = seededDealer(seed);
  return (game) => {
    const seen = draws[drawsOf(game).length];
    return game.drawable.has(seen) ? seen : seeded(game);
  };
}

function tableOf(saved: SavedGame): GameRunner {
  return new GameRunner(saved.record, dealerOf(saved));
}

/** An error if the stored moves are illegal. */
export function openTable(saved: SavedGame): GameRunner | RecordError {
  try {
    return tableOf(saved);
  } catch (error) {
    if (error instanceof RecordError) return error;
    throw error;
  }
}

export function inProgress(saved: SavedGame): boolean {
  const table = openTable(saved);
  return table instanceof GameRunner && !table.over;
}

function asItStands(saved: SavedGame, table: GameRunner): SavedGame {
  const record = table.toRecord();
  const now = Date.now();
  const times = timesAfter(saved.times, saved.record.moves.length, record.moves.length, table.over, now);
  return { ...saved, record, times, playedAt: now, paused: undefined };
}

export function afterMoves(saved: SavedGame, moves: Move[]): SavedGame {
  const table = tableOf(saved);
  table.play(moves);
  return asItStands(saved, table);
}

/** The game as it was after `length` moves. */
export function afterUndo(saved: SavedGame, length: number): SavedGame {
  const table = tableOf(saved);
  const drawn = [...drawsOf(table.game), ...(table.tile ? [table.tile] : [])];
  table.undoTo(length);
  const draws = [...drawn, ...saved.draws.slice(drawn.length)];
  return { ...asItStands(saved, table), draws };
}
