import type { Pool } from "../../protocol/pools.ts";
import type { PersonalData } from "../players/personal.ts";
import type { Database, Schema, Tables } from "../storage/schema.ts";

declare module "../storage/schema.ts" {
  interface Tables {
    seeks: {
      id: string;
      player: string;
      pool: Pool;
      made_at: number;
      /** Moved on by each sign of life, and for a while by the pairing, so that its news can be fetched. */
      alive_until: number;
      /** 1 from when the page that waited has gone, until it is back. */
      away: number;
      game: string | null;
      seat: number | null;
    };
    /** A game on offer: to the player `guest`, or with `guest` empty to anybody. */
    offers: { game: string; guest: string; host: string; made_at: number };
  }
}

export type SeekRow = Tables["seeks"];

async function createTables({ schema }: Database): Promise<void> {
  await schema
    .createTable("seeks")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("player", "text", (column) => column.notNull())
    .addColumn("pool", "text", (column) => column.notNull())
    .addColumn("made_at", "double precision", (column) => column.notNull())
    .addColumn("alive_until", "double precision", (column) => column.notNull())
    .addColumn("away", "integer", (column) => column.notNull())
    .addColumn("game", "text")
    .addColumn("seat", "integer")
    .execute();
  await schema.createIndex("seeks_player").on("seeks").column("player").execute();
  await schema.createIndex("seeks_game").on("seeks").column("game").execute();
  await schema
    .createTable("offers")
    .addColumn("game", "text", (column) => column.notNull())
    .addColumn("guest", "text", (column) => column.notNull())
    .addColumn("host", "text", (column) => column.notNull())
    .addColumn("made_at", "double precision", (column) => column.notNull())
    .addPrimaryKeyConstraint("offers_key", ["game", "guest"])
    .execute();
  await schema.createIndex("offers_guest").on("offers").columns(["guest", "made_at"]).execute();
  await schema.createIndex("offers_host").on("offers").column("host").execute();
}

export const schema: Schema = {
  name: "lobby",
  migrations: { "0001-lobby": createTables },
  tables: ["seeks", "offers"],
};

export const lobbyData: PersonalData = {
  collect: async (db, player) => ({
    seeks: await db
      .selectFrom("seeks")
      .select(["pool", "made_at as at", "game"])
      .where("player", "=", player)
      .execute(),
    offers: await db
      .selectFrom("offers")
      .select(["game", "guest", "made_at as at"])
      .where("host", "=", player)
      .execute(),
  }),
  async erase(tx, player) {
    await tx.deleteFrom("seeks").where("player", "=", player).execute();
    await tx.deleteFrom("offers").where("host", "=", player).execute();
    await tx.deleteFrom("offers").where("guest", "=", player).execute();
  },
};
