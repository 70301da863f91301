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
  /** A computer of this process has the move in hand. A long queue of those must not keep a clock waiting. */
  isInHand(id: string): boolean;
  /** The database works again, after clocks have stood still. */
  onRecovery(): void;
}

async function sweepOnce({ store, uptime, attend, isInHand, log }: SweepParts): Promise<void> {
  // With no deadline anywhere, downtime can cost nobody anything, and the disk may rest.
  if (!(await store.hasDeadlines())) return;
  const overdue = (await store.overdue(await uptime.beat())).filter((id) => !isInHand(id)).slice(0, GAMES_PER_ROUND);
  await Promise.all(
    overdue.map((id) => attend(id).catch((err) => log.error({ err, game: id }, "cannot attend to a game"))),
  );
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
