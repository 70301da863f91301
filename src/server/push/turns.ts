// In a game over days, the mover is told of their turn, and again when a quarter of their time is left.
import type { Platform } from "../platform/subject.ts";
import type { GameSummary } from "../rooms/summary.ts";
import { tell } from "./notices.ts";

export const REMIND = "push.remind";

const LAST_SHARE = 0.25;

/** The player to move in a game over days, and how long it is until their reminder. */
export function slowMover({ toMove, seats, clock, remainingMs = 0 }: GameSummary) {
  const player = toMove === undefined ? undefined : seats[toMove].owner;
  if (!player || !clock || !("daysPerTurn" in clock)) return undefined;
  const names = seats.filter((_, seat) => seat !== toMove).map(({ name }) => name);
  return { player, names, remindInMs: remainingMs - LAST_SHARE * clock.daysPerTurn * 86_400_000 };
}

export async function tellOfTurn(platform: Platform, news: GameSummary): Promise<void> {
  const { db, games, jobs } = platform;
  const now = await games.summary(news.id);
  const mover = slowMover(now);
  // News can come late.
  if (!mover || now.toMove !== news.toMove) return;
  await tell(platform, db, mover.player, { kind: "turn", game: news.id, names: mover.names });
  await jobs.schedule(db, REMIND, news.id, Date.now() + mover.remindInMs);
}

export async function remind(platform: Platform, game: string): Promise<void> {
  const { db, games, jobs } = platform;
  const mover = slowMover(await games.summary(game));
  if (!mover) return;
  // Clocks stand still while the server is down.
  if (mover.remindInMs > 0) return jobs.schedule(db, REMIND, game, Date.now() + mover.remindInMs);
  await tell(platform, db, mover.player, { kind: "deadline", game, names: mover.names });
}
