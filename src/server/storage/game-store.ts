// The queries on games, the same for SQLite and PostgreSQL.
import DataLoader from "dataloader";
import { CompiledQuery } from "kysely";
import type { GameSummary } from "../rooms/summary.ts";
import { outlineColumns, seatRows, writeOutlines } from "./outlines.ts";
import type { Database, Tables, Transaction } from "./schema.ts";
import { onPostgres, transact } from "./transactions.ts";

export type GameRow = Pick<Tables["games"], "id" | "revision" | "stamp" | "state" | "due">;

/** Which write of a game the caller knows. */
export type Version = Pick<GameRow, "revision" | "stamp">;

export interface GameWrite {
  row: GameRow;
  /** The stamp of the revision before. */
  parent: number;
  /** Given when the status or a seat has changed. */
  outline?: GameSummary;
  /** Fills the outbox, in the game's own transaction. */
  post?(tx: Transaction): Promise<void>;
}

export class GameStore {
  readonly #db: Database;
  readonly #channel: string | undefined;
  /** The writes that arrive in one round of the event loop share a statement, and so one sync of the disk. */
  readonly #writes = new DataLoader((writes: readonly GameWrite[]) => this.#writeAll(writes), {
    cache: false,
    maxBatchSize: 64,
    batchScheduleFn: setImmediate,
  });

  /** On `channel`, PostgreSQL tells every process of a write, as `ID REVISION STAMP`. */
  constructor(db: Database, channel?: string) {
    this.#db = db;
    this.#channel = channel;
  }

  /** The game, if it exists; with no state if it is as the caller knows it. It may be older, after a restore. */
  read(id: string, known?: Version): Promise<(Version & { state: string | null }) | undefined> {
    const { revision = -1, stamp = -1 } = known ?? {};
    return this.#db
      .selectFrom("games")
      .select((eb) => [
        "revision",
        "stamp",
        eb.case().when(eb.and({ revision, stamp })).then(null).else(eb.ref("state")).end().as("state"),
      ])
      .where("id", "=", id)
      .executeTakeFirst();
  }

  /** False if there is a game with this id already. */
  async insert(tx: Transaction, { row, outline, post }: GameWrite & { outline: GameSummary }): Promise<boolean> {
    const inserted = await tx
      .insertInto("games")
      .values({ ...row, ...outlineColumns(outline) })
      .onConflict((conflict) => conflict.doNothing())
      .returning("id")
      .execute();
    if (inserted.length === 0) return false;
    await tx.insertInto("game_seats").values(seatRows(outline)).execute();
    await post?.(tx);
    return true;
  }

  /**
   * Replaces the revision before this one, durably. False if another writer came first.
   * The caller waits for one write of a game before it makes the next.
   */
  write(write: GameWrite): Promise<boolean> {
    return this.#writes.load(write);
  }

  async hasDeadlines(): Promise<boolean> {
    const any = this.#db.selectFrom("games").select("due").where("due", "is not", null).orderBy("due").limit(1);
    return (await any.executeTakeFirst()) !== undefined;
  }

  /** The games that the sweep must look at, those that have waited longest first. */
  async overdue(uptime: number): Promise<string[]> {
    const rows = await this.#db.selectFrom("games").select("id").where("due", "<=", uptime).orderBy("due").execute();
    return rows.map(({ id }) => id);
  }

  async #writeAll(writes: readonly GameWrite[]): Promise<boolean[]> {
    if (!writes.some(({ outline, post }) => outline || post)) return this.#replace(this.#db, writes);
    return transact(this.#db, async (tx) => {
      const won = await this.#replace(tx, writes);
      const written = writes.filter((_, index) => won[index]);
      await writeOutlines(
        tx,
        written.flatMap(({ outline }) => outline ?? []),
      );
      for (const { post } of written) await post?.(tx);
      return won;
    });
  }

  /** Plain SQL, as this is the one statement of nearly every move. */
  async #replace(db: Database, writes: readonly GameWrite[]): Promise<boolean[]> {
    // In one order everywhere, so that two processes do not deadlock.
    const sorted = writes.toSorted((a, b) => (a.row.id < b.row.id ? -1 : 1));
    const rows = sorted.map(({ row, parent }) => [row.id, row.revision, row.stamp, parent, row.due, row.state]);
    const query = onPostgres(db)
      ? CompiledQuery.raw(REPLACE_ON_POSTGRES, [...rows[0].map((_, at) => rows.map((row) => row[at])), this.#channel])
      : CompiledQuery.raw(replaceOnSqlite(rows.length), rows.flat());
    const written = new Set((await db.executeQuery<{ id: string }>(query)).rows.map(({ id }) => id));
    return writes.map(({ row }) => written.has(row.id));
  }
}

const replaceWith = (rows: string): string => `
  with fresh (game, revision, stamp, parent, due, state) as (${rows})
  update games set revision = fresh.revision, stamp = fresh.stamp, due = fresh.due, state = fresh.state from fresh
  where games.id = fresh.game and games.revision = fresh.revision - 1 and games.stamp = fresh.parent
  returning id`;

const replaceOnSqlite = (count: number): string => replaceWith(`values ${Array(count).fill("(?, ?, ?, ?, ?, ?)")}`);

// The news is in the same statement, so that a process cannot die between a write and the news of it.
const REPLACE_ON_POSTGRES = `${replaceWith(
  "select * from unnest($1::text[], $2::int[], $3::int[], $4::int[], $5::float8[], $6::text[])",
)}, pg_notify($7, id || ' ' || games.revision || ' ' || games.stamp)`;
