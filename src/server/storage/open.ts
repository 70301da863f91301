// Opens a SQLite file or a PostgreSQL database, and brings its tables up to date.
import { mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Dialect, Kysely, PostgresDialect, SqliteDialect, type SqliteStatement } from "kysely";
import Sqlite from "libsql";
import { LRUCache } from "lru-cache";
import pg from "pg";
import { type Database, migrate, type Tables } from "./schema.ts";

export function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** A location fit to be shown: a whole path, or a URL without its password and parameters. */
export function describeLocation(location: string): string {
  if (location === ":memory:") return "memory only";
  return location.includes("://") ? location.replace(/\/\/.*@/, "//").replace(/\?.*/, "") : resolve(location);
}

/** A database that does not answer must refuse a move soon, not hold it for ever. */
export function postgresSettings(url: string): pg.ClientConfig {
  return { connectionString: url, connectionTimeoutMillis: 5000, query_timeout: 10_000, keepAlive: true };
}

function postgresDialect(url: string): Dialect {
  // The lifetime rids the pool of connections that hang without ever failing.
  const pool = new pg.Pool({ ...postgresSettings(url), maxLifetimeSeconds: 60 });
  // A broken connection fails the query that uses it, and the pool replaces it. Unheard, it would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return new PostgresDialect({ pool });
}

function sqliteDialect(path: string): Dialect {
  if (path.includes("://")) throw new Error("a database URL must start with postgres://");
  mkdirSync(dirname(path), { recursive: true });
  const file = new Sqlite(path);
  // `full` syncs the log at each commit, so that an acknowledged move outlasts a power cut.
  file.exec("pragma busy_timeout = 2000; pragma journal_mode = wal; pragma synchronous = full");
  const statements = new LRUCache<string, SqliteStatement>({
    max: 100,
    memoMethod: (sql) => file.prepare(sql) as SqliteStatement,
  });
  return new SqliteDialect({
    database: {
      prepare: (sql) => statements.memo(sql),
      close() {
        // libsql leaves the log behind while a statement lives; after this the one file holds every game.
        file.exec("pragma wal_checkpoint(truncate)");
        file.close();
      },
    },
  });
}

export class DatabaseOpenError extends Error {
  constructor(location: string, cause: unknown) {
    const { message, code } = cause as NodeJS.ErrnoException;
    super(`Cannot open the database ${describeLocation(location)}: ${message || code}.`, { cause });
  }
}

export async function openDatabase(location: string): Promise<Database> {
  let db: Database | undefined;
  try {
    db = new Kysely<Tables>({ dialect: isPostgres(location) ? postgresDialect(location) : sqliteDialect(location) });
    await migrate(db);
    return db;
  } catch (error) {
    await db?.destroy().catch(() => {});
    throw new DatabaseOpenError(location, error);
  }
}
