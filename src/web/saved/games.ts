// The games kept in this browser.
import * as z from "zod/mini";
import { type GameRecord, writeRecord } from "../../record/record.ts";
import { parseRecord } from "../../record/schema.ts";
import { newId, randomSeed, Store, useStored } from "../storage.ts";
import { download } from "../ui/download.ts";
import { type Aids, ALL_AIDS, aidsSchema } from "./aids.ts";

export interface SavedGame {
  record: GameRecord;
  /** Decides the tiles still to come. */
  seed: number;
  /** The tiles that had been drawn when turns were undone, from the first on. They come again. */
  draws: string[];
  aids: Aids;
  /** When it was last played, in milliseconds since 1970. */
  playedAt: number;
}

const storedRecord = z.transform((data: unknown, context): GameRecord => {
  try {
    return parseRecord(data);
  } catch {
    context.issues.push({ code: "custom", input: data });
    return z.NEVER;
  }
});

export const savedGames = new Store<SavedGame>(
  "game",
  1,
  z.object({
    record: storedRecord,
    seed: z.number(),
    draws: z.array(z.string()),
    aids: aidsSchema,
    playedAt: z.number().check(z.gte(0), z.lte(8.64e15)),
  }),
);

/** Adds a game to the list, and gives its id. */
export function saveGame(record: GameRecord, { aids = ALL_AIDS }: { aids?: Aids } = {}): string {
  const id = newId();
  savedGames.write({ record, seed: randomSeed(), draws: [], aids, playedAt: Date.now() }, id);
  return id;
}

export function useSavedGame(id: string): SavedGame | undefined {
  return useStored(savedGames, id);
}

export function exportRecord(record: GameRecord): void {
  const names = record.players.map((name) => name.replace(/[^\p{L}\p{N}]+/gu, "").slice(0, 16));
  const day = new Date().toISOString().slice(0, 10);
  download(`${["minster", day, ...names].filter(Boolean).join("-")}.json`, writeRecord(record));
}
