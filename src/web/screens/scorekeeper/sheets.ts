// The score sheets kept in this browser.
import * as z from "zod/mini";
import { makeMove } from "../../../record/notation.ts";
import { type GameRecord, newRecord } from "../../../record/record.ts";
import { expansionsSchema, houseSchema } from "../../../record/schema.ts";
import { DEFAULT_RULES, type GameOptions, MAX_PLAYERS, MIN_PLAYERS, type Rules } from "../../../rules/types.ts";
import { type ReplayedSheet, replaySheet } from "../../../scorekeeper/replay-sheet.ts";
import { editsOfVersion1, editsSchema } from "../../../scorekeeper/stored-edits.ts";
import { COLOUR_NAMES, type ColourName } from "../../board/palette.ts";
import { storedRules, storedTime } from "../../saved/fields.ts";
import { BrowserStore, newId } from "../../storage.ts";

const sheetSchema = z.object({
  /** In turn order. */
  seats: z
    .array(z.object({ name: z.string(), colour: z.enum(COLOUR_NAMES) }))
    .check(z.minLength(MIN_PLAYERS), z.maxLength(MAX_PLAYERS)),
  expansions: expansionsSchema,
  rules: storedRules,
  house: z.optional(houseSchema),
  title: z.optional(z.string()),
  /** The address within the page that the sheet was begun from, and leads back to. */
  back: z.optional(z.string().check(z.regex(/^\/\w/))),
  edits: editsSchema,
  /** What each undo took back, the latest last. */
  undone: z.optional(z.array(editsSchema)),
  /** The notices that have been read. */
  noted: z.array(z.string()),
  playedAt: storedTime,
});

export type SavedSheet = z.infer<typeof sheetSchema>;

export const savedSheets = new BrowserStore("score-sheet", 2, sheetSchema, {
  1: (data) => ({ ...(data as SavedSheet), edits: editsOfVersion1((data as SavedSheet).edits) }),
});

export function latestFirst<T extends { value: SavedSheet }>(entries: readonly T[]): T[] {
  return entries.toSorted((a, b) => b.value.playedAt - a.value.playedAt);
}

export function optionsOf({ seats, expansions, rules }: SavedSheet): GameOptions {
  return { players: seats.length, expansions, rules };
}

export function replayed(sheet: SavedSheet): ReplayedSheet {
  return replaySheet(optionsOf(sheet), sheet.edits);
}

/** While a correction is under way, it stops before the turn in question. */
export function recordOfSheet(sheet: SavedSheet): GameRecord {
  const { seats, expansions, rules, house, title } = sheet;
  const players = seats.map(({ name }) => name);
  const record = newRecord({
    title,
    players,
    seats: seats.map(({ colour }) => ({ colour })),
    expansions,
    rules,
    house,
  });
  return { ...record, moves: replayed(sheet).game.history.map((played) => makeMove(played.move)) };
}

/** In turn order. None until the game is over, or while a turn is being corrected. */
export function finalScoresOf(sheet: SavedSheet): number[] | undefined {
  const { game, question } = replayed(sheet);
  return question ? undefined : game.scores;
}

interface SheetPlan extends Pick<SavedSheet, "expansions" | "house" | "title" | "back"> {
  /** In turn order. Without colours they get the first ones. */
  seats: { name: string; colour?: ColourName }[];
  rules?: Partial<Rules>;
}

/** Gives the new sheet's id. Of the house rules it keeps that for ties, as the tiles are dealt at the table. */
export function startSheet({ seats, expansions, rules, house, title, back }: SheetPlan): string {
  const id = newId();
  const setup = {
    seats: seats.map(({ name, colour }, player) => ({ name, colour: colour ?? COLOUR_NAMES[player] })),
    rules: { ...DEFAULT_RULES, ...rules },
    house: house?.ties && { ties: house.ties },
  };
  savedSheets.write({ ...setup, expansions, title, back, edits: [], noted: [], playedAt: Date.now() }, id);
  return id;
}
