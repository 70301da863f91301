// What subjects are told of a game.
import type { GameView, SeatStatus, TimeControl } from "../../protocol/games.ts";
import type { Forfeit } from "../../record/record.ts";
import { remaining } from "./clock.ts";
import type { Room } from "./room.ts";
import { shownTimes } from "./times.ts";
import { ranksOf } from "./view.ts";

export interface SeatSummary {
  name: string;
  status: SeatStatus;
  owner?: string;
  /** Of a seat that was a computer's from the start. */
  level?: string;
  score: number;
  /** From 1, once the game is finished. */
  rank?: number;
  forfeit?: Forfeit["reason"];
}

export interface GameSummary
  extends Pick<
    GameView,
    "id" | "revision" | "status" | "tag" | "rated" | "calledOff" | "times" | "host" | "rematchOf"
  > {
  seats: SeatSummary[];
  /** The length of the record. */
  moves: number;
  toMove?: number;
  clock?: TimeControl;
  /** The mover's. */
  remainingMs?: number;
}

/** `turn`: another seat is to move than before. */
export interface GameNews extends GameSummary {
  kind: "made" | "started" | "turn" | "finished" | "called-off";
}

export function summaryOf(room: Room, now: number): GameSummary {
  const { id, revision, status, toMove } = room;
  const { record, holders, host, clock, times, tag, rated, calledOff, rematchOf } = room.state;
  const [ranks, scores] = [ranksOf(room), room.runner.game.scores];
  return {
    id,
    revision,
    status,
    tag,
    rated,
    calledOff,
    times: shownTimes(times, false),
    host,
    rematchOf,
    seats: holders.map((holder, seat) => ({
      name: record.players[seat],
      status: holder.status,
      owner: holder.owner,
      level: record.seats?.[seat].level,
      score: scores[seat],
      rank: ranks?.[seat],
      forfeit: record.forfeits?.find(({ player }) => player === seat)?.reason,
    })),
    moves: record.moves.length,
    toMove,
    clock: clock?.control,
    remainingMs: clock?.running && remaining(clock, now)[clock.running.seat],
  };
}

/** What has happened between two summaries. A game that is being made has no `before`. */
export function newsBetween(before: GameSummary | undefined, after: GameSummary): GameNews[] {
  const kinds: GameNews["kind"][] = before ? [] : ["made"];
  if (after.status !== before?.status && after.status !== "waiting") {
    kinds.push(after.status === "running" ? "started" : after.status);
  }
  if (after.toMove !== undefined && after.toMove !== before?.toMove) kinds.push("turn");
  return kinds.map((kind) => ({ ...after, kind }));
}

/** Whether the table of seats must be written again. Scores count only at the end, when the status changes too. */
export function isReseated(before: GameSummary, after: GameSummary): boolean {
  const differs = (seat: SeatSummary, was: SeatSummary): boolean =>
    seat.name !== was.name || seat.status !== was.status || seat.owner !== was.owner || seat.forfeit !== was.forfeit;
  return before.status !== after.status || after.seats.some((seat, index) => differs(seat, before.seats[index]));
}
