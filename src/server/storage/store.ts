// Every query that the server makes, the same for SQLite and PostgreSQL.
import DataLoader from "dataloader";
import { sql } from "kysely";
import type { Database, Tables } from "./schema.ts";

export type GameRow = Tables["games"];

/** The channel on which PostgreSQL tells every process of a write, as `ID REVISION`. */
export const CHANGES_CHANNEL = "minster_changes";

/** The database refused or did not answer. A write may or may not have happened. */
export class StorageError extends Error {
  constructor(cause: unknown) {
    super("The database is not available", { cause });
  }
}

function fail(cause: unknown): never {
  throw new StorageError(cause);
}

export class Store {
  readonly #db: Database;
  readonly #notifies: boolean;
  /** The writes that arrive in one round of the event loop share a statement, and so one sync of the disk. */
  readonly #writes = new DataLoader((rows: readonly GameRow[]) => this.#writeAll(rows), {
    cache: false,
    maxBatchSize: 64,
    batchScheduleFn: setImmediate,
  });

  constructor(db: Database, { notifies }: { notifies: boolean }) {
    this.#db = db;
    this.#notifies = notifies;
  }

  /** The game, if it exists and has been written since the revision that the caller knows. */
  read(id: string, knownRevision = 0): Promise<GameRow | undefined> {
    return this.#db
      .selectFrom("games")
      .selectAll()
      .where("id", "=", id)
      .where("revision", ">", knownRevision)
      .executeTakeFirst()
      .catch(fail);
  }

  /**
   * Stores a new game, or replaces the revision before this one, durably. False if another writer came first.
   * The caller waits for one write of a game before it makes the next.
   */
  write(row: GameRow): Promise<boolean> {
    return this.#writes.load(row);
  }

  /** The games that the sweep must look at soonest. */
  soonestDue(limit: number): Promise<{ id: string; due: number }[]> {
    return this.#db
      .selectFrom("games")
      .select(["id", "due"])
      .where("due", "is not", null)
      .$narrowType<{ due: number }>()
      .orderBy("due")
      .limit(limit)
      .execute()
      .catch(fail);
  }

  /** Writes a heartbeat and gives the uptime, which grows by the time since the last beat unless that is too long. */
  async beat(wallTime: number, longestGap: number): Promise<number> {
    const gap = sql<number>`${wallTime} - beat_at`;
    const [{ elapsed }] = await this.#db
      .updateTable("uptime")
      .set({
        elapsed: sql`elapsed + case when abs(${gap}) <= ${longestGap} then ${gap} else 0 end`,
        beat_at: wallTime,
      })
      .returning("elapsed")
      .execute()
      .catch(fail);
    return elapsed;
  }

  /** Throws unless the database answers. */
  async check(): Promise<void> {
    await this.#db.selectFrom("uptime").select("elapsed").execute().catch(fail);
  }

  async #writeAll(rows: readonly GameRow[]): Promise<boolean[]> {
    const notify = sql`pg_notify(${CHANGES_CHANNEL}, id || ' ' || revision)`;
    const written = await this.#db
      .insertInto("games")
      // In one order everywhere, so that two processes cannot deadlock.
      .values(rows.toSorted((a, b) => (a.id < b.id ? -1 : 1)))
      .onConflict((conflict) =>
        conflict
          .column("id")
          .doUpdateSet({ revision: sql`excluded.revision`, state: sql`excluded.state`, due: sql`excluded.due` })
          .where("games.revision", "=", sql<number>`excluded.revision - 1`),
      )
      .returning("id")
      // In the same statement, so that a process cannot die between a write and the news of it.
      .$if(this.#notifies, (query) => query.returning(notify.as("notified")))
      .execute()
      .catch(fail);
    return rows.map((row) => written.some(({ id }) => id === row.id));
  }
}
