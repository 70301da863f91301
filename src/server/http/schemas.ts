// The shapes of requests, which are checked, and of answers, which are published as OpenAPI.
import { z } from "zod";
import { LEVELS } from "../../ai/levels.ts";
import {
  type ClientMessage,
  type GameView,
  NOT_IN_NAMES,
  SEAT_STATUSES,
  type ServerInfo,
  type Ticket,
} from "../../protocol/games.ts";
import type { GameRecord } from "../../record/record.ts";
import { expansionsSchema, recordSchema, rulesSchema } from "../../record/schema.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../rules/types.ts";
import { Refusal } from "../rooms/refusal.ts";

const seatIndex = z
  .int()
  .min(0)
  .max(MAX_PLAYERS - 1);
const level = z.enum(LEVELS);

const timeControl = z.union(
  [
    z.strictObject({ minutes: z.number().positive().max(1440), incrementSeconds: z.int().min(0).max(3600).default(0) }),
    z.strictObject({ daysPerTurn: z.number().positive().max(30) }),
  ],
  "expected {minutes, incrementSeconds} or {daysPerTurn}",
);

export function requestSchemas(nameLength: number) {
  const name = z
    .string()
    .trim()
    .min(1, "a name must not be empty")
    .max(nameLength, `a name has at most ${nameLength} characters`)
    .refine((text) => !text.match(NOT_IN_NAMES), "a name must not hold control characters");
  const seatList = z
    .array(z.object({ colour: z.string().max(20).optional(), level: level.optional(), name: name.optional() }))
    .min(MIN_PLAYERS)
    .max(MAX_PLAYERS)
    .refine((seats) => seats.some((seat) => !seat.level), "one seat must be left for the caller");
  return {
    newGame: z.object({
      name,
      seats: z
        .union(
          [z.int().min(MIN_PLAYERS).max(MAX_PLAYERS), seatList],
          `expected a number from ${MIN_PLAYERS} to ${MAX_PLAYERS}, or a list of that many seats`,
        )
        .describe("How many play, or one object a seat, with `level` and perhaps `name` for a computer"),
      expansions: z.optional(expansionsSchema),
      rules: z.optional(rulesSchema),
      clock: timeControl.optional(),
    }),
    newPlayer: z.object({ name }),
    newComputer: z.object({ level, name: name.optional(), seat: seatIndex.optional() }),
    moves: z.object({
      at: z.int().min(0).describe("The number of moves in the record that the sender saw"),
      moves: z.array(z.string()).min(1),
    }),
  };
}

export const clientMessage: z.ZodType<ClientMessage> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("sit"), token: z.string() }),
  z.object({ type: z.literal("ping") }),
]);

export const gameParams = z.object({ id: z.string() });

export const ticket: z.ZodType<Ticket> = z.object({ id: z.string(), token: z.string(), seat: seatIndex });

export const gameView: z.ZodType<GameView> = z.object({
  id: z.string(),
  revision: z.int().describe("Grows with every change"),
  record: recordSchema as unknown as z.ZodType<GameRecord>,
  tile: z.string().optional().describe("The tile in hand, in step 1"),
  legal: z.array(z.string()),
  toMove: seatIndex.nullable().describe("Null before the start and after the end"),
  scores: z.array(z.int()),
  over: z.boolean(),
  started: z.boolean(),
  seats: z.array(z.enum(SEAT_STATUSES)),
  host: seatIndex,
  clock: z.object({ control: timeControl, remainingMs: z.array(z.number()), running: seatIndex.nullable() }).optional(),
  rematch: z.string().optional().describe("The id of the rematch, once a player has asked for one"),
  rematchOf: z.string().optional(),
});

export const serverInfo: z.ZodType<ServerInfo> = z.object({
  online: z.literal(true),
  publicUrl: z.string().optional(),
  publicUrlGiven: z.boolean(),
  nameLength: z.int(),
});

const errorAnswer = z.object({
  error: z.object({
    code: z.string(),
    message: z.string(),
    move: z.int().optional().describe("The number in the record, from 1, of the move at fault"),
    problem: z.looseObject({}).optional(),
  }),
});

/** The error answers of a route: those named, and those that any route can give. */
export function errors(...statuses: number[]): Record<number, typeof errorAnswer> {
  return Object.fromEntries([...statuses, 429, 503].map((status) => [status, errorAnswer]));
}

/** Throws a refusal that names the field at fault, and the value if it is one that we do not know. */
export function validate<T>(schema: z.ZodType<T>, data: unknown): T {
  const result = schema.safeParse(data, { reportInput: true });
  if (result.success) return result.data;
  const [{ path, message, code, input }] = result.error.issues;
  const unknown = code === "invalid_value" && typeof input === "string" ? `, not "${input.slice(0, 40)}"` : "";
  throw new Refusal("malformed", { message: `${path.join(".") || "body"}: ${message}${unknown}` });
}
