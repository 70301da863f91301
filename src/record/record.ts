// A game is its record: who plays, by which rules, and the moves so far.
import { writtenRules } from "../rules/options.ts";
import { EXPANSIONS, type Expansion, type GameOptions, type Rules } from "../rules/types.ts";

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

/** A table's own rules. They are the dealer's and the ranking's, so the moves stay legal without them. */
export interface House {
  /** Each player holds their next tile, or three to choose from. */
  hand?: "ahead" | 3;
  /** The game ends once so many tiles are laid or discarded. The start tile does not count. */
  tiles?: number;
  ties?: "shared" | "starter-loses";
}

/** A tile that came into a player's hand. */
export interface Deal {
  /** The number of moves played by then. */
  at: number;
  player: number;
  tile: string;
  /** The player from whose hand it was taken, when the pile had none to give. */
  from?: number;
}

/** What another site's log said of a game that was played there. */
export interface Origin {
  site: string;
  /** Of its last move, as in `2023-05-01T18:30:00.000Z`. */
  date?: string;
  /** The log's own count after so many moves, to hold ours against. */
  count?: { at: number; scores: number[] };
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
  house?: House;
  moves: string[];
  /** The tile in hand, when the record stops before it is placed. */
  tile?: string;
  forfeits?: Forfeit[];
  /** Written once a game with hands is over. */
  dealt?: Deal[];
  origin?: Origin;
}

type Setup = Pick<GameRecord, "players" | "seats" | "title" | "house"> & Omit<GameOptions, "players">;

/** The record of a game that has not begun. */
export function newRecord({ title, players, seats, expansions = [], rules = {}, house = {} }: Setup): GameRecord {
  const houseRules = Object.entries(house).filter(([, value]) => value !== undefined);
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    ...(title !== undefined && { title }),
    players,
    ...(seats && { seats }),
    expansions: EXPANSIONS.filter((expansion) => expansions.includes(expansion)),
    rules: writtenRules(rules),
    ...(houseRules.length > 0 && { house: Object.fromEntries(houseRules) }),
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
