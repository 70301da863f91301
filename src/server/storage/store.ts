// Every query that the server makes, the same for SQLite and PostgreSQL.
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

  constructor(db: Database, { notifies }: { notifies: boolean }) {
    this.#db = db;
    this.#notifies = notifies;
  }

  /** Stores a new game. One that already has this id stays as it is. */
  async insert(row: GameRow): Promise<void> {
    await this.#db
      .insertInto("games")
      .values(row)
      .onConflict((conflict) => conflict.column("id").doNothing())
      .execute()
      .catch(fail);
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

  /** Replaces the revision before this one, durably. False if another writer came first. */
  async replace({ id, revision, state, due }: GameRow): Promise<boolean> {
    const update = this.#db
      .updateTable("games")
      .set({ revision, state, due })
      .where("id", "=", id)
      .where("revision", "=", revision - 1);
    // In the same statement, so that a process cannot die between a write and the news of it.
    const query = this.#notifies
      ? update.returning(sql`pg_notify(${CHANGES_CHANNEL}, ${`${id} ${revision}`})`.as("notified"))
      : update;
    const { numAffectedRows } = await this.#db.executeQuery(query.compile()).catch(fail);
    return numAffectedRows === 1n;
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
}
