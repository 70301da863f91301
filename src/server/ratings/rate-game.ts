// Rates a finished game, once however often it is asked to.
import { LEVEL_ELO } from "../../ai/levels.ts";
import { SETTLED_DEVIATION } from "../../protocol/players.ts";
import { type Pool, poolOf } from "../../protocol/pools.ts";
import { parseLevel } from "../../runner/seats.ts";
import type { Platform } from "../platform/subject.ts";
import { playerById } from "../players/players.ts";
import type { GameSummary } from "../rooms/summary.ts";
import type { Database } from "../storage/schema.ts";
import { afterRest, type Glicko, NEWCOMER, rate, restUntilAbove } from "./glicko.ts";

type Standing = Glicko & { games: number };

export async function standingOf(db: Database, player: string, pool: Pool): Promise<Standing> {
  const own = db.selectFrom("ratings").selectAll().where("player", "=", player).where("pool", "=", pool);
  const row = await own.executeTakeFirst();
  return row ? { ...afterRest(row, Date.now() - row.rated_at), games: row.games } : { ...NEWCOMER, games: 0 };
}

async function store(tx: Database, game: string, player: string, pool: Pool, before: Standing, after: Glicko) {
  const at = Date.now();
  const settledFor = restUntilAbove(after, SETTLED_DEVIATION);
  const next = { ...after, games: before.games + 1, rated_at: at, settled_until: settledFor ? at + settledFor : null };
  await tx
    .insertInto("rating_changes")
    .values({ game, player, pool, at, rating_was: before.rating, rating: after.rating })
    .execute();
  await tx
    .insertInto("ratings")
    .values({ player, pool, ...next })
    .onConflict((conflict) => conflict.columns(["player", "pool"]).doUpdateSet(next))
    .execute();
}

export async function rateGame({ transaction, topics }: Platform, game: GameSummary): Promise<void> {
  const { id, status, tag, seats } = game;
  const pool = poolOf(tag);
  if (!pool || status !== "finished") return;
  // One lock for a pool, as two of a player's games can reach two nodes at once.
  await transaction(async (tx) => {
    if (await tx.selectFrom("rating_changes").select("game").where("game", "=", id).executeTakeFirst()) return;
    const standings: Standing[] = [];
    for (const { owner = "", ...seat } of seats) {
      const level = parseLevel(seat.level);
      // A computer's strength is known, and does not change.
      const fixed = level && { rating: LEVEL_ELO[level], deviation: 0, volatility: 0, games: 0 };
      standings.push(fixed ?? (await standingOf(tx, owner, pool)));
    }
    for (const [seat, { owner, rank = 0 }] of seats.entries()) {
      if (!owner || !(await playerById(tx, owner))) continue;
      const score = (1 + Math.sign((seats[1 - seat].rank ?? 0) - rank)) / 2;
      await store(tx, id, owner, pool, standings[seat], rate(standings[seat], [{ rival: standings[1 - seat], score }]));
    }
  }, `ratings:${pool}`);
  topics.changed(`rated:${id}`);
}
