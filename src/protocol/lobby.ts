// What the server says of seeks, open tables and challenges. docs/players.md describes it.
import type { Level } from "../ai/levels.ts";
import type { GameRecord } from "../record/record.ts";
import type { FixedAids, TimeControl } from "./games.ts";
import type { Player } from "./players.ts";
import type { Pool } from "./pools.ts";

export interface Seek {
  id: string;
  game?: { id: string; seat: number };
}

/** The topic `seek:ID`. To subscribe keeps the seek alive; to leave takes it out of the pairing at once. */
export type SeekNews =
  | { state: "waiting"; rating: number; computer: Level }
  | { state: "paired"; game: { id: string; seat: number } }
  | { state: "ended" };

export interface ListedGame extends Pick<GameRecord, "expansions" | "rules" | "house"> {
  id: string;
  clock?: TimeControl;
  aids?: FixedAids;
  pool?: Pool;
  /** An open seat has no name. */
  seats: { name?: string; level?: Level; rating?: number }[];
}

export interface Table extends ListedGame {
  host: Player;
}

/** To whom a host has offered their waiting game. */
export interface Offers {
  listed: boolean;
  challenged: Player[];
}

/** The topic `lobby`. */
export interface Lobby {
  waiting: Record<Pool, number>;
  tables: Table[];
  running: ListedGame[];
}

/** The topic `challenges:PLAYER`: the tables at which that player is asked to sit. */
export interface Challenges {
  challenges: Table[];
}
