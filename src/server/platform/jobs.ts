// Things to do at some time. They are rows, so they outlast a crash; every process works on them, one each at a time.
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { newStamp } from "../rooms/secrets.ts";
import { StorageError } from "../storage/errors.ts";
import type { Database, Tables } from "../storage/schema.ts";
import { afterCommit } from "../storage/transactions.ts";

export interface Job {
  /** Runs by itself, at the start and then with this many milliseconds between. */
  every?: number;
  /** At least once: again if it throws, or if its process dies. */
  run(key: string, payload: unknown): Promise<unknown>;
}

type Row = Tables["jobs"];

const PAUSE_MS = 500;
/** A job whose process has not been heard of for this long is taken for lost. */
const LEASE_MS = 5000;
const LONGEST_RETRY_MS = 600_000;
const JOBS_AT_ONCE = 32;

export class Jobs {
  readonly #db: Database;
  readonly #log: Logger;
  readonly #kinds = new Map<string, Job>();
  readonly #running = new Map<string, Promise<void>>();
  #alarm = new AbortController();
  #stopped = false;
  #working: Promise<void> | undefined;

  constructor(db: Database, log: Logger) {
    this.#db = db;
    this.#log = log;
  }

  define(kind: string, job: Job): void {
    if (this.#kinds.has(kind)) throw new Error(`Two jobs are called "${kind}".`);
    this.#kinds.set(kind, job);
  }

  /** Replaces the job of this kind and key, if there is one. `due` is in milliseconds since 1970. */
  async schedule(db: Database, kind: string, key: string, due: number, payload?: unknown): Promise<void> {
    const fresh = { due, payload: JSON.stringify(payload) ?? null, stamp: newStamp(), attempts: 0 };
    await db
      .insertInto("jobs")
      .values({ kind, key, ...fresh })
      .onConflict((conflict) => conflict.columns(["kind", "key"]).doUpdateSet(fresh))
      .execute();
    if (due <= Date.now()) afterCommit(db, () => this.#alarm.abort());
  }

  async cancel(db: Database, kind: string, key: string): Promise<void> {
    await db.deleteFrom("jobs").where("kind", "=", kind).where("key", "=", key).execute();
  }

  start(): void {
    this.#working = this.#work();
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#alarm.abort();
    await this.#working;
    await Promise.all(this.#running.values());
  }

  async #work(): Promise<void> {
    for (let seeded = false; !this.#stopped; ) {
      this.#alarm = new AbortController();
      const { signal } = this.#alarm;
      try {
        if (!seeded) await this.#seed();
        seeded = true;
        await this.#takeDue();
      } catch (err) {
        // The sweep reports an outage.
        if (!(err instanceof StorageError)) this.#log.error({ err }, "cannot look for jobs");
      }
      await sleep(PAUSE_MS, undefined, { signal }).catch(() => {});
    }
  }

  async #seed(): Promise<void> {
    for (const [kind, { every }] of this.#kinds) if (every) await this.schedule(this.#db, kind, "", Date.now());
  }

  async #takeDue(): Promise<void> {
    const room = JOBS_AT_ONCE - this.#running.size;
    if (room === 0 || this.#kinds.size === 0) return;
    const now = Date.now();
    const due = this.#db
      .selectFrom("jobs")
      .select(["kind", "key"])
      .where("due", "<=", now)
      .where("kind", "in", [...this.#kinds.keys()])
      .orderBy("due")
      .limit(room);
    // With nothing to do, the disk may rest.
    if (!(await due.executeTakeFirst())) return;
    const taken = await this.#db
      .updateTable("jobs")
      .set((eb) => ({ due: now + LEASE_MS, stamp: newStamp(), attempts: eb("attempts", "+", 1) }))
      .where((eb) => eb(eb.refTuple("kind", "key"), "in", due.$asTuple("kind", "key")))
      .where("due", "<=", now)
      .returningAll()
      .execute();
    for (const row of taken) this.#begin(row, taken.length === room);
  }

  /** A job that is scheduled again while it runs waits for that run to end. */
  #begin(row: Row, moreAreDue: boolean): void {
    const name = `${row.kind} ${row.key}`;
    const running = (this.#running.get(name) ?? Promise.resolve())
      .then(() => this.#run(row))
      .catch((err) => this.#log.debug({ err, job: row.kind }, "a job stays for another try"))
      .finally(() => {
        if (this.#running.get(name) === running) this.#running.delete(name);
        if (moreAreDue && this.#running.size <= JOBS_AT_ONCE / 2) this.#alarm.abort();
      });
    this.#running.set(name, running);
  }

  async #run({ kind, key, payload, stamp, attempts }: Row): Promise<void> {
    const job = this.#kinds.get(kind) as Job;
    const update = this.#db.updateTable("jobs").where((eb) => eb.and({ kind, key, stamp }));
    const again = (ms: number, attempts: number) => update.set({ due: Date.now() + ms, stamp: newStamp(), attempts });
    // A renewal that fails costs no more than a second run.
    const renew = () =>
      update
        .set({ due: Date.now() + LEASE_MS })
        .execute()
        .catch(() => {});
    const renewing = setInterval(renew, LEASE_MS / 3);
    try {
      await job.run(key, payload === null ? undefined : JSON.parse(payload));
    } catch (err) {
      if (err instanceof StorageError) throw err;
      this.#log.error({ err, job: kind, key }, "a job failed");
      await again(Math.min(500 * 2 ** attempts, LONGEST_RETRY_MS), attempts).execute();
      return;
    } finally {
      clearInterval(renewing);
    }
    const remove = this.#db.deleteFrom("jobs").where((eb) => eb.and({ kind, key, stamp }));
    await (job.every && key === "" ? again(job.every, 0) : remove).execute();
  }
}
