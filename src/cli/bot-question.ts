// One line of the bot protocol, checked.
import * as z from "zod/mini";
import { type Expectation, RecordError } from "../record/error.ts";
import { UP_TO_FIRST_FAULT } from "../record/json.ts";
import { makeMove, parseMove } from "../record/notation.ts";
import { parseRecord } from "../record/schema.ts";
import type { Game } from "../rules/game.ts";
import { GameRunner } from "../runner/runner.ts";

export interface Question {
  game: Game;
  tile?: string;
  /** The moves on offer, at least one: from the plain spelling to the asker's. */
  legal: Map<string, string>;
  timeMs?: number;
}

const questionSchema = z.object({
  record: z.looseObject({}),
  tile: z.nullish(z.string()),
  legal: z.nullish(z.array(z.string())),
  timeMs: z.nullish(z.number()),
});

const EXPECTED: Readonly<Record<string, Expectation>> = {
  record: "object",
  tile: "text",
  legal: "legal-moves",
  timeMs: "whole-number",
};

function wrongShape(field: string): RecordError {
  return new RecordError({ code: "wrong-shape", field, expected: EXPECTED[field] });
}

/** Nothing, if the move cannot be played. */
function plainSpelling(game: Game, text: string): string | undefined {
  const move = parseMove(text);
  if (!move || game.check(move)) return undefined;
  const played = game.play(move);
  game.undo();
  return makeMove(played.move);
}

/** Throws a `RecordError`. */
export function parseQuestion(data: unknown): Question {
  const result = questionSchema.safeParse(data, UP_TO_FIRST_FAULT);
  if (!result.success) throw wrongShape(String(result.error.issues[0].path[0] ?? "record"));
  const { record, tile, timeMs } = result.data;
  const table = new GameRunner(parseRecord({ ...record, ...(tile && { tile }) }));
  const { game } = table;
  if (game.phase === "tile" && !table.over && table.tile === undefined) throw wrongShape("tile");

  const allowed = new Set(table.legalMoves().map(makeMove));
  const legal = new Map<string, string>();
  for (const text of result.data.legal ?? allowed) {
    const spelling = allowed.has(text) ? text : plainSpelling(game, text);
    if (spelling !== undefined && allowed.has(spelling)) legal.set(spelling, text);
  }
  if (legal.size === 0) throw wrongShape("legal");
  return { game, tile: table.tile, legal, timeMs: timeMs ?? undefined };
}
