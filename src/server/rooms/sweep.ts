// The heartbeat, and the round of games that need attention: a clock has run out, or a computer is
// to move and the process that was thinking may be gone. Every process runs it.
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { GameStore } from "../storage/game-store.ts";
import type { Uptime } from "./uptime.ts";

const PAUSE_MS = 500;
const GAMES_PER_ROUND = 200;

interface SweepParts {
  store: GameStore;
  uptime: Uptime;
  log: Logger;
  attend(id: string): Promise<void>;
  /** The database works again, after clocks have stood still. */
  onRecovery(): void;
}

async function sweepOnce({ store, uptime, attend, log }: SweepParts): Promise<void> {
  const soonest = await store.soonestDue(GAMES_PER_ROUND);
  // With no deadline anywhere, downtime can cost nobody anything, and the disk may rest.
  if (soonest.length === 0) return;
  const now = await uptime.beat();
  const attending = soonest
    .filter(({ due }) => due <= now)
    .map(({ id }) => attend(id).catch((err) => log.error({ err, game: id }, "cannot attend to a game")));
  await Promise.all(attending);
}

/** Runs until the signal aborts. */
export async function sweep(parts: SweepParts, signal: AbortSignal): Promise<void> {
  let failing = false;
  while (!signal.aborted) {
    try {
      await sweepOnce(parts);
      if (failing) {
        parts.log.info("the database is back");
        parts.onRecovery();
      }
      failing = false;
    } catch (err) {
      if (!failing) parts.log.error({ err }, "the database is not available: clocks stand still");
      failing = true;
    }
    await sleep(PAUSE_MS, undefined, { signal }).catch(() => {});
  }
}
