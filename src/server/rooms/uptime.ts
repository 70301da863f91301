// The time that game clocks run on. It stands still while no process writes a heartbeat, so that
// downtime is charged to nobody and no stored deadline ever needs moving.
import type { Store } from "../storage/store.ts";

/** A longer silence between two heartbeats is downtime. */
const LONGEST_GAP_MS = 1500;

export class Uptime {
  readonly #store: Store;
  #last = { uptime: 0, wallTime: 0 };
  #beating: Promise<number> | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  /** In milliseconds. */
  async now(): Promise<number> {
    const sinceBeat = Date.now() - this.#last.wallTime;
    return Math.abs(sinceBeat) <= LONGEST_GAP_MS ? this.#last.uptime + sinceBeat : this.beat();
  }

  /** The time as last known, for showing a game while the database takes no writes. */
  get lastKnown(): number {
    return this.#last.uptime;
  }

  beat(): Promise<number> {
    this.#beating ??= this.#write().finally(() => {
      this.#beating = undefined;
    });
    return this.#beating;
  }

  async #write(): Promise<number> {
    const wallTime = Date.now();
    this.#last = { uptime: await this.#store.beat(wallTime, LONGEST_GAP_MS), wallTime };
    return this.#last.uptime;
  }
}
