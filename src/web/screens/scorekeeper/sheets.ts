// The score sheets kept in this browser.
import * as z from "zod/mini";
import { makeMove, parseMove } from "../../../record/notation.ts";
import { type GameRecord, newRecord } from "../../../record/record.ts";
import { expansionsSchema, rulesSchema } from "../../../record/schema.ts";
import type { Game } from "../../../rules/game.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../../rules/types.ts";
import { type Reckoning, reckon } from "../../../scorekeeper/reckoning.ts";
import { PARTS } from "../../../scorekeeper/sheet.ts";
import { COLOUR_NAMES } from "../../board/palette.ts";
import { savedGames, saveGame } from "../../saved/games.ts";
import { Store } from "../../storage.ts";

const at = z.int().check(z.gte(0));
const move = z.string().check(z.refine((text) => parseMove(text) !== undefined));

const sheetSchema = z.object({
  /** In turn order. */
  seats: z
    .array(z.object({ name: z.string(), colour: z.enum(COLOUR_NAMES) }))
    .check(z.minLength(MIN_PLAYERS), z.maxLength(MAX_PLAYERS)),
  expansions: expansionsSchema,
  rules: z.required(rulesSchema),
  edits: z.array(
    z.discriminatedUnion("kind", [
      z.object({ kind: z.enum(["tile", "action", "discard"]), at, move }),
      z.object({ kind: z.literal("flight"), at, step: at, move }),
      z.object({ kind: z.literal("reopen"), at, part: z.enum(PARTS) }),
      z.object({ kind: z.enum(["insert", "remove"]), at }),
      z.object({ kind: z.enum(["end", "resume"]) }),
    ]),
  ),
  /** The notices that have been read. */
  noted: z.array(z.string()),
  /** In milliseconds since 1970. */
  playedAt: z.number().check(z.gte(0), z.lte(8.64e15)),
});

export type SavedSheet = z.infer<typeof sheetSchema>;

export const savedSheets = new Store("score-sheet", 1, sheetSchema);

export function latestFirst<T extends { value: SavedSheet }>(entries: readonly T[]): T[] {
  return entries.toSorted((a, b) => b.value.playedAt - a.value.playedAt);
}

export function reckoningOf({ seats, expansions, rules, edits }: SavedSheet): Reckoning {
  return reckon({ players: seats.length, expansions, rules }, edits);
}

export function recordOf({ seats, expansions, rules }: SavedSheet, game: Game): GameRecord {
  const players = seats.map(({ name }) => name);
  const record = newRecord({ players, seats: seats.map(({ colour }) => ({ colour })), expansions, rules });
  return { ...record, moves: game.history.map((played) => makeMove(played.move)) };
}

/** The id of a copy among the saved games, which is what a review opens. Asking again makes no second copy. */
export function savedCopyOf(record: GameRecord): string {
  const gist = ({ players, expansions, moves }: GameRecord): string => JSON.stringify([players, expansions, moves]);
  return savedGames.entries().find(({ value }) => gist(value.record) === gist(record))?.id ?? saveGame(record);
}
