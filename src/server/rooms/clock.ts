// A game's clocks, as plain data. All times are milliseconds of uptime.
import type { TimeControl } from "../../protocol/games.ts";
import type { Game } from "../../rules/game.ts";
import type { PlayedMove } from "../../rules/types.ts";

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

/** What a seat's moves have done. */
interface Effort {
  /** They include a turn's figure, or the pass in its place. */
  madeTurn: boolean;
  /** Another seat is to move, or another turn has begun. */
  passedOn: boolean;
}

/** `game` is as it stands after them. The figure's phase can take several moves, and ends with the last. */
export function effortOf(played: readonly PlayedMove[], game: Game): Effort {
  const [{ player, turn }] = played;
  return {
    madeTurn: played.some(({ phase }, index) => phase === "figure" && (played[index + 1] ?? game).phase !== "figure"),
    passedOn: game.toMove !== player || game.turnNumber !== turn,
  };
}

/** Gives a seat what it earns by moving: the increment for a turn, and days afresh for a turn or for passing the move on. */
export function credit(clock: Clock, seat: number, { madeTurn, passedOn }: Effort, now: number): Clock {
  const { control, banks } = switchClock(clock, undefined, now);
  if ("daysPerTurn" in control)
    return { control, banks: madeTurn || passedOn ? banks.with(seat, allowance(control)) : banks };
  return { control, banks: madeTurn ? banks.with(seat, banks[seat] + control.incrementSeconds * 1000) : banks };
}
