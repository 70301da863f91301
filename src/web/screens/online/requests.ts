// What a seat asks of the server, other than to move.
import type { GameView, Ticket } from "../../../protocol/games.ts";
import { ApiError, gamePath, post, request } from "../../net/api.ts";
import { becomePlayer } from "../account/me.ts";
import { noteProgress } from "./progress.ts";
import { heldSeats, holdSeat } from "./seats.ts";

const tokenFor = (id: string): string | undefined => heldSeats.read(id)?.token;

function remove(id: string, part: string): Promise<GameView> {
  return request("DELETE", gamePath(id) + part, undefined, tokenFor(id));
}

/** Makes a guest of a visitor. A seat works by its token alone, so a browser that takes no cookie still gets one. */
export async function introduce(name: string): Promise<void> {
  await becomePlayer(name).catch((error: unknown) => {
    if (error instanceof ApiError && error.inDoubt) throw error;
  });
}

export async function leaveLobby(id: string): Promise<void> {
  await remove(id, "/seat");
  heldSeats.remove(id);
}

export async function cancelGame(id: string): Promise<void> {
  await remove(id, "");
  heldSeats.remove(id);
}

export function freeSeat(id: string, seat: number): Promise<GameView> {
  return remove(id, `/seats/${seat}`);
}

export function resign(id: string): Promise<GameView> {
  return post(`${gamePath(id)}/resignation`, {}, tokenFor(id));
}

/** Asks for a rematch or accepts one, and gives its id. */
export async function takeRematchSeat(finishedId: string): Promise<string> {
  const ticket = await post<Ticket>(`${gamePath(finishedId)}/rematch`, {}, tokenFor(finishedId));
  holdSeat(ticket);
  return ticket.id;
}

/** Declines an offer, or withdraws one's own, whose lobby is `rematchId`. */
export async function dropRematch(finishedId: string, rematchId?: string): Promise<GameView> {
  const view = await remove(finishedId, "/rematch");
  if (rematchId) heldSeats.remove(rematchId);
  noteProgress(view);
  return view;
}
