import { useEffect } from "react";
import type { GameView } from "../../../protocol/games.ts";
import { useMe } from "../account/me.ts";
import { heldSeats, holdSeat } from "./seats.ts";

/** Takes up the seat that this browser's player has from elsewhere. True while there is, or may be, such a seat. */
export function useOwnSeat({ id, owners }: GameView): boolean {
  const me = useMe();
  const seat = me ? owners.indexOf(me.id) : -1;
  useEffect(() => {
    const held = heldSeats.read(id);
    if (seat >= 0 && (!held || held.unseated)) holdSeat({ id, seat, token: "" });
  }, [id, seat]);
  return me === undefined ? owners.some(Boolean) : seat >= 0;
}
