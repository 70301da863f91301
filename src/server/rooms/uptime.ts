// The time that game clocks run on. It stands still while no process writes a heartbeat, so that
// downtime is charged to nobody and no stored deadline ever needs moving.
import { sql } from "kysely";
import type { Database, Transaction } from "../storage/schema.ts";

/** A longer silence between two heartbeats is downtime. */
const LONGEST_GAP_MS = 1500;

/** The uptime grows by the time since the last beat, unless that is too long. */
function uptimeAt(wallTime: number) {
  const gap = sql`${wallTime} - beat_at`;
  return sql<number>`elapsed + case when abs(${gap}) <= ${LONGEST_GAP_MS} then ${gap} else 0 end`;
}

export class Uptime {
  readonly #db: Database;
  #last = { uptime: 0, wallTime: 0 };
  #beating: Promise<number> | undefined;

  constructor(db: Database) {
    this.#db = db;
  }

  /** In milliseconds. Inside a transaction it only reads, so as not to hold up the heartbeat. */
  async now(tx?: Transaction): Promise<number> {
    const sinceBeat = Date.now() - this.#last.wallTime;
    if (Math.abs(sinceBeat) <= LONGEST_GAP_MS) return this.#last.uptime + sinceBeat;
    if (!tx) return this.beat();
    return (await tx.selectFrom("uptime").select(uptimeAt(Date.now()).as("now")).executeTakeFirstOrThrow()).now;
  }

  /** The time as last known, for showing a game while the database takes no writes. */
  get lastKnown(): number {
    return this.#last.uptime;
  }

  beat(wallTime = Date.now()): Promise<number> {
    this.#beating ??= this.#write(wallTime).finally(() => {
      this.#beating = undefined;
    });
    return this.#beating;
  }

  async #write(wallTime: number): Promise<number> {
    const beat = this.#db.updateTable("uptime").set({ elapsed: uptimeAt(wallTime), beat_at: wallTime });
    this.#last = { uptime: (await beat.returning("elapsed").executeTakeFirstOrThrow()).elapsed, wallTime };
    return this.#last.uptime;
  }
}
