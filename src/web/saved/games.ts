// The games kept in this browser.
import * as z from "zod/mini";
import { type GameRecord, writeRecord } from "../../record/record.ts";
import { parseRecord } from "../../record/schema.ts";
import { type Secrets, secretsSchema } from "../../runner/secrets.ts";
import { BrowserStore, newId, randomSeed, useStored } from "../storage.ts";
import { download } from "../ui/download.ts";
import { type Aids, ALL_AIDS, aidsSchema } from "./aids.ts";
import { storedRecord, storedTime } from "./fields.ts";
import { type Times, timesSchema } from "./times.ts";

export interface SavedGame extends Partial<Secrets> {
  record: GameRecord;
  /** Decides the tiles still to come. */
  seed: number;
  aids: Aids;
  /** When it was last played, in milliseconds since 1970. */
  playedAt: number;
  times: Times;
  /** No computer moves until a player asks, as in a game that was just imported. */
  paused?: boolean;
}

export const savedGames = new BrowserStore<SavedGame>(
  "game",
  1,
  z.object({
    record: storedRecord,
    seed: z.number(),
    ...secretsSchema.shape,
    aids: aidsSchema,
    playedAt: storedTime,
    times: timesSchema,
    paused: z.optional(z.boolean()),
  }),
);

/** Adds a game to the list, and gives its id. */
export function saveGame(record: GameRecord, { aids = ALL_AIDS }: { aids?: Aids } = {}): string {
  return addGame({ record, aids });
}

function addGame(game: Pick<SavedGame, "record" | "aids" | "paused">): string {
  const id = newId();
  const now = Date.now();
  savedGames.write({ ...game, seed: randomSeed(), playedAt: now, times: { made: now, moves: [] } }, id);
  return id;
}

/** The same for a game from a file. One that is in the list already is not added again. */
export function saveImported(record: GameRecord): string {
  const text = JSON.stringify(parseRecord(record));
  const known = savedGames.entries().find(({ value }) => JSON.stringify(value.record) === text);
  return known?.id ?? addGame({ record, aids: ALL_AIDS, paused: true });
}

export function useSavedGame(id: string): SavedGame | undefined {
  return useStored(savedGames, id);
}

export function exportRecord(record: GameRecord): void {
  const names = record.players.map((name) => name.replace(/[^\p{L}\p{N}]+/gu, "").slice(0, 16));
  const day = new Date().toISOString().slice(0, 10);
  download(`${["minster", day, ...names].filter(Boolean).join("-")}.json`, writeRecord(record));
}
