// Keeps this browser's seats and its player's the same: each side gets those that only the other had.
import * as z from "zod/mini";
import { type OwnSeats, SEATS_AT_ONCE } from "../../../protocol/players.ts";
import { post } from "../../net/api.ts";
import { followTopic } from "../../net/topics.ts";
import { BrowserStore } from "../../storage.ts";
import { heldSeats, holdSeat } from "../online/seats.ts";

/** By game: the player that its seat was last offered to or came from, and whether it is theirs. */
const seatOwners = new BrowserStore("seat-owner", 1, z.object({ player: z.string(), own: z.boolean() }));

export async function claimSeats(player: string): Promise<void> {
  const unclaimed = heldSeats
    .entries()
    .filter(({ id, value }) => value.token && seatOwners.read(id)?.player !== player)
    .map(({ id, value }) => ({ id, token: value.token }));
  while (unclaimed.length > 0) {
    const seats = unclaimed.splice(0, SEATS_AT_ONCE);
    const { own } = await post<{ own: string[] }>("api/me/seats", { seats });
    for (const { id } of seats) seatOwners.write({ player, own: own.includes(id) }, id);
  }
}

/** A seat that comes this way has no token: the cookie stands for it. Gives the function that stops following. */
export function followSeats(player: string, onSignedOut: () => void): () => void {
  return followTopic<OwnSeats>(`player:${player}`, {
    onSnapshot({ seats }) {
      for (const { id, seat } of seats) {
        // One that was here before has been taken off the list by hand.
        if (seatOwners.read(id)?.player === player) continue;
        if (!heldSeats.read(id)) holdSeat({ id, seat, token: "" });
        seatOwners.write({ player, own: true }, id);
      }
    },
    onLost: (refusal) => refusal?.status === 401 && onSignedOut(),
  });
}

/** Drops the seats of players other than `player`. Those with a token still work, and go only when asked. */
export function forgetSeats(player: string | undefined, which: "all" | "without-token"): void {
  for (const { id, value } of seatOwners.entries()) {
    if (value.player === player || (which === "without-token" && heldSeats.read(id)?.token)) continue;
    if (value.own) heldSeats.remove(id);
    seatOwners.remove(id);
  }
}
