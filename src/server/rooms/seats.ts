// Who holds which seat, and how that may change before the start. A refused request changes nothing.
import { randomInt } from "node:crypto";
import type { Level } from "../../ai/levels.ts";
import { Rejection } from "./rejection.ts";
import { hashToken } from "./secrets.ts";
import { computerName, type GameState, type Holder, openSeatName } from "./state.ts";

/** Who is asking. */
export interface Caller {
  /** The bearer token: a seat's, a player's, or any other. */
  readonly token?: string;
  /** The id of the player whom the token or the cookie names. */
  readonly player?: string;
}

const isVacant = ({ status }: Holder): boolean => status === "open" || status === "invited";
export const isPerson = ({ status }: Holder): boolean => status === "taken" || status === "invited";

/** Somebody who was seen this lately still counts as there. */
const PRESENT_MS = 60_000;

export function hasStarted({ holders, gathering }: GameState): boolean {
  return !gathering && !holders.some(isVacant);
}

function seatsWhere({ holders }: GameState, test: (holder: Holder) => boolean): number[] {
  return holders.flatMap((holder, seat) => (test(holder) ? [seat] : []));
}

/** A viewer's seat is looked up at every move. */
const tokenHashes = new WeakMap<Caller, string>();

/** The seat of the token, or else those of the player. */
export function seatsOf(state: GameState, caller: Caller): number[] {
  const { token, player } = caller;
  if (token && !tokenHashes.has(caller)) tokenHashes.set(caller, hashToken(token));
  const tokenHash = tokenHashes.get(caller);
  const byToken = tokenHash ? seatsWhere(state, (holder) => holder.tokenHash === tokenHash) : [];
  return byToken.length > 0 || !player ? byToken : seatsWhere(state, ({ owner }) => owner === player);
}

export function requireWaiting(state: GameState): void {
  if (state.calledOff) throw new Rejection("called-off");
  if (hasStarted(state)) throw new Rejection("started");
}

export function requireHost(state: GameState, caller: Caller): void {
  const seats = seatsOf(state, caller);
  if (seats.length === 0) throw new Rejection("unknown-token");
  if (state.tag) throw new Rejection("fixed-seats");
  if (!seats.includes(state.host)) throw new Rejection("not-host");
}

/** Gives the seat. The same token again gets the same seat. */
export function join(state: GameState, name: string, { token, player }: Caller & { token: string }): number {
  const [held] = seatsOf(state, { token });
  if (held !== undefined) {
    if (state.record.players[held] !== name) throw new Rejection("key-reused");
    return held;
  }
  if (state.calledOff) throw new Rejection("called-off");
  const open = seatsWhere(state, ({ status }) => status === "open");
  if (open.length === 0) throw new Rejection("full");
  const seat = open[randomInt(open.length)];
  if (!isPerson(state.holders[state.host])) state.host = seat;
  state.record.players[seat] = name;
  state.holders[seat] = { status: "taken", tokenHash: hashToken(token), owner: player };
  return seat;
}

/** Takes a seat that was kept for its holder. */
export function arrive(state: GameState, seat: number, wallTime = Date.now()): void {
  if (state.calledOff) throw new Rejection("called-off");
  const { holders } = state;
  holders[seat].status = "taken";
  if (!state.gathering) return;
  holders[seat].seenAt = wallTime;
  if (holders.filter(isPerson).some(({ seenAt = -Infinity }) => wallTime - seenAt > PRESENT_MS)) return;
  state.gathering = undefined;
  for (const holder of holders) holder.seenAt = undefined;
}

function setLevel({ record }: GameState, seat: number, level: Level | undefined): void {
  const seats = record.seats ?? record.players.map(() => ({}));
  record.seats = seats.with(seat, { ...seats[seat], level });
}

export interface ComputerPlan {
  level: Level;
  name?: string;
  seat?: number;
}

export function seatComputer(state: GameState, computer: ComputerPlan, request?: string): void {
  const { record, holders } = state;
  if (request && holders.some((holder) => holder.request === request)) return;
  if (state.calledOff) throw new Rejection("called-off");
  const { level, seat = holders.findIndex(isVacant) } = computer;
  if (!holders[seat] || !isVacant(holders[seat])) throw new Rejection("full");
  record.players[seat] = computerName(computer);
  setLevel(state, seat, level);
  holders[seat] = { status: "computer", request };
}

/** Opens a seat again. If it was the host's, the next person is the host, or else the next to come. */
export function vacate(state: GameState, seat: number): void {
  requireWaiting(state);
  if (state.tag) throw new Rejection("fixed-seats");
  if (!state.holders[seat]) throw new Rejection("not-found", { message: "There is no such seat." });
  state.holders[seat] = { status: "open" };
  state.record.players[seat] = openSeatName(seat);
  setLevel(state, seat, undefined);
  if (state.host === seat) state.host = seatsWhere(state, ({ status }) => status === "taken")[0] ?? seat;
}

/** A rematch that has nobody left who wants it, or nobody to play against, is called off instead. */
export function leave(state: GameState, seat: number): void {
  requireWaiting(state);
  const others = state.holders.filter((holder, other) => other !== seat && isPerson(holder));
  if (!state.rematchOf || (others.length > 1 && others.some(({ status }) => status === "taken"))) vacate(state, seat);
  else state.calledOff = { reason: state.holders[seat].status === "taken" ? "withdrawn" : "declined", seat };
}
