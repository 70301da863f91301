import type { Avoidance } from "../../protocol/players.ts";
import type { Database, Schema, Tables } from "../storage/schema.ts";

declare module "../storage/schema.ts" {
  interface Tables {
    players: {
      id: string;
      name: string;
      /** The name's `spellingOf`. A guest has none. */
      spelling: string | null;
      password_hash: string | null;
      recovery_hash: string | null;
      /** Passwords tried since the last right one, in the window that ends at `guesses_until`. */
      guesses: number;
      guesses_until: number;
      made_at: number;
      /** When the account was closed or deleted. */
      gone_at: number | null;
    };
    /** The `looksOf` each named player's name. */
    player_looks: { look: string; player: string };
    sign_ins: { id: string; token_hash: string; player: string; agent: string; made_at: number; seen_at: number };
    avoidances: { player: string; other: string; how: Avoidance };
  }
}

export type PlayerRow = Tables["players"];

async function createTables({ schema }: Database): Promise<void> {
  await schema
    .createTable("players")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("spelling", "text", (column) => column.unique())
    .addColumn("password_hash", "text")
    .addColumn("recovery_hash", "text")
    .addColumn("guesses", "integer", (column) => column.notNull())
    .addColumn("guesses_until", "double precision", (column) => column.notNull())
    .addColumn("made_at", "double precision", (column) => column.notNull())
    .addColumn("gone_at", "double precision")
    .execute();
  await schema
    .createTable("player_looks")
    .addColumn("look", "text", (column) => column.primaryKey())
    .addColumn("player", "text", (column) => column.notNull())
    .execute();
  await schema.createIndex("player_looks_player").on("player_looks").column("player").execute();
  await schema
    .createTable("sign_ins")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("token_hash", "text", (column) => column.notNull().unique())
    .addColumn("player", "text", (column) => column.notNull())
    .addColumn("agent", "text", (column) => column.notNull())
    .addColumn("made_at", "double precision", (column) => column.notNull())
    .addColumn("seen_at", "double precision", (column) => column.notNull())
    .execute();
  await schema.createIndex("sign_ins_player").on("sign_ins").column("player").execute();
  await schema
    .createTable("avoidances")
    .addColumn("player", "text", (column) => column.notNull())
    .addColumn("other", "text", (column) => column.notNull())
    .addColumn("how", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("avoidances_key", ["player", "other"])
    .execute();
  await schema.createIndex("avoidances_other").on("avoidances").column("other").execute();
}

export const schema: Schema = {
  name: "players",
  migrations: { "0001-players": createTables },
  tables: ["players", "player_looks", "sign_ins", "avoidances"],
};
