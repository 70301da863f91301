// An analysis, and its file: a plain record or a position, with one more field.
import * as z from "zod/mini";
import { RecordError } from "../record/error.ts";
import { parseJson } from "../record/json.ts";
import { makeMove } from "../record/notation.ts";
import { readRecord } from "../record/read.ts";
import { type GameRecord, gameOptions, newRecord, RECORD_FORMAT } from "../record/record.ts";
import { isObject, parseRecord, respell } from "../record/schema.ts";
import { Game } from "../rules/game.ts";
import { StudyError } from "./error.ts";
import { makeLine, NOTES, parseLine } from "./lines.ts";
import { makePosition, POSITION_FORMAT, parsePosition, type SetUp } from "./position.ts";
import { parseShape } from "./shape.ts";
import { endOf, isMainLine, movesOf, type Step, type Trail, toLineEnd } from "./tree.ts";

const VERSION = 1;

const formatSchema = z.object({ format: z.enum([RECORD_FORMAT, POSITION_FORMAT]) });
const notesSchema = z.object({ analysis: z.optional(z.object({ version: z.literal(VERSION), ...NOTES })) });

export interface Study extends Partial<SetUp> {
  /** Its moves are the main line. */
  record: GameRecord;
  root: Step;
}

export function gameAt({ record, start }: Omit<Study, "root">, trail: Trail = []): Game {
  const game = new Game({ ...gameOptions(record), start });
  for (const move of movesOf(trail)) game.play(move);
  return game;
}

/** The tile that was drawn at a place, if the analysis says. */
export function tileDrawnAt({ record }: Study, trail: Trail): string | undefined {
  const move = endOf(trail).next.at(0)?.moves[0];
  if (move) return "tile" in move ? move.tile : undefined;
  return isMainLine(trail) ? record.tile : undefined;
}

/** With another tree. What a record says beside its moves, such as forfeits and hands, holds for those moves only. */
export function withRoot(study: Study, root: Step): Study {
  const moves = movesOf(toLineEnd([root])).map(makeMove);
  const isSame = moves.join() === study.record.moves.join();
  const record = isSame ? study.record : { ...newRecord({ ...study.record, house: undefined }), moves };
  return { ...study, record, root };
}

/** Throws a `RecordError`, a `StudyError` or an `ArrangementError`. */
export function parseStudy(data: unknown): Study {
  const format = formatSchema.safeParse(respell(data, formatSchema)).data?.format;
  if (!format || !isObject(data)) throw new StudyError({ code: "unknown-format" });
  const setUp = format === POSITION_FORMAT ? parsePosition(data) : { record: parseRecord(data) };
  const { analysis } = parseShape(notesSchema, data);
  const root = parseLine(gameAt(setUp), { ...analysis, at: 0, moves: setUp.record.moves });
  const main = toLineEnd([root]);
  const { tile } = setUp.record;
  const last = tile === undefined ? undefined : gameAt(setUp, main);
  if (tile && last?.phase === "tile" && !last.drawable.has(tile))
    throw new RecordError({ code: "impossible-tile", name: tile });
  return { ...setUp, record: { ...setUp.record, moves: movesOf(main).map(makeMove) }, root };
}

export function makeStudy({ record, start, root }: Study): object {
  const { comments, variations } = makeLine(root);
  return {
    ...(start ? makePosition({ record, start }) : record),
    ...((comments || variations) && { analysis: { version: VERSION, comments, variations } }),
  };
}

/** Reads an analysis, a position, or whatever `readRecord` reads. */
export async function readStudy(file: Blob): Promise<Study> {
  // This refuses what is too large, too deep or no JSON, in the same words as everywhere.
  const record = await readRecord(file).catch((error: unknown) => {
    if (!(error instanceof RecordError && error.code === "not-a-record")) throw error;
  });
  const text = await file.text();
  const isForeign = record && !text.toLowerCase().includes(RECORD_FORMAT);
  return parseStudy(isForeign ? record : parseJson(text));
}
