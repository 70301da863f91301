// The shapes of answers, which are published as OpenAPI.
import { z } from "zod";
import {
  CALL_OFF_REASONS,
  GAME_STATUSES,
  type GameView,
  SEAT_STATUSES,
  type ServerInfo,
  type Ticket,
} from "../../protocol/games.ts";
import type { GameRecord } from "../../record/record.ts";
import { recordSchema } from "../../record/schema.ts";

export const security = [{ seatToken: [] }];

const seat = z.int().min(0);
const time = z.number().describe("Milliseconds since 1970");

export const ticket: z.ZodType<Ticket> = z.object({ id: z.string(), token: z.string(), seat });

const clock = z.object({
  control: z.union([
    z.object({ minutes: z.number(), incrementSeconds: z.int() }),
    z.object({ daysPerTurn: z.number() }),
  ]),
  remainingMs: z.array(z.number()),
  running: seat.nullable(),
});

export const gameView: z.ZodType<GameView> = z.object({
  id: z.string(),
  revision: z.int().describe("Grows with every change"),
  record: recordSchema as unknown as z.ZodType<GameRecord>,
  tile: z.string().optional().describe("The tile in hand, while it is to be placed"),
  hand: z.array(z.string()).optional().describe("In a game with hands, the tiles of the token's seat"),
  handSizes: z.array(z.int()).optional(),
  legal: z.array(z.string()),
  toMove: seat.nullable().describe("Null before the start and after the end"),
  scores: z.array(z.int()),
  over: z.boolean().describe("Finished, or called off"),
  started: z.boolean(),
  status: z.enum(GAME_STATUSES),
  calledOff: z.object({ reason: z.enum(CALL_OFF_REASONS), seat: seat.optional() }).optional(),
  ranks: z.array(z.int()).optional().describe("Each seat's place from 1, once finished"),
  times: z.object({ made: time, started: time, finished: time, moves: z.array(time.nullable()) }).partial(),
  seats: z.array(z.enum(SEAT_STATUSES)),
  owners: z.array(z.string().nullable()).describe("The id of the player behind each seat"),
  host: seat,
  tag: z.string().optional().describe("The pool or event that the game is part of"),
  rated: z.boolean().optional(),
  aids: z.record(z.string(), z.boolean()).optional(),
  clock: clock.optional(),
  rematch: z.string().optional().describe("The id of the rematch, once a player has asked for one"),
  rematchOffer: z.object({ by: seat, waiting: z.array(seat), out: z.array(seat) }).optional(),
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
