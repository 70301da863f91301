// Checks plain data once, into a record that can be trusted to have its shape.
import * as z from "zod/mini";
import { RULE_OPTIONS } from "../rules/options.ts";
import { EXPANSIONS, MAX_PLAYERS, MIN_PLAYERS, type Rules } from "../rules/types.ts";
import { type Expectation, excerpt, type Problem, RecordError } from "./error.ts";
import { UP_TO_FIRST_FAULT } from "./json.ts";
import { parseTileId } from "./notation.ts";
import { type Deal, type GameRecord, newRecord, RECORD_FORMAT, RECORD_VERSION } from "./record.ts";

export const expansionsSchema = z.array(z.enum(EXPANSIONS));

type RuleSchemas = { [Rule in keyof Rules]-?: z.ZodMiniOptional<z.ZodMiniType<NonNullable<Rules[Rule]>>> };

const ruleSchemas = RULE_OPTIONS.map(({ name, values }) => [
  name,
  z.optional(typeof values[0] === "boolean" ? z.boolean() : z.literal(values as readonly (string | number)[])),
]);

export const rulesSchema = z.strictObject(Object.fromEntries(ruleSchemas) as RuleSchemas);

const seatSchema = z.object({ colour: z.optional(z.string()), level: z.optional(z.string()) });

const countSchema = z.int().check(z.minimum(0));
const forfeitSchema = z.object({ player: countSchema, at: countSchema, reason: z.enum(["resigned", "timeout"]) });

const HOUSE_RULES = {
  hand: z.optional(z.literal(["ahead", 3])),
  tiles: z.optional(z.int().check(z.minimum(1))),
  ties: z.optional(z.enum(["shared", "starter-loses"])),
};

/** For setting a game up. A record may have other members there, which are ignored like any unknown field. */
export const houseSchema = z.strictObject(HOUSE_RULES);

export const dealSchema = z.object({
  at: countSchema,
  player: countSchema,
  tile: z.string(),
  from: z.optional(countSchema),
});

const originSchema = z.object({
  site: z.string(),
  date: z.optional(z.string()),
  count: z.optional(z.object({ at: countSchema, scores: z.array(z.int()).check(z.maxLength(MAX_PLAYERS)) })),
});

export const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  version: z.literal(RECORD_VERSION),
  title: z.optional(z.string()),
  players: z.array(z.string()).check(z.minLength(MIN_PLAYERS), z.maxLength(MAX_PLAYERS)),
  seats: z.optional(z.array(seatSchema)),
  expansions: z.optional(expansionsSchema),
  rules: z.optional(rulesSchema),
  house: z.optional(z.object(HOUSE_RULES)),
  moves: z.array(z.string()),
  tile: z.optional(z.string()),
  forfeits: z.optional(z.array(forfeitSchema)),
  dealt: z.optional(z.array(dealSchema)),
  origin: z.optional(z.unknown()),
});

const fold = (text: string): string => text.trim().toLowerCase();

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** These say nothing about the play, and other programs write `null` for them where we leave them out. */
const MAY_BE_NULL = new Set([
  "title",
  "seats",
  "colour",
  "level",
  "tile",
  "forfeits",
  "house",
  "hand",
  "tiles",
  "ties",
  "dealt",
  "from",
]);

/** Respells the field names and keywords that differ from the schema's only in letter case or surrounding space. */
export function respell(value: unknown, schema: z.core.$ZodType): unknown {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.type === "optional") return respell(value, def.innerType);
  if (def.type === "enum" || def.type === "literal") return typeof value === "string" ? fold(value) : value;
  if (def.type === "array" && Array.isArray(value)) return value.map((item) => respell(item, def.element));
  if (def.type !== "object" || !isObject(value)) return value;
  const fields = new Map(Object.keys(def.shape).map((field) => [fold(field), field]));
  const entries = Object.entries(value).map(([key, member]) => {
    const field = fields.get(fold(key));
    const meant = field !== undefined && (field === key || !(field in value));
    if (!meant) return [key, member];
    return [field, member === null && MAY_BE_NULL.has(field) ? undefined : respell(member, def.shape[field])];
  });
  return Object.fromEntries(entries);
}

