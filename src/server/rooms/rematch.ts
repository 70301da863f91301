// A rematch is a game of its own; the finished game only says how it stands. Each step here can be repeated, so a
// crash between two of them harms nothing.
import type { RematchOffer } from "../../protocol/games.ts";
import type { Transact } from "../storage/transactions.ts";
import { Rejection } from "./rejection.ts";
import type { Rooms } from "./rooms.ts";
import { arrive, type Caller, isPerson, leave } from "./seats.ts";
import { newGameId } from "./secrets.ts";
import { type GameState, rematchState } from "./state.ts";

/** Each seat moves up by one in the rematch. */
const seatInRematch = (seat: number, { holders }: GameState): number => (seat + holders.length - 1) % holders.length;

export function offerOf(finished: GameState, rematch: GameState): RematchOffer {
  const people = finished.holders.flatMap((was, seat) =>
    isPerson(was) ? [{ seat, was, now: rematch.holders[seatInRematch(seat, finished)] }] : [],
  );
  const replaced = people.filter(
    ({ was, now }) => !isPerson(now) || now.tokenHash !== was.tokenHash || (!was.tokenHash && now.owner !== was.owner),
  );
  return {
    by: (rematch.host + 1) % finished.holders.length,
    waiting: people.filter(({ now }) => now.status === "invited").map(({ seat }) => seat),
    out: replaced.map(({ seat }) => seat),
  };
}

/** Tells the finished game how its rematch stands. One that came to nothing may be asked for anew. */
export async function reportRematch(rooms: Rooms, id: string): Promise<void> {
  const { state: rematch, revision } = await rooms.read(id, (room) => ({
    state: structuredClone(room.state),
    revision: room.revision,
  }));
  if (!rematch.rematchOf) return;
  await rooms.change(rematch.rematchOf, ({ state }) => {
    if (state.rematch !== id || (state.rematchOffer?.revision ?? 0) > revision) return;
    state.rematch = rematch.calledOff ? undefined : id;
    state.rematchOffer = rematch.calledOff ? undefined : { ...offerOf(state, rematch), revision };
  });
}

/** Asks for a rematch, or accepts one. */
export async function joinRematch(
  rooms: Rooms,
  transaction: Transact,
  finishedId: string,
  caller: Caller,
): Promise<{ id: string; seat: number }> {
  const { result: rematch } = await rooms.change(finishedId, (room) => {
    const { state } = room;
    const askedBy = room.seatOf(caller);
    if (!room.over) throw new Rejection("not-over");
    if (!room.started) throw new Rejection("called-off");
    if (state.tag && !state.rated) throw new Rejection("fixed-seats");
    if (state.rematchOffer?.out.includes(askedBy)) throw new Rejection("full");
    state.rematch ??= newGameId();
    return { id: state.rematch, state: { ...rematchState(state, askedBy), rematchOf: finishedId } };
  });
  const { id } = rematch;
  await transaction((tx) => rooms.add(tx, id, rematch.state));
  const { result: seat } = await rooms.change(id, (room, now) => {
    if (room.state.calledOff) return undefined;
    const kept = room.seatOf(caller);
    room.reseat(now, (state) => arrive(state, kept));
    return kept;
  });
  await reportRematch(rooms, id);
  return seat === undefined ? joinRematch(rooms, transaction, finishedId, caller) : { id, seat };
}

/** Declines the offer of a rematch, or withdraws from it. With no offer there is nothing to do. */
export async function quitRematch(rooms: Rooms, finishedId: string, caller: Caller): Promise<void> {
  const id = await rooms.read(finishedId, (room) => {
    room.seatOf(caller);
    return room.state.rematch;
  });
  if (!id) return;
  await rooms.change(id, (room, now) => {
    const seat = room.findSeat(caller);
    if (seat !== undefined && !room.state.calledOff) room.reseat(now, (state) => leave(state, seat));
  });
  await reportRematch(rooms, id);
}
