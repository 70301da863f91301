// Nobody should sit out a whole clock for a rival who never came.
import type { Platform } from "../platform/subject.ts";
import type { Database } from "../storage/schema.ts";

export const FIRST_MOVE = "lobby.first-move";

const patienceOf = ({ limits }: Platform): number => limits["first-move-seconds"] * 1000;

export function watchFirstMoves(platform: Platform, db: Database, game: string, inMs = patienceOf(platform)) {
  return platform.jobs.schedule(db, FIRST_MOVE, game, Date.now() + inMs);
}

/** Calls a pool's game off if its mover has let the time for a first move pass. */
export async function checkFirstMove(platform: Platform, id: string): Promise<void> {
  const { record, toMove, clock } = await platform.games.view(id);
  const laid = record.moves.filter((move) => move.startsWith("place ")).length;
  if (toMove === null || laid >= record.players.length || !clock || !("minutes" in clock.control)) return;
  const spent = toMove < laid ? 0 : clock.control.minutes * 60_000 - clock.remainingMs[toMove];
  if (spent < patienceOf(platform)) return watchFirstMoves(platform, platform.db, id, patienceOf(platform) - spent);
  await platform.games.callOff(id, { reason: "absent", seat: toMove });
}
