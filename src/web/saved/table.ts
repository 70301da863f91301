// Plays on, or goes back in, a saved game.
import { RecordError } from "../../record/error.ts";
import { seededDealer } from "../../runner/dealer.ts";
import { GameRunner } from "../../runner/runner.ts";
import type { SavedGame } from "./games.ts";
import { timesAfter } from "./times.ts";

function tableOf(saved: SavedGame): GameRunner {
  return new GameRunner(saved.record, seededDealer(saved.seed), saved);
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

/** The saved game after something was done at its table. */
export function after(saved: SavedGame, act: (table: GameRunner) => unknown): SavedGame {
  const table = tableOf(saved);
  act(table);
  const record = table.toRecord();
  const now = Date.now();
  const times = timesAfter(saved.times, saved.record.moves.length, record.moves.length, table.over, now);
  return { ...saved, ...table.secrets, record, times, playedAt: now, paused: undefined };
}
