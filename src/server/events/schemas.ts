// The shapes of requests about events, which are checked, and of answers, which are published as OpenAPI.
import { z } from "zod";
import {
  CUTS,
  FORMATS,
  MAX_ENTRANTS,
  MAX_NOTE_LENGTH,
  MAX_ROUNDS,
  MAX_SCORE,
  MAX_TITLE_LENGTH,
} from "../../protocol/events.ts";
import { nameSchema, setupSchema } from "../http/schemas.ts";

/** For a list of names or a score sheet, which the usual limit is too small for. */
export const LARGE_BODY_BYTES = 65_536;
const LONGEST_MINUTES = 60 * 24 * 60;

export const security = [{ seatToken: [] }];

const count = z.int().min(1).max(1_000_000);
const inPath = z.coerce.number().int();
const side = z.literal([0, 1]);
const minutes = z.number().positive().max(LONGEST_MINUTES);

export const eventParams = z.object({ id: z.string() });
export const entrantParams = eventParams.extend({ entrant: z.string() });
export const roundParams = eventParams.extend({ round: inPath });
export const tableParams = roundParams.extend({ table: inPath });

const changeable = {
  name: nameSchema(MAX_TITLE_LENGTH),
  rounds: count.max(MAX_ROUNDS),
  cut: z.literal(CUTS),
  thirdPlace: z.boolean(),
  roundMinutes: minutes,
  absenceMinutes: minutes,
  automatic: z.boolean(),
  open: z.boolean(),
};

export const settingsChange = z.strictObject(changeable).partial();

export const newEvent = z.object({
  name: changeable.name,
  format: z.enum(FORMATS),
  rounds: changeable.rounds.optional().describe("Needed for Swiss"),
  tables: z.enum(["real", "online"]),
  ties: z.enum(["starter-loses", "half"]).default("starter-loses"),
  cut: changeable.cut.default(0),
  thirdPlace: z.boolean().default(false),
  bestOf: z.literal([1, 3]).default(1),
  ...setupSchema.shape,
  expansions: setupSchema.shape.expansions.default([]),
  rules: setupSchema.shape.rules.default({}),
  roundMinutes: minutes.default(45),
  absenceMinutes: minutes.default(15),
  automatic: z.boolean().default(false),
  open: z.boolean().default(true),
});

const entrantId = z.string().max(40);
const tables = z
  .array(z.tuple([entrantId, entrantId]))
  .min(1)
  .max(MAX_ENTRANTS / 2)
  .describe("Each is [starter, other]");

export const newRound = z.object({ tables: tables.optional(), early: z.boolean().optional() }).nullish();
export const newPairing = z.object({ tables });
export const clockChange = z.object({
  running: z.boolean(),
  remainingMs: z
    .int()
    .min(0)
    .max(LONGEST_MINUTES * 60_000)
    .optional(),
});

const score = z.int().min(0).max(MAX_SCORE);
const game = count.optional().describe("Which game of a duel, from 1");
const seen = count.optional().describe("The table's revision as the sender saw it: 409 if it has changed");

export const givenResult = z.object({ scores: z.tuple([score, score]), forfeit: side.optional(), game, seen });
export const givenSheet = z.object({ record: z.unknown().describe("A game record"), game, seen });
export const givenRuling = z.object({
  winner: z.union([side, z.enum(["both", "neither"])], 'expected 0, 1, "both" or "neither"'),
  reason: z.enum(["adjudicated", "absent"]).default("adjudicated"),
  note: nameSchema(MAX_NOTE_LENGTH).optional(),
  seen,
});
export const tableQuery = z.object({ game: inPath.min(1).optional(), seen: inPath.optional() });

export const entrantTicket = z.object({ entrant: z.string(), token: z.string() });

export const pairedRound = z.object({
  round: z.int(),
  tables,
  bye: z.string().optional(),
  byes: z.array(z.string()).optional().describe("In place of `bye`, where there are several"),
});

export const eventView = z.looseObject({
  id: z.string(),
  revision: z.int(),
  standings: z.array(
    z.object({
      entrant: z.string(),
      wins: z.number(),
      buchholzCut1: z.number(),
      buchholzMedian: z.number(),
      difference: z.int(),
    }),
  ),
});
