// The seeks for a rated game. Whatever pairs or ends one holds the lock `PAIRING`, on every node.
import type { Seek } from "../../protocol/lobby.ts";
import type { Pool } from "../../protocol/pools.ts";
import type { Platform } from "../platform/subject.ts";
import { newGameId } from "../rooms/secrets.ts";
import type { Database } from "../storage/schema.ts";
import { reject } from "./rejections.ts";
import type { SeekRow } from "./tables.ts";

export const PAIRING = "pairing";

export function lifeOf({ limits }: Platform): number {
  return limits["seek-seconds"] * 1000;
}

export function waitingSeeks(db: Database) {
  return db.selectFrom("seeks").where("game", "is", null).where("alive_until", ">", Date.now());
}

export function asSeek({ id, game, seat }: SeekRow): Seek {
  return { id, game: game === null || seat === null ? undefined : { id: game, seat } };
}

export function findSeek(db: Database, id: string): Promise<SeekRow | undefined> {
  return db
    .selectFrom("seeks")
    .selectAll()
    .where("id", "=", id)
    .where("alive_until", ">", Date.now())
    .executeTakeFirst();
}

export async function ownSeek(db: Database, id: string, player: string): Promise<SeekRow> {
  const seek = await findSeek(db, id);
  if (!seek) throw reject("no-such-seek");
  if (seek.player !== player) throw reject("not-your-seek");
  return seek;
}

export async function keepAlive(platform: Platform, db: Database, ids: readonly string[]): Promise<void> {
  await db
    .updateTable("seeks")
    .set({ alive_until: Date.now() + lifeOf(platform), away: 0 })
    .where("id", "in", ids)
    .where("game", "is", null)
    .where("alive_until", ">", Date.now())
    .execute();
}

/** A player has one place in a pool's queue: asking again gives the seek that is there. */
export async function addSeek(platform: Platform, tx: Database, player: string, pool: Pool): Promise<string> {
  const own = waitingSeeks(tx).select("id").where("player", "=", player).where("pool", "=", pool);
  const known = await own.executeTakeFirst();
  if (known) {
    await keepAlive(platform, tx, [known.id]);
    return known.id;
  }
  const id = newGameId();
  const now = Date.now();
  await tx
    .insertInto("seeks")
    .values({ id, player, pool, made_at: now, alive_until: now + lifeOf(platform), away: 0 })
    .execute();
  return id;
}
