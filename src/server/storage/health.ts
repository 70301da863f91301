import { randomBytes, randomUUID } from "node:crypto";
import type { Database } from "./schema.ts";

/** More than any move needs, so that the probe fails before a move would. */
const PROBE_BYTES = 48 * 1024;
const LARGE_PROBE_EVERY_MS = 2000;

/** Whether the database takes writes. A full or read-only one still answers every question. */
export class Health {
  readonly #db: Database;
  #roomyAt = -Infinity;
  #probing: Promise<void> | undefined;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Throws unless it does. */
  check(): Promise<void> {
    this.#probing ??= this.#probe().finally(() => {
      this.#probing = undefined;
    });
    return this.#probing;
  }

  /** A write has failed. */
  doubt(): void {
    this.#roomyAt = -Infinity;
  }

  async #probe(): Promise<void> {
    const large = performance.now() - this.#roomyAt > LARGE_PROBE_EVERY_MS;
    const row = { id: randomUUID(), made_at: 0, sealed: randomBytes(large ? PROBE_BYTES : 0).toString("base64") };
    await this.#db.insertInto("answers").values(row).execute();
    await this.#db.deleteFrom("answers").where("id", "=", row.id).execute();
    if (large) this.#roomyAt = performance.now();
  }
}
