// What is stored for a game, and how it starts out.
import { randomInt } from "node:crypto";
import type { Level } from "../../ai/levels.ts";
import type { CallOff, FixedAids, RematchOffer, SeatStatus, TimeControl } from "../../protocol/games.ts";
import { type GameRecord, type House, newRecord } from "../../record/record.ts";
import type { Expansion, Rules } from "../../rules/types.ts";
import type { Secrets } from "../../runner/secrets.ts";
import { type Clock, newClock } from "./clock.ts";
import type { Times } from "./times.ts";

export interface Holder {
  status: SeatStatus;
  /** A person's seat is played with this token, or by its owner. */
  tokenHash?: string;
  /** A player's id. */
  owner?: string;
  /** Stands for the request that seated a computer, so that sending it again seats no other. */
  request?: string;
  /** While a game is gathering: when this person was last known to be there, by the wall clock. */
  seenAt?: number;
}

const STATE_VERSION = 2;

/** The first release's state, with no version, is one of these too. A change that it cannot be needs a migration. */
export interface GameState {
  version?: number;
  /** With the tile in hand, so that a draw is stored with the move before it. */
  record: GameRecord;
  /** Who was dealt what. It is never sent. */
  dealt?: Secrets["dealt"];
  holders: Holder[];
  host: number;
  clock?: Clock;
  times?: Times;
  /** It has yet to start, which it does only when all its people are there at once. */
  gathering?: true;
  calledOff?: CallOff;
  tag?: string;
  rated?: boolean;
  aids?: FixedAids;
  rematch?: string;
  /** `revision` is the rematch's, from which this was worked out. */
  rematchOffer?: RematchOffer & { revision?: number };
  rematchOf?: string;
}

export function readState(json: string): GameState {
  const state: GameState = JSON.parse(json);
  if ((state.version ?? 1) > STATE_VERSION) throw new Error("The game was stored by a newer version of Minster.");
  return state;
}

/** A computer's if it has a level, a person's if it has a token or an owner, and otherwise open. */
export interface SeatPlan extends Pick<Holder, "tokenHash" | "owner"> {
  name?: string;
  colour?: string;
  level?: Level;
  /** The game waits for this person to arrive. */
  invited?: boolean;
}

export interface GamePlan extends Pick<GameState, "tag" | "rated" | "aids"> {
  /** The first person's is the host's. */
  seats: SeatPlan[];
  /** The order of play: as given, at random (the default), or at random after this one of the seats. */
  order?: "given" | "random" | { starter: number };
  /** For a game with a tag: it starts only when all its people are there at once. */
  together?: boolean;
  title?: string;
  expansions?: Expansion[];
  rules?: Partial<Rules>;
  house?: House;
  clock?: TimeControl;
}

export function computerName({ level, name }: { level: Level; name?: string }): string {
  return name ?? level[0].toUpperCase() + level.slice(1);
}

export function openSeatName(seat: number): string {
  return `Seat ${seat + 1}`;
}

function shuffled<T>(items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(randomInt(left.length), 1));
}

/** For each seat of the game, its index in the plan. */
export function orderOfPlay({ seats, order = "random" }: GamePlan): number[] {
  const indices = [...seats.keys()];
  if (order === "given") return indices;
  if (order === "random") return shuffled(indices);
  return [order.starter, ...shuffled(indices.filter((index) => index !== order.starter))];
}

function holderOf({ level, tokenHash, owner, invited }: SeatPlan): Holder {
  if (level) return { status: "computer" };
  if (tokenHash === undefined && owner === undefined) return { status: "open" };
  return { status: invited ? "invited" : "taken", tokenHash, owner };
}

export function newState(plan: GamePlan, order = orderOfPlay(plan)): GameState {
  const { title, expansions, rules, house, clock, tag, rated, aids } = plan;
  const seats = order.map((index) => plan.seats[index]);
  const holders = seats.map(holderOf);
  const players = seats.map(({ level, name }, seat) => {
    if (level) return computerName({ level, name });
    return (holders[seat].status !== "open" && name) || openSeatName(seat);
  });
  const recordSeats = seats.map(({ colour, level }) => ({ colour, level }));
  return {
    version: STATE_VERSION,
    record: newRecord({ title, players, seats: recordSeats, expansions, rules, house }),
    holders,
    host: Math.max(0, order.indexOf(plan.seats.findIndex(({ level }) => !level))),
    clock: clock && newClock(clock, seats.length),
    gathering: plan.together || undefined,
    tag,
    rated,
    aids,
  };
}

/** The same game for the same players, with the next in order to start. Each accepts with the token they had. */
export function rematchState({ record, holders, clock, aids }: GameState, askedBy: number): GameState {
  const rotated = <T>(items: T[]): T[] => [...items.slice(1), items[0]];
  const { players, seats, expansions, rules, house } = record;
  return {
    version: STATE_VERSION,
    record: newRecord({ players: rotated(players), seats: seats && rotated(seats), expansions, rules, house }),
    holders: rotated(holders).map((holder) => (holder.status === "taken" ? { ...holder, status: "invited" } : holder)),
    host: (askedBy + holders.length - 1) % holders.length,
    clock: clock && newClock(clock.control, holders.length),
    aids,
  };
}
