// One line of the bot protocol, checked.
import * as z from "zod/mini";
import { type Finale, finaleOf } from "../ai/finale.ts";
import { type Expectation, RecordError } from "../record/error.ts";
import { UP_TO_FIRST_FAULT } from "../record/json.ts";
import { makeMove, parseMove, parseTileId } from "../record/notation.ts";
import { isOver, replay } from "../record/replay.ts";
import { parseRecord } from "../record/schema.ts";
import type { Game } from "../rules/game.ts";

export interface Question {
  game: Game;
  /** The tiles to choose from, when one is due. */
  hand: string[];
  finale: Finale;
  /** The moves on offer, at least one: from the plain spelling to the asker's. */
  legal: Map<string, string>;
  timeMs?: number;
}

const questionSchema = z.object({
  record: z.looseObject({}),
  tile: z.nullish(z.string()),
  hand: z.nullish(z.array(z.string()).check(z.maxLength(3))),
  legal: z.nullish(z.array(z.string())),
  timeMs: z.nullish(z.number()),
});

const EXPECTED: Readonly<Record<string, Expectation>> = {
  record: "object",
  tile: "text",
  hand: "list",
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
  const { tile, timeMs } = result.data;
  const record = parseRecord({ ...result.data.record, ...(tile && { tile }) });
  const game = replay(record);
  if (isOver(game, record.forfeits)) throw wrongShape("legal");
  const held = result.data.hand?.map((id) => parseTileId(id) ?? id) ?? (record.tile === undefined ? [] : [record.tile]);
  const hand = game.decision?.draws ? held : [];
  const impossible = hand.find((id) => !game.drawable.has(id));
  if (impossible !== undefined) throw new RecordError({ code: "impossible-tile", name: impossible });
  if (game.decision?.draws && hand.length === 0) throw wrongShape("tile");

  const moves = hand.length > 0 ? hand.flatMap((id) => game.legalMoves(id)) : game.legalMoves();
  const allowed = new Set(moves.map(makeMove));
  const legal = new Map<string, string>();
  for (const text of result.data.legal ?? allowed) {
    const spelling = allowed.has(text) ? text : plainSpelling(game, text);
    if (spelling !== undefined && allowed.has(spelling)) legal.set(spelling, text);
  }
  if (legal.size === 0) throw wrongShape("legal");
  return { game, hand, finale: finaleOf(game, record), legal, timeMs: timeMs ?? undefined };
}
