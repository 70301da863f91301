// What the game server and its clients say to each other. docs/http-api.md describes it.
import type { Problem } from "../record/error.ts";
import type { GameRecord } from "../record/record.ts";

/** Control characters, halves of characters, and those that would turn the text after a name back to front. */
export const NOT_IN_NAMES = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

/** Whether a name shows nothing: it has only spaces, marks with no letter under them, fillers and the like. */
export function isBlankName(name: string): boolean {
  return !/[^\p{Z}\p{Cc}\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/u.test(name);
}

export type TimeControl = { minutes: number; incrementSeconds: number } | { daysPerTurn: number };

/** `invited` is a seat in a rematch, kept for the player who had it. */
export const SEAT_STATUSES = ["open", "invited", "taken", "computer"] as const;
export type SeatStatus = (typeof SEAT_STATUSES)[number];

export interface ClockView {
  control: TimeControl;
  /** For each seat, at the moment of sending. */
  remainingMs: number[];
  running: number | null;
}

export const GAME_STATUSES = ["waiting", "running", "finished", "called-off"] as const;
export type GameStatus = (typeof GAME_STATUSES)[number];

/** `absent`: a clock ran out before that seat's first move. `declined` and `withdrawn` are said of a rematch. */
export const CALL_OFF_REASONS = ["cancelled", "absent", "expired", "declined", "withdrawn"] as const;

/** Why a game ended with no result, and whose doing that was. */
export interface CallOff {
  reason: (typeof CALL_OFF_REASONS)[number];
  seat?: number;
}

/** Milliseconds since 1970. What happened before times were kept has none. */
export interface GameTimes {
  made?: number;
  started?: number;
  finished?: number;
  /** For each move of the record. Sent once the game is over. */
  moves?: (number | null)[];
}

/** How a rematch stands, in the seats of the finished game. */
export interface RematchOffer {
  /** Who asked first. */
  by: number;
  /** Who has still to answer. */
  waiting: number[];
  /** Who declined, or whose seat went to a computer: the offer is no longer theirs. */
  out: number[];
}

/** The aids that the host has fixed for every seat, by the page's names for them. */
export type FixedAids = Record<string, boolean>;

/** A game as everybody may see it, or one seat. */
export interface GameView {
  id: string;
  /** Grows with every change, so that of two views the later can be told. */
  revision: number;
  record: GameRecord;
  tile?: string;
  /** In a game with hands, the tiles of the seat that asks. */
  hand?: string[];
  /** In a game with hands, how many tiles each seat holds. */
  handSizes?: number[];
  legal: string[];
  /** Null before the start and after the end. */
  toMove: number | null;
  scores: number[];
  /** Finished, or called off. */
  over: boolean;
  started: boolean;
  status: GameStatus;
  calledOff?: CallOff;
  /** Each seat's place from 1, once finished. Tied seats share one. */
  ranks?: number[];
  times: GameTimes;
  /** The id of the player behind each seat. */
  owners: (string | null)[];
  /** What the game is part of, such as a pool or an event's table. Its seats are fixed, and it has no host's rights. */
  tag?: string;
  rated?: boolean;
  aids?: FixedAids;
  seats: SeatStatus[];
  host: number;
  clock?: ClockView;
  /** The id of the rematch, from when a player asks for one, unless it comes to nothing. */
  rematch?: string;
  rematchOffer?: RematchOffer;
  /** The id of the game that this is a rematch of. */
  rematchOf?: string;
}

/** The right to play a seat. */
export interface Ticket {
  id: string;
  token: string;
  seat: number;
}

export interface Presence {
  /** The seats whose players are connected. */
  seats: number[];
  watchers: number;
}

export interface ServerInfo {
  online: true;
  /** The address for links to friends, if the server knows one that they can reach. */
  publicUrl?: string;
  /** Whether `publicUrl` was given, rather than found among this machine's addresses. */
  publicUrlGiven: boolean;
  nameLength: number;
}

export interface ErrorBody {
  code: string;
  message: string;
  move?: number;
  /** Why a move was refused, as data that can be worded in any language. */
  problem?: Problem;
}

export type ClientMessage = { type: "sit"; token: string } | { type: "ping" };

export type ServerMessage =
  | { type: "game"; game: GameView }
  | { type: "presence"; presence: Presence }
  | { type: "seat"; seat: number }
  | { type: "pong" }
  | { type: "error"; error: ErrorBody };
