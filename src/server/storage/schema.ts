// The tables, and the migrations that make them. A released migration is never edited: add another.
import { type Kysely, type Migration, Migrator } from "kysely";

export interface Tables {
  games: {
    id: string;
    /** Counts the writes, so that of two racing writers only one succeeds. */
    revision: number;
    /** JSON. */
    state: string;
    /** The uptime at which the sweep must look at this game, if it must. */
    due: number | null;
  };
  /** A single row. */
  uptime: { elapsed: number; beat_at: number };
}

export type Database = Kysely<Tables>;

// Milliseconds are doubles, which both drivers hand back as numbers; pg gives a bigint as a string.
const MIGRATIONS: Record<string, Migration> = {
  // SQLite's migrations run outside a transaction, so each step can be repeated after a crash.
  "0001-games": {
    async up(db: Database): Promise<void> {
      await db.schema
        .createTable("games")
        .ifNotExists()
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("revision", "integer", (column) => column.notNull())
        .addColumn("due", "double precision")
        .addColumn("state", "text", (column) => column.notNull())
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
        .addColumn("elapsed", "double precision", (column) => column.notNull())
        .addColumn("beat_at", "double precision", (column) => column.notNull())
        .execute();
      if (await db.selectFrom("uptime").select("elapsed").executeTakeFirst()) return;
      await db.insertInto("uptime").values({ elapsed: 0, beat_at: 0 }).execute();
    },
  },
};

export async function migrate(db: Database): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error instanceof Error && error.message.startsWith("corrupted migrations")) {
    throw new Error("it was written by a newer version of Minster", { cause: error });
  }
  if (error) throw error;
}
