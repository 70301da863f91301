// Notes how each game stands for this browser's seat in it.
import type { GameView } from "../../../protocol/games.ts";
import { seatsOf } from "../../game/session.ts";
import { type ApiError, gamePath, get } from "../../net/api.ts";
import { heldSeats, lastStanding, type Seen, type Standing } from "./seats.ts";

/** Two views of one move tell deadlines that differ by the time they were under way. */
const SAME_DEADLINE_MS = 2000;

export function standingOf(view: GameView, seat: number): Standing {
  if (view.calledOff) return "called-off";
  if (view.over) return view.rematchOffer?.waiting.includes(seat) ? "rematch" : "over";
  if (view.record.forfeits?.some(({ player }) => player === seat)) return "left";
  if (!view.started) return view.seats[seat] === "invited" ? "awaited" : "lobby";
  return view.toMove === seat ? "your-move" : "their-move";
}

function seenBy(view: GameView, seat: number, now: number): Seen {
  const { revision, scores, toMove, clock, ranks } = view;
  const players = seatsOf(view.record).map(({ name, colour }, player) => ({ name, colour, score: scores[player] }));
  const winners = players.filter((_, player) => ranks?.[player] === 1).map(({ name }) => name);
  return {
    revision,
    standing: standingOf(view, seat),
    players: players.filter((_, player) => view.seats[player] !== "open"),
    mover: toMove === null ? undefined : players[toMove].name,
    deadline: clock && clock.running !== null ? now + clock.remainingMs[clock.running] : undefined,
    result: ranks && { won: ranks[seat] === 1, winners },
    fixed: view.tag === undefined ? undefined : true,
  };
}

function isSame(one: Seen, other: Seen): boolean {
  const rest = (seen: Seen): string => JSON.stringify({ ...seen, deadline: undefined });
  return rest(one) === rest(other) && Math.abs((one.deadline ?? 0) - (other.deadline ?? 0)) < SAME_DEADLINE_MS;
}

/** The token is kept all the same: a server that has lost a game, or a seat, may get it back. */
export function noteRefusal(id: string, refusal: ApiError | undefined): void {
  const held = heldSeats.read(id);
  if (held && refusal?.status === 401 && !held.unseated) heldSeats.write({ ...held, unseated: true }, id);
  if (held && refusal?.status === 404 && held.seen?.standing !== "gone") {
    heldSeats.write({ ...held, seen: { revision: 0, players: held.seen?.players ?? [], standing: "gone" } }, id);
  }
}

/** A view does not say whose a seat is, and the host may have freed this one for somebody else. */
async function confirmSeat(id: string, token: string): Promise<void> {
  const refusal = await get(`${gamePath(id)}/seat`, token).then(
    () => undefined,
    (error: ApiError) => error,
  );
  const held = heldSeats.read(id);
  if (held?.token !== token) return;
  if (refusal) noteRefusal(id, refusal);
  else if (held.unseated) heldSeats.write({ ...held, unseated: undefined }, id);
}

export function noteProgress(view: GameView): void {
  const held = heldSeats.read(view.id);
  if (!held) return;
  const now = Date.now();
  const seen = seenBy(view, held.seat, now);
  if (held.seen && isSame(held.seen, seen)) return;
  if (["lobby", "awaited", "unseated"].includes(lastStanding(held))) void confirmSeat(view.id, held.token);
  const changedAt = view.times.finished ?? (held.seen?.revision === view.revision ? held.changedAt : now);
  heldSeats.write({ ...held, changedAt, seen }, view.id);
}
