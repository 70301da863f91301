// The server's own tables, and the migrations that make them. A released migration is never edited: add another.
import { type ColumnDefinitionBuilder, type Kysely, type Transaction as KyselyTransaction, sql } from "kysely";
import type { GameStatus, SeatStatus } from "../../protocol/games.ts";
import type { Forfeit } from "../../record/record.ts";

/** A subject adds its own with `declare module`. Times are milliseconds since 1970, unless they are uptime. */
export interface Tables {
  games: {
    id: string;
    /** Counts the writes, so that of two racing writers only one succeeds. */
    revision: number;
    /** Random for each write: after a restore, one revision can come twice. */
    stamp: number;
    /** JSON. */
    state: string;
    /** The uptime at which the sweep must look at this game, if it must. */
    due: number | null;
    /** This and the rest repeat the state, for queries. Null only until a game of the first release is described. */
    status: GameStatus | null;
    tag: string | null;
    made_at: number | null;
    started_at: number | null;
    finished_at: number | null;
  };
  /** Who sits where, with what result. Written with the game. */
  game_seats: {
    game: string;
    seat: number;
    /** A player's id. */
    owner: string | null;
    name: string;
    level: string | null;
    holder: SeatStatus;
    /** The game's. */
    status: GameStatus;
    tag: string | null;
    /** 0 if it is not known. */
    made_at: number;
    finished_at: number | null;
    /** These two once the game is finished. */
    score: number | null;
    rank: number | null;
    forfeit: Forfeit["reason"] | null;
  };
  /** What is to be done at some time. The outbox is those that are due at once. */
  jobs: { kind: string; key: string; due: number; payload: string | null; stamp: number; attempts: number };
  /** The answers to requests that came with an `Idempotency-Key`. */
  answers: { id: string; made_at: number; sealed: string };
  /** A single row. */
  uptime: { elapsed: number; beat_at: number };
  kysely_migration: { name: string; timestamp: string };
}

export type Database = Kysely<Tables>;
export type Transaction = KyselyTransaction<Tables>;

export interface Schema {
  name: string;
  /** Run in the order of their names, each all or nothing. Those of different subjects may arrive in any order. */
  migrations?: Record<string, (db: Database) => Promise<void>>;
  /** For copy-games: a table before those that refer to it. Each has a primary key. */
  tables?: readonly (keyof Tables)[];
  /** Those of them that a server fills merely by starting, and that a copy may therefore overwrite. */
  incidental?: readonly (keyof Tables)[];
}

// Milliseconds are doubles, which both drivers hand back as numbers; pg gives a bigint as a string.
const TIME = "double precision";
const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** The first release ran this outside a transaction, and so may have left half of it. */
async function makeGames(db: Database): Promise<void> {
  await db.schema
    .createTable("games")
    .ifNotExists()
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("revision", "integer", required)
    .addColumn("due", TIME)
    .addColumn("state", "text", required)
    .execute();
  await db.schema
    .createIndex("games_due")
    .ifNotExists()
    .on("games")
    .column("due")
    .where("due", "is not", null)
    .execute();
  await db.schema
    .createTable("uptime")
    .ifNotExists()
    .addColumn("elapsed", TIME, required)
    .addColumn("beat_at", TIME, required)
    .execute();
  if (await db.selectFrom("uptime").select("elapsed").executeTakeFirst()) return;
  await db.insertInto("uptime").values({ elapsed: 0, beat_at: 0 }).execute();
}

async function makeSeats(db: Database): Promise<void> {
  const games = db.schema.alterTable("games");
  await games.addColumn("stamp", "integer", (column) => column.notNull().defaultTo(0)).execute();
  for (const name of ["status", "tag"]) await games.addColumn(name, "text").execute();
  for (const name of ["made_at", "started_at", "finished_at"]) await games.addColumn(name, TIME).execute();
  await db.schema.createIndex("games_status").on("games").columns(["status", "made_at"]).execute();
  await db.schema
    .createTable("game_seats")
    .addColumn("game", "text", required)
    .addColumn("seat", "integer", required)
    .addColumn("owner", "text")
    .addColumn("name", "text", required)
    .addColumn("level", "text")
    .addColumn("holder", "text", required)
    .addColumn("status", "text", required)
    .addColumn("tag", "text")
    .addColumn("made_at", TIME, required)
    .addColumn("finished_at", TIME)
    .addColumn("score", "integer")
    .addColumn("rank", "integer")
    .addColumn("forfeit", "text")
    .addPrimaryKeyConstraint("game_seats_key", ["game", "seat"])
    .execute();
  const owned = (name: string) => db.schema.createIndex(name).on("game_seats").where(sql.ref("owner"), "is not", null);
  await owned("game_seats_owner").columns(["owner", "made_at", "game"]).execute();
  await owned("game_seats_owner_status").columns(["owner", "status"]).execute();
}

async function makeJobsAndAnswers(db: Database): Promise<void> {
  await db.schema
    .createTable("jobs")
    .addColumn("kind", "text", required)
    .addColumn("key", "text", required)
    .addColumn("due", TIME, required)
    .addColumn("payload", "text")
    .addColumn("stamp", "integer", required)
    .addColumn("attempts", "integer", required)
    .addPrimaryKeyConstraint("jobs_key", ["kind", "key"])
    .execute();
  await db.schema.createIndex("jobs_due").on("jobs").column("due").execute();
  await db.schema
    .createTable("answers")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("made_at", TIME, required)
    .addColumn("sealed", "text", required)
    .execute();
  await db.schema.createIndex("answers_made_at").on("answers").column("made_at").execute();
}

/** With no name, as the first release stored its migration without one. */
export const CORE_SCHEMA: Schema = {
  name: "",
  migrations: { "0001-games": makeGames, "0002-seats": makeSeats, "0003-jobs-and-answers": makeJobsAndAnswers },
  tables: ["games", "game_seats", "jobs", "answers"],
  incidental: ["jobs", "answers"],
};
