// The parts of a JCloisterZone saved game that we read.
import * as z from "zod/mini";
import { excerpt, RecordError } from "../error.ts";
import { partParser } from "../foreign.ts";

export const settingsSchema = z.record(z.string(), z.unknown());
export const replaySchema = z.array(z.object({ type: z.string(), payload: z.optional(z.unknown()) }));

const fileSchema = z.object({
  name: z.nullish(z.string()),
  appVersion: z.nullish(z.string()),
  setup: z.object({
    sets: z.record(z.string(), z.number()),
    elements: settingsSchema,
    rules: z.nullish(settingsSchema),
    start: z.nullish(z.array(z.object({ tile: z.string(), x: z.number(), y: z.number(), rotation: z.number() }))),
  }),
  players: z.array(z.object({ name: z.nullish(z.string()), slot: z.nullish(z.number()), ai: z.optional(z.unknown()) })),
  replay: replaySchema,
  /** A game that was set up by hand may fix its first draws, and stop after so many. */
  gameAnnotations: z.nullish(z.object({ drawOrder: z.nullish(z.array(z.string())), endTurn: z.nullish(z.number()) })),
});

export type JczFile = z.infer<typeof fileSchema>;

export const parsePart = partParser("jcz");

export function parseJczFile(data: unknown): JczFile {
  return parsePart(fileSchema, data, []);
}

const MOST_NAMED = 12;

/** The error for a game that needs these things, in JCloisterZone's own names. */
export function lacking(things: readonly string[]): RecordError {
  const named = [...things.slice(0, MOST_NAMED).map(excerpt), ...(things.length > MOST_NAMED ? ["…"] : [])];
  return new RecordError({ code: "jcz-unsupported", name: named.join(", ") });
}
