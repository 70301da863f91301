import type { Pool } from "../../protocol/pools.ts";
import type { PersonalData } from "../players/personal.ts";
import type { Database, Schema } from "../storage/schema.ts";

declare module "../storage/schema.ts" {
  interface Tables {
    ratings: {
      player: string;
      pool: Pool;
      rating: number;
      /** As it was at `rated_at`. */
      deviation: number;
      volatility: number;
      games: number;
      rated_at: number;
      /** When rest will have unsettled the rating; null if it has not settled. */
      settled_until: number | null;
    };
    /** A game that has a row here has been rated. */
    rating_changes: { game: string; player: string; pool: Pool; at: number; rating_was: number; rating: number };
  }
}

async function createTables({ schema }: Database): Promise<void> {
  await schema
    .createTable("ratings")
    .addColumn("player", "text", (column) => column.notNull())
    .addColumn("pool", "text", (column) => column.notNull())
    .addColumn("rating", "double precision", (column) => column.notNull())
    .addColumn("deviation", "double precision", (column) => column.notNull())
    .addColumn("volatility", "double precision", (column) => column.notNull())
    .addColumn("games", "integer", (column) => column.notNull())
    .addColumn("rated_at", "double precision", (column) => column.notNull())
    .addColumn("settled_until", "double precision")
    .addPrimaryKeyConstraint("ratings_key", ["player", "pool"])
    .execute();
  await schema
    .createIndex("ratings_settled")
    .on("ratings")
    .columns(["pool", "rating", "settled_until"])
    .where("settled_until", "is not", null)
    .execute();
  await schema
    .createTable("rating_changes")
    .addColumn("game", "text", (column) => column.notNull())
    .addColumn("player", "text", (column) => column.notNull())
    .addColumn("pool", "text", (column) => column.notNull())
    .addColumn("at", "double precision", (column) => column.notNull())
    .addColumn("rating_was", "double precision", (column) => column.notNull())
    .addColumn("rating", "double precision", (column) => column.notNull())
    .addPrimaryKeyConstraint("rating_changes_key", ["game", "player"])
    .execute();
  await schema.createIndex("rating_changes_player").on("rating_changes").columns(["player", "pool", "at"]).execute();
}

export const schema: Schema = {
  name: "ratings",
  migrations: { "0001-ratings": createTables },
  tables: ["ratings", "rating_changes"],
};

export const ratingData: PersonalData = {
  collect: async (db, player) => ({
    ratings: await db
      .selectFrom("ratings")
      .select(["pool", "rating", "deviation", "volatility", "games"])
      .where("player", "=", player)
      .execute(),
    ratingChanges: await db
      .selectFrom("rating_changes")
      .select(["game", "pool", "at", "rating_was as before", "rating as after"])
      .where("player", "=", player)
      .orderBy("at")
      .execute(),
  }),
  async erase(tx, player) {
    await tx.deleteFrom("ratings").where("player", "=", player).execute();
    await tx.deleteFrom("rating_changes").where("player", "=", player).execute();
  },
};
