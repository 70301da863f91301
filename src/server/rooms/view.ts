// What a game looks like from outside: to everybody, and to each seat.
import type { GameView } from "../../protocol/games.ts";
import { makeMove } from "../../record/notation.ts";
import { remaining } from "./clock.ts";
import type { Room } from "./room.ts";
import { shownTimes } from "./times.ts";

/** A game at one moment. */
export interface Views {
  common: GameView;
  /** By seat, in a running game with hands. */
  own?: GameView[];
}

export function seenBy({ common, own }: Views, seat: number | undefined): GameView {
  return (seat !== undefined && own?.[seat]) || common;
}

export function ranksOf({ status, runner }: Room): number[] | undefined {
  if (status !== "finished") return undefined;
  const bySeat = runner.ranking().toSorted((a, b) => a.player - b.player);
  return bySeat.map(({ rank }) => rank);
}

function tilesSeenBy({ status, runner }: Room, seat?: number): Pick<GameView, "tile" | "hand" | "handSizes" | "legal"> {
  if (status !== "running") return { legal: [] };
  if (!runner.house.hand) return { tile: runner.tile, legal: runner.legalMoves().map(makeMove) };
  const { tile, hand, handSizes, legal } = runner.viewFor(seat);
  return { tile, hand: hand && [...hand], handSizes, legal: legal.map(makeMove) };
}

export function viewsOf(room: Room, now: number): Views {
  const { record, holders, host, clock, times, calledOff, tag, rated, aids, rematch, rematchOffer, rematchOf } =
    room.state;
  const { id, revision, status, started, over, toMove = null } = room;
  const common: GameView = {
    id,
    revision,
    record: { ...record, players: [...record.players], tile: calledOff ? undefined : record.tile },
    ...tilesSeenBy(room),
    toMove,
    scores: [...room.runner.game.scores],
    over,
    started,
    status,
    calledOff,
    ranks: ranksOf(room),
    times: shownTimes(times, over),
    seats: holders.map((holder) => holder.status),
    owners: holders.map(({ owner }) => owner ?? null),
    host,
    tag,
    rated,
    aids,
    clock: clock && {
      control: clock.control,
      remainingMs: remaining(clock, now),
      running: clock.running?.seat ?? null,
    },
    rematch,
    rematchOffer: rematchOffer && { by: rematchOffer.by, waiting: rematchOffer.waiting, out: rematchOffer.out },
    rematchOf,
  };
  if (status !== "running" || !record.house?.hand) return { common };
  return { common, own: holders.map((_, seat) => ({ ...common, ...tilesSeenBy(room, seat) })) };
}
