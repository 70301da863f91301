// What this browser keeps for online play: above all its seats, each under its game's id.
import * as z from "zod/mini";
import type { Ticket } from "../../../protocol/games.ts";
import { COLOUR_NAMES } from "../../board/palette.ts";
import { aidsSchema } from "../../saved/aids.ts";
import { storedTime } from "../../saved/fields.ts";
import { BrowserStore } from "../../storage.ts";

/** In the order of the list on the first page. `awaited`: a game that was made for the player waits for them to come. */
export const STANDINGS = [
  "your-move",
  "awaited",
  "rematch",
  "lobby",
  "their-move",
  "left",
  "over",
  "called-off",
  "unseated",
  "gone",
] as const;

export type Standing = (typeof STANDINGS)[number];

const seenSchema = z.object({
  revision: z.number(),
  standing: z.enum(STANDINGS),
  players: z.array(z.object({ name: z.string(), colour: z.enum(COLOUR_NAMES), score: z.number() })),
  /** The name of whoever must decide. */
  mover: z.optional(z.string()),
  /** When the mover's time runs out. */
  deadline: z.optional(z.number()),
  /** Known once the game is finished. */
  result: z.optional(z.object({ won: z.boolean(), winners: z.array(z.string()) })),
  /** A pool or an event has seated the player, who cannot just leave. */
  fixed: z.optional(z.boolean()),
});

const heldSeatSchema = z.object({
  /** Empty for a seat that the browser's sign-in stands for. */
  token: z.string(),
  seat: z.number(),
  changedAt: storedTime,
  /** The server no longer takes the token, as the seat was freed. */
  unseated: z.optional(z.boolean()),
  /** How the game stood when last seen, so that the list is there before the server answers. */
  seen: z.optional(seenSchema),
});

export type Seen = z.infer<typeof seenSchema>;
export type HeldSeat = z.infer<typeof heldSeatSchema>;

export const heldSeats = new BrowserStore("online-seat", 1, heldSeatSchema);
export const lastName = new BrowserStore("online-name", 1, z.string());
export const chosenAids = new BrowserStore("online-aids", 1, aidsSchema);

export function holdSeat({ id, token, seat }: Ticket): void {
  heldSeats.write({ token, seat, changedAt: Date.now() }, id);
}

export function lastStanding({ seen, unseated }: HeldSeat): Standing {
  return unseated ? "unseated" : (seen?.standing ?? "lobby");
}

/** Its game waits for this player. */
export function isUrgent(held: HeldSeat): boolean {
  return STANDINGS.indexOf(lastStanding(held)) < STANDINGS.indexOf("lobby");
}

/** This player still has a part in its game. */
export function isLive(held: HeldSeat): boolean {
  return STANDINGS.indexOf(lastStanding(held)) < STANDINGS.indexOf("left");
}
