// Copies every table to another database: a move between SQLite and PostgreSQL, or a backup.
import { type Kysely, sql } from "kysely";
import { appliedMigrations, SCHEMAS } from "./migrate.ts";
import { describeOldGames } from "./old-games.ts";
import type { Database } from "./schema.ts";
import { onPostgres, transact } from "./transactions.ts";

type Row = Record<string, unknown>;
type AnyDatabase = Kysely<Record<string, Row>>;

const ROWS_PER_PAGE = 200;

export class TargetNotEmptyError extends Error {}

/** The columns of a table's primary key, in order. None if there is no such table. */
async function keyOf(db: Database, table: string): Promise<string[]> {
  const query = onPostgres(db)
    ? sql<{ name: string }>`
        select attname as name from pg_index join pg_attribute on attrelid = indrelid and attnum = any(indkey)
        where indrelid = to_regclass(${table}) and indisprimary order by array_position(indkey, attnum)`
    : sql<{ name: string }>`select name from pragma_table_info(${table}) where pk > 0 order by pk`;
  return (await query.execute(db)).rows.map(({ name }) => name);
}

/** Throws unless this is a database of ours, of this release or an earlier one. */
export async function requireOurs(db: Database): Promise<void> {
  const foreign = new Error("it is not a database of Minster's");
  if ((await keyOf(db, "kysely_migration")).length === 0 || (await keyOf(db, "games")).length === 0) throw foreign;
  if (!(await db.selectFrom("kysely_migration").select("name").where("name", "=", "0001-games").executeTakeFirst())) {
    throw foreign;
  }
  await appliedMigrations(db);
}

/** Gives the number of rows. */
async function copyTable(source: Database, target: Database, table: string): Promise<number> {
  const key = await keyOf(source, table);
  // The source is older than this table.
  if (key.length === 0) return 0;
  const columns = sql.join(key.map((name) => sql.ref(name)));
  const ordered = (source as unknown as AnyDatabase)
    .selectFrom(table)
    .selectAll()
    .orderBy(columns)
    .limit(ROWS_PER_PAGE);
  let copied = 0;
  for (let page = await ordered.execute(); page.length > 0; ) {
    await (target as unknown as AnyDatabase).insertInto(table).values(page).execute();
    copied += page.length;
    const last = page[page.length - 1];
    page = await ordered.where(sql<boolean>`(${columns}) > (${sql.join(key.map((name) => last[name]))})`).execute();
  }
  return copied;
}

async function copyAll(source: Database, target: Database): Promise<number> {
  const tables = SCHEMAS.flatMap((schema) => schema.tables ?? []);
  const incidental = SCHEMAS.flatMap((schema) => schema.incidental ?? []);
  // Deadlines count in their own database's uptime, so the games of two cannot be mixed.
  for (const table of tables) {
    if (incidental.includes(table)) await target.deleteFrom(table).execute();
    else if (await target.selectFrom(table).selectAll().limit(1).executeTakeFirst()) throw new TargetNotEmptyError();
  }
  const counts = new Map<string, number>();
  for (const table of tables) counts.set(table, await copyTable(source, target, table));
  const uptime = await source.selectFrom("uptime").selectAll().executeTakeFirstOrThrow();
  await target.updateTable("uptime").set(uptime).execute();
  return counts.get("games") ?? 0;
}

/** All or nothing, as the source stood at one moment. Gives the number of games. */
export async function copyDatabase(source: Database, target: Database): Promise<number> {
  const snapshot = source.transaction().setAccessMode("read only").setIsolationLevel("repeatable read");
  const games = await snapshot.execute((from) => transact(target, (to) => copyAll(from, to)));
  await describeOldGames(target);
  return games;
}
