// Opens a SQLite file or a PostgreSQL database.
import { accessSync, constants, copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Dialect, Kysely, sql } from "kysely";
import Sqlite from "libsql";
import { migrate } from "./migrate.ts";
import { describeOldGames } from "./old-games.ts";
import { postgresDialect } from "./postgres.ts";
import type { Database, Schema, Tables } from "./schema.ts";
import { sqliteDialect } from "./sqlite.ts";

export function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** A location fit to be shown: a whole path, or a URL without its password and parameters. */
export function describeLocation(location: string): string {
  if (location === ":memory:") return "memory only";
  return location.includes("://") ? location.replace(/\/\/.*@/, "//").replace(/\?.*/, "") : resolve(location);
}

export class DatabaseOpenError extends Error {
  constructor(location: string, cause: unknown) {
    const { message, code } = cause as NodeJS.ErrnoException;
    super(`Cannot open the database ${describeLocation(location)}: ${message || code}.`, { cause });
  }
}

function fileToWrite(path: string): Dialect {
  mkdirSync(dirname(path), { recursive: true });
  // libsql would open a read-only file, and gives only a number for a folder that it cannot write in.
  if (path !== ":memory:") accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  const file = new Sqlite(path);
  // `full` syncs the log at each commit, so that an acknowledged move outlasts a power cut.
  file.exec(
    "pragma busy_timeout = 2000; pragma journal_mode = wal; pragma synchronous = full; pragma busy_timeout = 0",
  );
  return sqliteDialect(file, () => {
    try {
      // libsql leaves the log behind while a statement lives; after this the one file holds every game.
      file.exec("pragma wal_checkpoint(truncate)");
    } catch {
      // On a full disk the log stays, and the next start reads it.
    }
    file.close();
  });
}

/** To read a file's log, SQLite needs the log's index beside it, which it must not make there. */
function fileToRead(path: string): Dialect {
  const [hasLog, hasIndex] = [existsSync(`${path}-wal`), existsSync(`${path}-shm`)];
  if (!hasLog || hasIndex) {
    const file = new Sqlite(`${pathToFileURL(path)}?${hasLog ? "mode=ro" : "immutable=1"}`, { timeout: 2000 });
    return sqliteDialect(file, () => file.close());
  }
  const folder = mkdtempSync(join(tmpdir(), "minster-"));
  for (const ending of ["", "-wal"]) copyFileSync(path + ending, join(folder, `copy${ending}`));
  const copy = new Sqlite(join(folder, "copy"));
  return sqliteDialect(copy, () => {
    copy.close();
    rmSync(folder, { recursive: true });
  });
}

async function open(
  location: string,
  openFile: (path: string) => Dialect,
  prepare: (db: Database) => Promise<unknown>,
): Promise<Database> {
  let db: Database | undefined;
  try {
    if (!isPostgres(location) && location.includes("://"))
      throw new Error("a database URL must start with postgres://");
    db = new Kysely<Tables>({ dialect: isPostgres(location) ? postgresDialect(location) : openFile(location) });
    await prepare(db);
    return db;
  } catch (error) {
    await db?.destroy().catch(() => {});
    throw new DatabaseOpenError(location, error);
  }
}

/** SQL_ASCII stores the bytes that it is given, and so holds every name too. */
async function requireUnicode(db: Database): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const [{ server_encoding: encoding }] = rows;
  if (encoding === "UTF8" || encoding === "SQL_ASCII") return;
  throw new Error(`its encoding is ${encoding}, which cannot hold every name. Create it with ENCODING 'UTF8'`);
}

/** Brings its tables up to date. */
export function openDatabase(location: string, schemas?: readonly Schema[]): Promise<Database> {
  return open(location, fileToWrite, async (db) => {
    if (isPostgres(location)) await requireUnicode(db);
    await migrate(db, schemas);
    await describeOldGames(db);
  });
}

/** Changes nothing, and makes no file. `check` may throw to refuse it. */
export function openToRead(location: string, check: (db: Database) => Promise<unknown>): Promise<Database> {
  return open(location, fileToRead, check);
}
