// What the server says of players, their ratings and their games. docs/players.md describes it.
import type { Level } from "../ai/levels.ts";
import type { Forfeit } from "../record/record.ts";
import type { GameStatus } from "./games.ts";
import type { Pool } from "./pools.ts";

export const HANDLE_LENGTH = { min: 2, max: 24 };
export const PASSWORD_LENGTH = { min: 8, max: 200 };
/** How many seats one request may claim. */
export const SEATS_AT_ONCE = 50;

/** A rating has settled when its deviation is no more than this. */
export const SETTLED_DEVIATION = 110;

export interface Player {
  id: string;
  name: string;
  /** A guest's name is whatever they like; a named player's is theirs alone. */
  named: boolean;
}

/** `mute` hides a player's words. `block` also keeps the two from being paired, and from challenging each other. */
export const AVOIDANCES = ["mute", "block"] as const;
export type Avoidance = (typeof AVOIDANCES)[number];

export interface Me extends Player {
  avoids: (Player & { how: Avoidance })[];
}

export interface SignIn {
  id: string;
  /** The `User-Agent` that it was made with. */
  agent: string;
  madeAt: number;
  seenAt: number;
  current: boolean;
}

/** The topic `player:ID`: the seats that a player holds in games that have not ended. */
export interface OwnSeats {
  seats: { id: string; seat: number; rated: boolean }[];
}

export interface Rating {
  rating: number;
  deviation: number;
  games: number;
}

export type Ratings = Partial<Record<Pool, Rating>>;

export interface Profile extends Player {
  since: number;
  ratings: Ratings;
  /** The rating after each of the latest games, oldest first. */
  graphs: Partial<Record<Pool, { at: number; rating: number }[]>>;
  /** How the one who asks has fared against this player. */
  record?: { wins: number; draws: number; losses: number };
}

export interface PastGame {
  id: string;
  status: GameStatus;
  at: number;
  pool?: Pool;
  /** The seat of the player whose history this is. */
  seat: number;
  seats: { name: string; owner?: string; level?: Level; score?: number; rank?: number; forfeit?: Forfeit["reason"] }[];
  ratingChange?: number;
}

export interface Paged<Game> {
  games: Game[];
  next?: string;
}

export interface Leaderboard {
  players: (Rating & { id: string; name: string })[];
}

/** The topic `rated:GAME`: how a rated game moved each player's rating; empty until it has been rated. */
export interface RatingChanges {
  changes: { player: string; pool: Pool; before: number; after: number }[];
}
