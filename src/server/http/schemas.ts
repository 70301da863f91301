// The shapes of requests, which are checked.
import { z } from "zod";
import { LEVELS } from "../../ai/levels.ts";
import { type ClientMessage, isBlankName, NOT_IN_NAMES } from "../../protocol/games.ts";
import type { TopicRequest } from "../../protocol/socket.ts";
import { expansionsSchema, houseSchema, rulesSchema } from "../../record/schema.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../rules/types.ts";
import { Rejection } from "../rooms/rejection.ts";

export { errors } from "./answers.ts";

const MAX_AIDS = 16;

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

/** What a game is played with. */
export const setupSchema = z.object({
  expansions: z.optional(expansionsSchema),
  rules: z.optional(rulesSchema),
  house: z.optional(houseSchema),
  clock: timeControl.optional(),
  aids: z
    .record(z.string().regex(/^[a-z][\w-]{0,23}$/i), z.boolean())
    .refine((aids) => Object.keys(aids).length <= MAX_AIDS, `there are at most ${MAX_AIDS} aids`)
    .optional()
    .describe("The aids that are on or off for every seat"),
});

export function nameSchema(longest: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1, "a name must not be empty")
    .max(longest, `a name has at most ${longest} characters`)
    .refine((text) => !text.match(NOT_IN_NAMES), "a name must not hold control characters")
    .refine((text) => !isBlankName(text), "a name must have a visible character");
}

export function requestSchemas(nameLength: number) {
  const name = nameSchema(nameLength);
  const seatList = z
    .array(z.object({ colour: z.string().max(20).optional(), level: level.optional(), name: name.optional() }))
    .min(MIN_PLAYERS)
    .max(MAX_PLAYERS)
    .refine((seats) => seats.some((seat) => !seat.level), "one seat must be left for the caller");
  return {
    newGame: z
      .object({
        name,
        seats: z
          .union(
            [z.int().min(MIN_PLAYERS).max(MAX_PLAYERS), seatList],
            `expected a number from ${MIN_PLAYERS} to ${MAX_PLAYERS}, or a list of that many seats`,
          )
          .describe("How many play, or one object a seat, with `level` and perhaps `name` for a computer"),
        starter: z
          .union([z.literal("random"), seatIndex], 'expected "random", or the index of one of the seats')
          .optional()
          .describe("Which of `seats` starts. The caller has the first that is not a computer's"),
        ...setupSchema.shape,
      })
      .refine(
        ({ seats, starter }) =>
          typeof starter !== "number" || starter < (typeof seats === "number" ? seats : seats.length),
        {
          path: ["starter"],
          error: "there is no such seat",
        },
      ),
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

const topicName = z.string().regex(/^[\w:.-]{1,100}$/);

export const topicRequest: z.ZodType<TopicRequest> = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("subscribe"),
    topics: z.array(z.object({ topic: topicName, token: z.string().optional() })),
  }),
  z.object({ type: z.literal("unsubscribe"), topics: z.array(topicName) }),
  z.object({ type: z.literal("ping") }),
]);

export const gameParams = z.object({ id: z.string() });
export const seatParams = gameParams.extend({ seat: z.coerce.number().pipe(seatIndex) });

/** Throws a rejection that names the field at fault, and the value if it is one that we do not know. */
export function validate<T>(schema: z.ZodType<T>, data: unknown): T {
  const result = schema.safeParse(data, { reportInput: true });
  if (result.success) return result.data;
  const [{ path, message, code, input }] = result.error.issues;
  const unknown = code === "invalid_value" && typeof input === "string" ? `, not "${input.slice(0, 40)}"` : "";
  throw new Rejection("malformed", { message: `${path.join(".") || "body"}: ${message}${unknown}` });
}
