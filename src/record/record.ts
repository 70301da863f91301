// A game is its record: who plays, by which rules, and the moves so far.
import { DEFAULT_RULES, EXPANSIONS, type Expansion, type GameOptions, type Rules } from "../rules/types.ts";

export const RECORD_FORMAT = "minster-game";
export const RECORD_VERSION = 1;

/** Any text is allowed in both, as another program may have colours and levels of its own. */
export interface Seat {
  colour?: string;
  /** Only a computer has one. */
  level?: string;
}

export interface Forfeit {
  player: number;
  /** The number of moves played when they left. */
  at: number;
  reason: "resigned" | "timeout";
}

export interface GameRecord {
  format: typeof RECORD_FORMAT;
  version: typeof RECORD_VERSION;
  title?: string;
  /** Their names, in turn order. */
  players: string[];
  seats?: Seat[];
  expansions: Expansion[];
  rules: Rules;
  moves: string[];
  /** The tile in hand, when the record stops before a step 1. */
  tile?: string;
  forfeits?: Forfeit[];
}

type Setup = Pick<GameRecord, "players" | "seats" | "title"> & Omit<GameOptions, "players">;

/** The record of a game that has not begun. */
export function newRecord({ title, players, seats, expansions = [], rules = {} }: Setup): GameRecord {
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    ...(title !== undefined && { title }),
    players,
    ...(seats && { seats }),
    expansions: EXPANSIONS.filter((expansion) => expansions.includes(expansion)),
    rules: {
      farmers: rules.farmers ?? DEFAULT_RULES.farmers,
      dragonMoves: rules.dragonMoves ?? DEFAULT_RULES.dragonMoves,
    },
    moves: [],
  };
}

export function gameOptions({ players, expansions, rules }: GameRecord): GameOptions {
  return { players: players.length, expansions, rules };
}

/** The text of a record's file. */
export function writeRecord(record: GameRecord): string {
  return `${JSON.stringify(record, null, 2)}\n`;
}