/** Digits keep their quotes, which are then what is wrong. */
const quote = (value: unknown): string =>
  excerpt(typeof value === "string" && !/^\d+$/.test(value) ? value : JSON.stringify(value));

const EXPECTED_OF_TYPE: Readonly<Record<string, Expectation>> = {
  string: "text",
  array: "list",
  object: "object",
  boolean: "boolean",
};

const EXPECTED_OF_HOUSE: Readonly<Record<string, Expectation>> = { hand: "hand", tiles: "tile-count", ties: "ties" };

function problemOf(issue: z.core.$ZodIssue): Problem {
  const [field] = issue.path;
  const { input } = issue;
  const wrongShape = (expected: Expectation): Problem => ({
    code: "wrong-shape",
    field: z.core.toDotPath(issue.path),
    expected,
  });
  if (field === undefined || field === "format") return { code: "not-a-record" };
  if (field === "version" && input !== undefined) {
    const newer = typeof input === "number" && input > RECORD_VERSION;
    return { code: newer ? "newer-version" : "unknown-version", name: excerpt(JSON.stringify(input)) };
  }
  if (field === "players" && issue.path.length === 1) return wrongShape("players");
  if (field === "house" && issue.path.length > 1) return wrongShape(EXPECTED_OF_HOUSE[String(issue.path[1])]);
  if (issue.code === "unrecognized_keys") return { code: "unknown-rule", name: excerpt(issue.keys[0]) };
  if (issue.code === "invalid_type") return wrongShape(EXPECTED_OF_TYPE[issue.expected] ?? "whole-number");
  if (field === "expansions") return { code: "unknown-expansion", name: quote(input) };
  if (field === "rules") return { code: "unknown-rule", name: `${String(issue.path[1])}: ${quote(input)}` };
  return wrongShape(issue.path.at(-1) === "reason" ? "forfeit-reason" : "whole-number");
}

function refuse(field: string, expected: Expectation): never {
  throw new RecordError({ code: "wrong-shape", field, expected });
}

function checkAgreement({ players, seats, moves, forfeits = [], dealt = [] }: z.infer<typeof recordSchema>): void {
  if (seats && seats.length !== players.length) refuse("seats", "seats");
  for (const [field, entries] of Object.entries({ forfeits, dealt })) {
    for (const [index, entry] of entries.entries()) {
      if (entry.player >= players.length) refuse(`${field}[${index}].player`, "player-index");
      if ("from" in entry && Number(entry.from) >= players.length) refuse(`${field}[${index}].from`, "player-index");
      if (entry.at > moves.length) refuse(`${field}[${index}].at`, "move-count");
    }
  }
}

function plainDeals(dealt: readonly Deal[]): Deal[] {
  return dealt
    .map((deal, index) => ({ ...deal, tile: parseTileId(deal.tile) ?? refuse(`dealt[${index}].tile`, "tile") }))
    .sort((one, other) => one.at - other.at);
}

function tileInHand(text: string): string {
  const tile = parseTileId(text);
  if (!tile) throw new RecordError({ code: "impossible-tile", name: excerpt(text) });
  return tile;
}

/** Fills in the defaults and drops unknown fields, or throws a `RecordError`. It does not play the moves. */
export function parseRecord(data: unknown): GameRecord {
  const result = recordSchema.safeParse(respell(data, recordSchema), UP_TO_FIRST_FAULT);
  if (!result.success) throw new RecordError(problemOf(result.error.issues[0]));
  checkAgreement(result.data);
  const { moves, tile, forfeits, dealt } = result.data;
  // Another program may have a field of this name, which is then as unknown as any.
  const origin = originSchema.safeParse(result.data.origin, UP_TO_FIRST_FAULT).data;
  return {
    ...newRecord(result.data),
    moves,
    ...(tile !== undefined && { tile: tileInHand(tile) }),
    ...(forfeits && { forfeits }),
    ...(dealt && { dealt: plainDeals(dealt) }),
    ...(origin && { origin }),
  };
}
