// An event as the server stores and shows it. docs/events.md describes the routes.
import type { House } from "../record/record.ts";
import type { Expansion, Rules } from "../rules/types.ts";
import type { FixedAids, TimeControl } from "./games.ts";

export const FORMATS = ["swiss", "round-robin", "knockout"] as const;
export type Format = (typeof FORMATS)[number];

export const CUTS = [0, 2, 4, 8, 16] as const;
export const MAX_ENTRANTS = 256;
/** Everybody meets everybody, so its tables grow with the square of this. */
export const MAX_LEAGUE_ENTRANTS = 32;
export const MAX_ROUNDS = 99;
export const MAX_SCORE = 9999;
export const MAX_TITLE_LENGTH = 120;
export const MAX_NOTE_LENGTH = 200;

export interface EventSettings {
  name: string;
  format: Format;
  /** Of Swiss. */
  rounds?: number;
  /** How many of the best go on to a knockout. */
  cut: (typeof CUTS)[number];
  thirdPlace: boolean;
  tables: "real" | "online";
  ties: "starter-loses" | "half";
  bestOf: 1 | 3;
  expansions: Expansion[];
  rules: Partial<Rules>;
  house?: House;
  clock?: TimeControl;
  aids?: FixedAids;
  /** What a round's clock starts from. */
  roundMinutes: number;
  /** Online: how long a game waits for its players. */
  absenceMinutes: number;
  /** Online: the next round is paired with the last result. */
  automatic: boolean;
  /** Whether people may enter themselves. */
  open: boolean;
}

export interface Entrant {
  id: string;
  name: string;
  withdrawn?: boolean;
  /** The organiser typed the name, and nobody has taken it as theirs yet. */
  unclaimed?: boolean;
}

/** A place at a table: 0 is its starter. */
export type Side = 0 | 1;
export type Pair<T> = [T, T];

export interface Result {
  /** In the table's order, whoever started this game. */
  scores: Pair<number>;
  /** Who lost whatever the scores, by running out of time or resigning. */
  forfeit?: Side;
  /** The id of the score sheet that was handed in. */
  sheet?: string;
}

export interface TableGame {
  /** Online: the game's id, and until when it waits for its players. */
  id?: string;
  due?: number;
  result?: Result;
  /** What each side has entered, until they agree. */
  claims?: Pair<Result | null>;
}

/** Decides a table whatever its games say. */
export interface Ruling {
  winner: Side | "both" | "neither";
  reason: "adjudicated" | "absent" | "withdrawn";
  note?: string;
}

export interface Table {
  players: Pair<string>;
  /** One, or those of a duel so far. */
  games: TableGame[];
  ruling?: Ruling;
  /** The event's revision when the players, a result or the ruling last changed. */
  revision: number;
}

export interface RoundClock {
  /** At `since`, or now if it is stopped. */
  remainingMs: number;
  /** In milliseconds since 1970. */
  since?: number;
}

export interface Round {
  stage: Format;
  tables: Table[];
  /** A win in Swiss, a place in the next round in a knockout, and only a rest in a round robin. */
  byes: string[];
  /** In a knockout: the bracket from top to bottom. Neighbours meet. */
  line?: (string | null)[];
  /** In a knockout's first round: its entrants, best first. */
  seeds?: string[];
  clock: RoundClock;
}

export interface Tournament {
  /** Grows with every change. */
  revision: number;
  settings: EventSettings;
  entrants: Entrant[];
  rounds: Round[];
}

/** What entrants rank by, in this order. */
export const FIGURES = ["wins", "buchholzCut1", "buchholzMedian", "difference"] as const;
export type Figure = (typeof FIGURES)[number];
export type Standing = { entrant: string } & Record<Figure, number>;

export interface EventView extends Tournament {
  id: string;
  standings: Standing[];
  /** The kind of round that comes next, if any does. */
  next?: Format;
  finished: boolean;
  /** The rounds of a round robin that are still to come. */
  fixtures: Pair<string>[][];
  /** The server's time, by which the rounds' clocks run. */
  now: number;
}

/** Whom a token stands for. */
export interface Role {
  organiser?: boolean;
  entrant?: string;
}

/** Both count from 1. */
export interface TableAddress {
  round: number;
  table: number;
}

type AtTable = TableAddress & { players: Pair<string> };

/** Something that was done, for the log. Entrants are given by id, and `game` counts from 1. */
export type Deed =
  | { kind: "created" }
  | { kind: "settings"; changes: Partial<EventSettings> }
  | { kind: "entered"; entrant: string; name: string; late: boolean }
  | { kind: "renamed"; entrant: string; name: string; was: string }
  | { kind: "removed" | "withdrawn" | "reinstated" | "name-taken" | "new-link"; entrant: string; name: string }
  | { kind: "anonymised"; entrant: string; name: string }
  | { kind: "paired"; round: number; byHand: boolean }
  | { kind: "re-paired"; round: number; tables: Pair<string>[]; was: Pair<string>[] }
  | { kind: "taken-back"; round: number; was: Pick<Table, "players" | "games" | "ruling">[] }
  | { kind: "clock"; round: number; remainingMs: number; running: boolean }
  | ({ kind: "claimed" | "disputed" | "confirmed" | "result"; game: number; result: Result } & AtTable)
  | ({ kind: "corrected"; game: number; result: Result; was: Result } & AtTable)
  | ({ kind: "cleared"; game: number; was: Result } & AtTable)
  | ({ kind: "ruled" | "ruling-lifted"; ruling: Ruling } & AtTable);

/** `by` is "organiser", "server" or an entrant's id. */
export type LogEntry = Deed & { number: number; at: number; by: string };
