// A game's clocks, as plain data. All times are milliseconds of uptime.
import type { TimeControl } from "../../protocol/games.ts";

export interface Clock {
  control: TimeControl;
  /** Each seat's time left, as it was when its clock last stopped. */
  banks: number[];
  running?: { seat: number; since: number };
}

const DAY_MS = 86_400_000;

function allowance(control: TimeControl): number {
  return Math.round("daysPerTurn" in control ? control.daysPerTurn * DAY_MS : control.minutes * 60_000);
}

export function newClock(control: TimeControl, seats: number): Clock {
  return { control, banks: Array(seats).fill(allowance(control)) };
}

export function remaining({ banks, running }: Clock, now: number): number[] {
  // Uptime can step back by a moment, to the last heartbeat before an outage.
  const spent = running ? Math.max(0, now - running.since) : 0;
  return banks.map((bank, seat) => (seat === running?.seat ? Math.max(0, bank - spent) : bank));
}

export function deadline({ banks, running }: Clock): number | undefined {
  return running && running.since + banks[running.seat];
}

/** Stops the clock that runs, and starts that of `seat` if there is one. */
export function switchClock(clock: Clock, seat: number | undefined, now: number): Clock {
  const running = seat === undefined ? undefined : { seat, since: now };
  return { control: clock.control, banks: remaining(clock, now), running };
}

/**
 * Gives a seat what it earns by moving. A turn earns the increment, which a step of the dragon does not;
 * days are given afresh after either.
 */
export function credit(clock: Clock, seat: number, moved: "turn" | "dragon", now: number): Clock {
  const { control, banks } = switchClock(clock, undefined, now);
  if ("daysPerTurn" in control) return { control, banks: banks.with(seat, allowance(control)) };
  const increment = moved === "turn" ? control.incrementSeconds * 1000 : 0;
  return { control, banks: banks.with(seat, banks[seat] + increment) };
}
