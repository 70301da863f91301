// The ways to come by a seat.
import type { Ticket } from "../../protocol/games.ts";
import { Refusal } from "./refusal.ts";
import type { Rooms } from "./rooms.ts";
import { newGameId, newToken } from "./secrets.ts";
import { type GamePlan, newState, rematchState } from "./state.ts";

export async function createGame(rooms: Rooms, hostName: string, plan: GamePlan): Promise<Ticket> {
  const id = newGameId();
  const token = newToken();
  const state = newState(plan);
  await rooms.add(id, state, (room, now) => room.join(hostName, token, now, state.host));
  return { id, token, seat: state.host };
}

export async function joinGame(rooms: Rooms, id: string, name: string): Promise<Ticket> {
  const token = newToken();
  const { result: seat } = await rooms.change(id, (room, now) => room.join(name, token, now));
  return { id, token, seat };
}

/** Asks for a rematch, or accepts one. Each step can be repeated, so a crash between two of them harms nothing. */
export async function joinRematch(rooms: Rooms, finishedId: string, token: string): Promise<Ticket> {
  const { result: rematch } = await rooms.change(finishedId, (room) => {
    const askedBy = room.seatOf(token);
    if (!room.over) throw new Refusal("not-over");
    room.state.rematch ??= newGameId();
    return { id: room.state.rematch, state: { ...rematchState(room.state, askedBy), rematchOf: finishedId } };
  });
  await rooms.add(rematch.id, rematch.state);
  const { result: seat } = await rooms.change(rematch.id, (room, now) => room.acceptInvitation(token, now));
  return { id: rematch.id, token, seat };
}
