// A game as it is set up, before anyone has been chosen to start.
import * as z from "zod/mini";
import { LEVELS, type Level } from "../../../ai/levels.ts";
import { type GameRecord, newRecord } from "../../../record/record.ts";
import { expansionsSchema, houseSchema } from "../../../record/schema.ts";
import { DEFAULT_RULES, MAX_PLAYERS, MIN_PLAYERS } from "../../../rules/types.ts";
import { COLOUR_NAMES } from "../../board/palette.ts";
import { ALL_AIDS, aidsSchema } from "../../saved/aids.ts";
import { storedRules } from "../../saved/fields.ts";
import { saveGame } from "../../saved/games.ts";
import { BrowserStore, randomSeed } from "../../storage.ts";
import { common } from "../../strings.ts";
import type { Setup } from "./setups.ts";

const seatSchema = z.object({ name: z.string(), colour: z.enum(COLOUR_NAMES), level: z.optional(z.enum(LEVELS)) });
const planSchema = z.object({
  seats: z.array(seatSchema).check(z.minLength(MIN_PLAYERS), z.maxLength(MAX_PLAYERS)),
  /** A colour that no seat has means at random too. */
  starter: z.enum(["random", ...COLOUR_NAMES]),
  expansions: expansionsSchema,
  rules: storedRules,
  house: z._default(houseSchema, {}),
  aids: aidsSchema,
});

/** A person, unless it has a level. */
export type SeatPlan = z.infer<typeof seatSchema>;
export type Plan = z.infer<typeof planSchema>;

export const DEFAULT_LEVEL: Level = "apprentice";

/** The set-up screen opens as it was last left. */
export const lastPlan = new BrowserStore("setup", 1, planSchema);

export function quickPlan(level: Level): Plan {
  return {
    seats: [
      { name: "", colour: "red" },
      { name: "", colour: "blue", level },
    ],
    starter: "red",
    expansions: ["german-cathedrals"],
    rules: { ...DEFAULT_RULES },
    house: {},
    aids: ALL_AIDS,
  };
}

export const FIRST_PLAN = quickPlan(DEFAULT_LEVEL);

export function withOneMore(seats: readonly SeatPlan[]): SeatPlan[] {
  const [colour] = COLOUR_NAMES.filter((free) => seats.every((seat) => seat.colour !== free));
  return [...seats, { name: "", colour }];
}

/** Fills the set-up screen in. Those who are seated stay, as far as there are seats. */
export function applyLocally({ expansions, rules, house, players, aids }: Setup): void {
  const plan = lastPlan.read() ?? FIRST_PLAN;
  let seats = plan.seats.slice(0, players);
  while (seats.length < (players ?? 0)) seats = withOneMore(seats);
  const starter = seats.some(({ colour }) => colour === plan.starter) ? plan.starter : "random";
  lastPlan.write({ seats, starter, expansions, rules, house, aids: aids ?? plan.aids });
}

/** Without a name, a computer goes by its level if no other has it, and anyone else by their colour. */
export function nameOf({ name, colour, level }: SeatPlan, seats: readonly SeatPlan[]): string {
  const byLevel = level && seats.filter((seat) => seat.level === level).length === 1;
  return name.trim() || common.t(byLevel ? `level.${level}` : `colour.${colour}`);
}

function recordOf({ seats, starter, expansions, rules, house }: Plan): GameRecord {
  const chosen = seats.findIndex(({ colour }) => colour === starter);
  const first = chosen >= 0 ? chosen : randomSeed() % seats.length;
  const order = [...seats.slice(first), ...seats.slice(0, first)];
  return newRecord({
    players: order.map((seat) => nameOf(seat, seats)),
    seats: order.map(({ colour, level }) => ({ colour, level })),
    expansions,
    rules,
    house,
  });
}

/** Saves the new game, and gives its address. */
export function startGame(plan: Plan): string {
  return `/play/${saveGame(recordOf(plan), plan)}`;
}
