// In a game that is part of something, to look in is to arrive. Any other invitation must be accepted.
import type { Rooms } from "./rooms.ts";
import { arrive, type Caller } from "./seats.ts";

/** How often somebody's being there is noted anew, while a game waits for the others. */
const NOTE_EVERY_MS = 15_000;

/** Says whether the game still waits for all to be there at once, the caller among them. */
export async function lookIn(rooms: Rooms, id: string, caller: Caller): Promise<boolean> {
  const { isNews, gathering } = await rooms.read(id, (room) => {
    const [seat, { tag, holders, gathering }] = [room.findSeat(caller), room.state];
    if (!tag || room.over || seat === undefined) return {};
    const { status, seenAt = 0 } = holders[seat];
    return { gathering, isNews: status === "invited" || (gathering && Date.now() - seenAt >= NOTE_EVERY_MS) };
  });
  if (!isNews) return gathering === true;
  const { result } = await rooms.change(id, (room, now) => {
    const seat = room.seatOf(caller);
    if (!room.over) room.reseat(now, (state) => arrive(state, seat));
    return room.state.gathering === true;
  });
  return result;
}

/** Looks in for as long as a socket is open. Gives what to call when it closes. */
export async function stayAt(rooms: Rooms, id: string, caller: Caller): Promise<() => void> {
  let waiting = await lookIn(rooms, id, caller);
  if (!waiting) return () => {};
  const timer = setInterval(async () => {
    waiting = await lookIn(rooms, id, caller).catch(() => true);
    if (!waiting) clearInterval(timer);
  }, NOTE_EVERY_MS).unref();
  return () => {
    clearInterval(timer);
    if (!waiting) return;
    const forgetting = rooms.change(id, (room) => {
      room.state.holders[room.seatOf(caller)].seenAt = undefined;
    });
    // If this cannot be stored, the last sighting grows old by itself.
    forgetting.catch(() => {});
  };
}
