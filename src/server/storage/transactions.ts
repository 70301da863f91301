// Transactions, with a lock by name and things to do once they are safely stored.
import { PostgresAdapter, sql } from "kysely";
import type { Database, Transaction } from "./schema.ts";

/** Transactions with the same `lock` run one after another, in all processes. Inside, use nothing but `tx`. */
export type Transact = <T>(run: (tx: Transaction) => Promise<T>, lock?: string) => Promise<T>;

const followers = new WeakMap<Database, (() => void)[]>();

export function onPostgres(db: Database): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

/** SQLite needs none, as it has one writer at a time. */
export async function takeLock(tx: Transaction, name: string): Promise<void> {
  if (onPostgres(tx)) await sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`.execute(tx);
}

export async function transact<T>(db: Database, run: (tx: Transaction) => Promise<T>, lock?: string): Promise<T> {
  const tasks: (() => void)[] = [];
  const result = await db.transaction().execute(async (tx) => {
    followers.set(tx, tasks);
    if (lock !== undefined) await takeLock(tx, lock);
    return run(tx);
  });
  for (const task of tasks) task();
  return result;
}

/** Outside a transaction, that is now. */
export function afterCommit(db: Database, task: () => void): void {
  const tasks = followers.get(db);
  if (tasks) tasks.push(task);
  else task();
}
