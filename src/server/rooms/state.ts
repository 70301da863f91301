// What is stored for a game, and how it starts out.
import { randomInt } from "node:crypto";
import type { Level } from "../../ai/levels.ts";
import type { TimeControl } from "../../protocol/games.ts";
import { type GameRecord, newRecord } from "../../record/record.ts";
import type { Expansion, Rules } from "../../rules/types.ts";
import { type Clock, newClock } from "./clock.ts";

export type Holder = { status: "open" | "computer" } | { status: "invited" | "taken"; tokenHash: string };

/** A change to this shape needs a database migration. */
export interface GameState {
  /** With the tile in hand, so that a draw is stored with the move before it. */
  record: GameRecord;
  holders: Holder[];
  host: number;
  clock?: Clock;
  rematch?: string;
  rematchOf?: string;
}

export interface SeatPlan {
  colour?: string;
  /** For a computer. */
  level?: Level;
  name?: string;
}

export interface GamePlan {
  /** At least one is for a person. */
  seats: SeatPlan[];
  expansions?: Expansion[];
  rules?: Partial<Rules>;
  clock?: TimeControl;
}

export function computerName({ level, name }: { level: Level; name?: string }): string {
  return name ?? level[0].toUpperCase() + level.slice(1);
}

function shuffled<T>(items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(randomInt(left.length), 1));
}

/** The host is to have the first person's seat of the plan; the order of play is dealt at random. */
export function newState({ seats: planned, expansions, rules, clock }: GamePlan): GameState {
  const order = shuffled([...planned.keys()]);
  const seats = order.map((index) => planned[index]);
  return {
    record: newRecord({
      players: seats.map(({ level, name }, seat) => (level ? computerName({ level, name }) : `Seat ${seat + 1}`)),
      seats: seats.map(({ colour, level }) => ({ colour, level })),
      expansions,
      rules,
    }),
    holders: seats.map(({ level }) => ({ status: level ? "computer" : "open" })),
    host: order.indexOf(planned.findIndex(({ level }) => !level)),
    clock: clock && newClock(clock, seats.length),
  };
}

/** The same game for the same players, with the next in order to start. Each accepts with the token they had. */
export function rematchState({ record, holders, clock }: GameState, askedBy: number): GameState {
  const rotated = <T>(items: T[]): T[] => [...items.slice(1), items[0]];
  const { players, seats, expansions, rules } = record;
  return {
    record: newRecord({ players: rotated(players), seats: seats && rotated(seats), expansions, rules }),
    holders: rotated(holders).map((holder) => ("tokenHash" in holder ? { ...holder, status: "invited" } : holder)),
    host: (askedBy + holders.length - 1) % holders.length,
    clock: clock && newClock(clock.control, holders.length),
  };
}
