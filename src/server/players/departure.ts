// How a player goes. They are shut out in one transaction; a job then sees to their games, and can be run again.
import { eraseChat } from "../chat/tables.ts";
import { leaveEvents, withdrawFromEvents } from "../events/erasure.ts";
import { handOverEntries } from "../events/owners.ts";
import type { Platform } from "../platform/subject.ts";
import { rateGame } from "../ratings/rate-game.ts";
import type { Database } from "../storage/schema.ts";
import { eraseData } from "./data.ts";
import { playerById } from "./players.ts";
import { everyGameOf, gamesOf, UNPLAYED, unfinishedSeats } from "./seats.ts";
import { endSignIns } from "./sign-ins.ts";

export const SEE_OFF = "players.see-off";
/** For the operator, whose command cannot reach the sockets itself. */
export const HANG_UP = "players.hang-up";
export const EXPIRE_GUEST = "players.expire-guest";

/**
 * `closed` is the operator's doing, and keeps the name from being taken again. A guest who signs in is `merged`.
 * One who has `expired` may still be playing at an event's real tables.
 */
export type Departure = { how: "deleted" | "expired" | "closed" } | { how: "merged"; heir: string };

const NO_NAME = "Anonymous";
/** How long the job leaves the work to the request that is doing it. */
const HEAD_START_MS = 30_000;
const GAMES_AT_ONCE = 32;

export async function shutOut(tx: Database, player: string): Promise<void> {
  await tx.updateTable("players").set({ gone_at: Date.now() }).where("id", "=", player).execute();
  await endSignIns(tx, player);
}

/** The caller follows it with `seeOff`. */
export async function depart({ jobs }: Platform, tx: Database, player: string, departure: Departure): Promise<void> {
  await shutOut(tx, player);
  await jobs.schedule(tx, SEE_OFF, player, Date.now() + HEAD_START_MS, departure);
}

async function leaveGames(platform: Platform, player: string): Promise<void> {
  const { db, games } = platform;
  for (const { id, seat } of await unfinishedSeats(db, player)) {
    await games.callOff(id, { reason: "cancelled", seat }, { onlyWaiting: true });
    await games.forfeit(id, seat, "resigned");
    // Now, while the rating that the rival has beaten is still there.
    await rateGame(platform, await games.summary(id));
  }
}

async function handOverGames({ db, games }: Platform, player: string, heir?: string): Promise<void> {
  const handOver = (id: string) => games.reassign(id, player, heir ? { owner: heir } : { name: NO_NAME });
  const ids = await everyGameOf(db, player);
  while (ids.length > 0) await Promise.all(ids.splice(0, GAMES_AT_ONCE).map(handOver));
}

export async function seeOff(platform: Platform, player: string, departure: Departure): Promise<void> {
  const { db, topics, transaction } = platform;
  topics.disconnect(player);
  // Before the games, since a resignation can pair an event's next round.
  if (departure.how === "deleted") await leaveEvents(platform, player, NO_NAME);
  if (departure.how === "closed") await withdrawFromEvents(platform, player);
  if (departure.how === "merged") await handOverEntries(db, player, departure.heir);
  else await leaveGames(platform, player);
  if (departure.how === "closed") return eraseChat(db, player);
  await handOverGames(platform, player, departure.how === "merged" ? departure.heir : undefined);
  await transaction((tx) => eraseData(tx, player));
}

export function scheduleExpiry({ jobs, limits }: Platform, tx: Database, guest: string): Promise<void> {
  return jobs.schedule(tx, EXPIRE_GUEST, guest, Date.now() + limits["guest-days"] * 86_400_000);
}

/** A guest who has played stays for good. One who still comes by, or waits at a table, is looked at again later. */
export async function expireGuest(platform: Platform, id: string): Promise<void> {
  const { db, limits } = platform;
  const player = await playerById(db, id);
  const played = await gamesOf(db, id, { except: UNPLAYED, size: 1 });
  if (!player || player.spelling !== null || played.games.length > 0) return;
  const lately = Date.now() - limits["guest-days"] * 86_400_000;
  const visits = db.selectFrom("sign_ins").select("id").where("player", "=", id).where("seen_at", ">", lately);
  if ((await visits.executeTakeFirst()) || (await unfinishedSeats(db, id)).length > 0) {
    return scheduleExpiry(platform, db, id);
  }
  await seeOff(platform, id, { how: "expired" });
}
