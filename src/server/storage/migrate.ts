// Brings a database up to date. Kysely's migrator is not atomic on SQLite, and mistakes another schema's tables for its own.
import { SUBJECTS } from "../subjects.ts";
import { CORE_SCHEMA, type Database, type Schema } from "./schema.ts";
import { transact } from "./transactions.ts";

export const SCHEMAS: readonly Schema[] = [CORE_SCHEMA, ...SUBJECTS];

function migrationsOf(schemas: readonly Schema[]): Map<string, (db: Database) => Promise<void>> {
  return new Map(
    schemas.flatMap(({ name, migrations = {} }) =>
      Object.keys(migrations)
        .sort()
        .map((step) => [name ? `${name}/${step}` : step, migrations[step]] as const),
    ),
  );
}

/** The migrations that have been run. Throws if one is not known here. */
export async function appliedMigrations(db: Database, schemas = SCHEMAS): Promise<string[]> {
  const applied = (await db.selectFrom("kysely_migration").select("name").execute()).map(({ name }) => name);
  const known = migrationsOf(schemas);
  if (applied.some((name) => !known.has(name))) throw new Error("it was written by a newer version of Minster");
  return applied;
}

/** All or nothing, and one process at a time. */
export function migrate(db: Database, schemas = SCHEMAS): Promise<void> {
  return transact(
    db,
    async (tx) => {
      await tx.schema
        .createTable("kysely_migration")
        .ifNotExists()
        .addColumn("name", "varchar(255)", (column) => column.notNull().primaryKey())
        .addColumn("timestamp", "varchar(255)", (column) => column.notNull())
        .execute();
      const applied = await appliedMigrations(tx, schemas);
      for (const [name, run] of migrationsOf(schemas)) {
        if (applied.includes(name)) continue;
        await run(tx);
        await tx.insertInto("kysely_migration").values({ name, timestamp: new Date().toISOString() }).execute();
      }
    },
    "migrations",
  );
}
