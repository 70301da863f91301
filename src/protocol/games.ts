// What the game server and its clients say to each other. docs/http-api.md describes it.
import type { Problem } from "../record/error.ts";
import type { GameRecord } from "../record/record.ts";

/** Control characters, and those that would turn the text after a name back to front. */
export const NOT_IN_NAMES = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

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

/** A game as everybody may see it. */
export interface GameView {
  id: string;
  /** Grows with every change, so that of two views the later can be told. */
  revision: number;
  record: GameRecord;
  tile?: string;
  legal: string[];
  /** Null before the start and after the end. */
  toMove: number | null;
  scores: number[];
  over: boolean;
  started: boolean;
  seats: SeatStatus[];
  host: number;
  clock?: ClockView;
  /** The id of the rematch, once a player has asked for one. */
  rematch?: string;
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
