// Kysely on libsql. libsql does not reset a prepared statement that has met a lock, and while one is left like that,
// later writes succeed without being committed. So every write first takes the lock with `exec`, which leaves nothing
// behind, and ends with a commit of its own.
import { setTimeout as sleep } from "node:timers/promises";
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import type Sqlite from "libsql";
import { LRUCache } from "lru-cache";
import { StorageError } from "./errors.ts";

/** SQLite's own wait for a lock would stop the event loop, and with it every reader. */
const LOCK_WAIT_MS = 2000;
const LOCK_RETRY_MS = 10;

const codeOf = (error: unknown): string => (error as { code?: string }).code ?? "";

/** A fault of the query is thrown as it is. */
function classify(error: unknown): unknown {
  return /^SQLITE_(ERROR|CONSTRAINT)/.test(codeOf(error)) ? error : new StorageError(error);
}

/** The one connection to the file, and whose transaction is open on it. */
class SharedFile {
  readonly file: Sqlite.Database;
  readonly #statements = new LRUCache<string, Sqlite.Statement>({
    max: 500,
    memoMethod: (sql) => this.file.prepare(sql),
  });
  #open: { session: Session; ended: Promise<void>; end(): void } | undefined;

  constructor(file: Sqlite.Database) {
    this.file = file;
  }

  isHeldBy(session: Session): boolean {
    return this.#open?.session === session;
  }

  /** Runs `task` at a moment when no transaction is open. */
  async whenFree<T>(task: () => T): Promise<T> {
    while (this.#open) await this.#open.ended;
    return task();
  }

  /** Runs `task` at the moment when a transaction has begun. */
  async begin<T>(mode: "immediate" | "deferred", task: () => T): Promise<T> {
    const patienceEnds = performance.now() + LOCK_WAIT_MS;
    for (;;) {
      while (this.#open) await this.#open.ended;
      if (!this.file.open) throw new StorageError(new Error("the database is closed"));
      try {
        this.file.exec(`begin ${mode}`);
        break;
      } catch (error) {
        if (!codeOf(error).startsWith("SQLITE_BUSY") || performance.now() > patienceEnds) throw new StorageError(error);
      }
      await sleep(LOCK_RETRY_MS);
    }
    return task();
  }

  hold(session: Session): void {
    let end = (): void => {};
    const ended = new Promise<void>((resolve) => {
      end = resolve;
    });
    this.#open = { session, ended, end };
  }

  commit(): void {
    try {
      this.file.exec("commit");
    } catch (error) {
      throw classify(error);
    }
  }

  /** Rolls back whatever is not committed, and lets the next one in. */
  release(): void {
    try {
      if (this.file.inTransaction) this.file.exec("rollback");
    } finally {
      this.#open?.end();
      this.#open = undefined;
    }
  }

  run<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    try {
      const statement = this.#statements.memo(sql);
      if (statement.reader) return { rows: statement.all(parameters) as Row[] };
      return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    } catch (error) {
      this.#statements.delete(sql);
      throw classify(error);
    }
  }
}

class Session implements DatabaseConnection {
  readonly #shared: SharedFile;

  constructor(shared: SharedFile) {
    this.#shared = shared;
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const shared = this.#shared;
    if (shared.isHeldBy(this)) {
      if (!shared.file.inTransaction) throw new StorageError(new Error("the transaction was rolled back"));
      return shared.run(query);
    }
    const onlyReads = query.query.kind === "SelectQueryNode" || /^\s*(select|pragma|explain)\b/i.test(query.sql);
    if (onlyReads) return shared.whenFree(() => shared.run(query));
    return shared.begin("immediate", () => {
      try {
        const result = shared.run<Row>(query);
        shared.commit();
        return result;
      } finally {
        shared.release();
      }
    });
  }

  streamQuery(): never {
    throw new Error("Queries are paged, not streamed.");
  }
}

function driverOf(shared: SharedFile, close: () => void): Driver {
  return {
    init: async () => {},
    acquireConnection: async () => new Session(shared),
    releaseConnection: async () => {},
    beginTransaction: (session: Session, { accessMode }) =>
      shared.begin(accessMode === "read only" ? "deferred" : "immediate", () => shared.hold(session)),
    async commitTransaction() {
      shared.commit();
      shared.release();
    },
    rollbackTransaction: async () => shared.release(),
    destroy: () => shared.whenFree(close),
  };
}

export function sqliteDialect(file: Sqlite.Database, close: () => void): Dialect {
  return {
    createDriver: () => driverOf(new SharedFile(file), close),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
