// What this browser keeps for online play: above all its seats, each under its game's id.
import * as z from "zod/mini";
import type { GameView, Ticket } from "../../../protocol/games.ts";
import { COLOUR_NAMES } from "../../board/palette.ts";
import { seatsOf } from "../../game/session.ts";
import { gamePath, post } from "../../net/api.ts";
import { aidsSchema } from "../../saved/aids.ts";
import { BrowserStore } from "../../storage.ts";

/** In the order of the list on the first page. */
export const STANDINGS = ["your-move", "lobby", "their-move", "over"] as const;

const heldSeatSchema = z.object({
  token: z.string(),
  seat: z.number(),
  changedAt: z.number(),
  /** How the game stood when last seen, so that the list is there before the server answers. */
  seen: z.optional(
    z.object({
      revision: z.number(),
      standing: z.enum(STANDINGS),
      players: z.array(z.object({ name: z.string(), colour: z.enum(COLOUR_NAMES), score: z.number() })),
    }),
  ),
});

export type HeldSeat = z.infer<typeof heldSeatSchema>;

export const heldSeats = new BrowserStore("online-seat", 1, heldSeatSchema);
export const lastName = new BrowserStore("online-name", 1, z.string());
export const chosenAids = new BrowserStore("online-aids", 1, aidsSchema);

/** Something is still to happen in its game. */
export function isLive({ seen }: HeldSeat): boolean {
  return seen?.standing !== "over";
}

export function holdSeat({ id, token, seat }: Ticket): void {
  heldSeats.write({ token, seat, changedAt: Date.now() }, id);
}

function hasForfeited({ record }: GameView, seat: number): boolean {
  return record.forfeits?.some(({ player }) => player === seat) ?? false;
}

export function standingOf(view: GameView, seat: number): (typeof STANDINGS)[number] {
  if (view.over || hasForfeited(view, seat)) return "over";
  if (!view.started) return "lobby";
  return view.toMove === seat ? "your-move" : "their-move";
}

export function noteProgress(view: GameView): void {
  const held = heldSeats.read(view.id);
  if (!held || held.seen?.revision === view.revision) return;
  const { revision, record, scores, seats } = view;
  const players = seatsOf(record)
    .map(({ name, colour }, seat) => ({ name, colour, score: scores[seat] }))
    .filter((_, seat) => seats[seat] !== "open");
  const seen = { revision, standing: standingOf(view, held.seat), players };
  heldSeats.write({ ...held, changedAt: Date.now(), seen }, view.id);
}

/** Asks for a rematch or accepts one, and gives its id. */
export async function takeRematchSeat(finishedId: string): Promise<string> {
  const ticket = await post<Ticket>(`${gamePath(finishedId)}/rematch`, {}, heldSeats.read(finishedId)?.token);
  holdSeat(ticket);
  return ticket.id;
}
