// What is shown of a player. Each query reads a bounded run of one index, however many games are stored.
import { sql } from "kysely";
import type { Leaderboard, Paged, PastGame, Profile, Ratings } from "../../protocol/players.ts";
import { POOL_NAMES, type Pool, poolOf } from "../../protocol/pools.ts";
import { parseLevel } from "../../runner/seats.ts";
import { gamesOf, UNPLAYED } from "../players/seats.ts";
import type { Database } from "../storage/schema.ts";
import { afterRest } from "./glicko.ts";

const GRAPH_POINTS = 100;
const HISTORY_PAGE = 15;
const LEADERS = 50;

export async function ratingsOf(db: Database, player: string): Promise<Ratings> {
  const rows = await db.selectFrom("ratings").selectAll().where("player", "=", player).execute();
  return Object.fromEntries(
    rows.map((row) => {
      const { rating, deviation } = afterRest(row, Date.now() - row.rated_at);
      return [row.pool, { rating, deviation, games: row.games }];
    }),
  );
}

export async function graphsOf(db: Database, player: string): Promise<Profile["graphs"]> {
  const graphs: Profile["graphs"] = {};
  for (const pool of POOL_NAMES) {
    const latest = await db
      .selectFrom("rating_changes")
      .select(["at", "rating", "rating_was"])
      .where("player", "=", player)
      .where("pool", "=", pool)
      .orderBy("at", "desc")
      .limit(GRAPH_POINTS)
      .execute();
    const points = latest.reverse().map(({ at, rating }) => ({ at, rating }));
    if (points.length > 0) graphs[pool] = [{ at: latest[0].at, rating: latest[0].rating_was }, ...points];
  }
  return graphs;
}

/** Who ranked higher in the finished games that both played. It reads the asker's games, and not the other's. */
export async function recordAgainst(db: Database, asker: string, other: string): Promise<Profile["record"]> {
  const games = db
    .selectFrom("game_seats as own")
    .select((query) => [
      "own.rank",
      query
        .selectFrom("game_seats as rival")
        .select("rival.rank")
        .whereRef("rival.game", "=", "own.game")
        // As an expression, this cannot lure the planner to the owners' index.
        .where(sql`rival.owner || ''`, "=", other)
        .limit(1)
        .as("rivalRank"),
    ])
    .where("own.owner", "=", asker)
    .where("own.status", "=", "finished");
  const leads = (await games.execute()).flatMap(({ rank, rivalRank }) => (rank && rivalRank ? rivalRank - rank : []));
  const count = (sign: number): number => leads.filter((lead) => Math.sign(lead) === sign).length;
  return { wins: count(1), draws: count(0), losses: count(-1) };
}

export async function historyOf(db: Database, player: string, after?: string): Promise<Paged<PastGame>> {
  const { games, next } = await gamesOf(db, player, { except: UNPLAYED, size: HISTORY_PAGE, after });
  if (games.length === 0) return { games: [] };
  const rows = await db
    .selectFrom("game_seats as seats")
    .leftJoin("rating_changes as change", (join) =>
      join.onRef("change.game", "=", "seats.game").onRef("change.player", "=", "seats.owner"),
    )
    .selectAll("seats")
    .select(["rating", "rating_was"])
    .where(
      "seats.game",
      "in",
      games.map(({ id }) => id),
    )
    .orderBy("seat")
    .execute();
  const past = games.map(({ id, status, madeAt }): PastGame => {
    const seats = rows.filter(({ game }) => game === id);
    const own = seats.find(({ owner }) => owner === player) ?? seats[0];
    return {
      id,
      status,
      at: own.finished_at ?? madeAt,
      pool: poolOf(own.tag),
      seat: own.seat,
      seats: seats.map(({ name, owner, level, score, rank, forfeit }) => ({
        name,
        owner: owner ?? undefined,
        level: parseLevel(level ?? undefined),
        score: score ?? undefined,
        rank: rank ?? undefined,
        forfeit: forfeit ?? undefined,
      })),
      ratingChange: own.rating && own.rating_was ? Math.round(own.rating) - Math.round(own.rating_was) : undefined,
    };
  });
  return { games: past, next };
}

export async function leaderboardOf(db: Database, pool: Pool): Promise<Leaderboard> {
  const now = Date.now();
  const rows = await db
    .selectFrom("ratings")
    .innerJoin("players", "players.id", "ratings.player")
    .select(["id", "name", "rating", "deviation", "volatility", "games", "rated_at"])
    .where("pool", "=", pool)
    .where("settled_until", ">", now)
    .where("spelling", "is not", null)
    .where("gone_at", "is", null)
    .orderBy("rating", "desc")
    .limit(LEADERS)
    .execute();
  return {
    players: rows.map(({ id, name, games, rated_at, ...glicko }) => {
      const { rating, deviation } = afterRest(glicko, now - rated_at);
      return { id, name, rating, deviation, games };
    }),
  };
}
