// The seats that a player holds.
import { sql } from "kysely";
import { z } from "zod";
import type { GameStatus } from "../../protocol/games.ts";
import type { OwnSeats, Paged } from "../../protocol/players.ts";
import { poolOf } from "../../protocol/pools.ts";
import type { Platform } from "../platform/subject.ts";
import { type GameSummary, isReseated } from "../rooms/summary.ts";
import type { Database } from "../storage/schema.ts";

/** A page ends with its last game's time and id. */
export const pageQuery = z.object({
  after: z
    .string()
    .regex(/^\d{1,15}-[a-z0-9]{1,40}$/, "expected the `next` of the page before")
    .optional(),
});

export const UNPLAYED: readonly GameStatus[] = ["waiting", "called-off"];

interface PageQuery {
  /** Not the statuses to list, which would lure the planner to their index. */
  except: readonly GameStatus[];
  size: number;
  after?: string;
}

export async function unfinishedSeats(db: Database, player: string): Promise<OwnSeats["seats"]> {
  const rows = await db
    .selectFrom("game_seats")
    .select(["game", "seat", "tag"])
    .where("owner", "=", player)
    .where("status", "in", ["waiting", "running"])
    .execute();
  return rows.map(({ game, seat, tag }) => ({ id: game, seat, rated: poolOf(tag) !== undefined }));
}

/** Newest first. A page is found by the index alone, however many come before it. */
export async function gamesOf(
  db: Database,
  player: string,
  { except, size, after }: PageQuery,
): Promise<Paged<{ id: string; status: GameStatus; madeAt: number }>> {
  const [time, id] = after?.split("-") ?? [];
  const rows = await db
    .selectFrom("game_seats")
    .select(["game as id", "status", "made_at as madeAt"])
    .distinct()
    .where("owner", "=", player)
    .$if(except.length > 0, (query) => query.where("status", "not in", except))
    .$if(after !== undefined, (query) => query.where(sql<boolean>`(made_at, game) < (${Number(time)}, ${id})`))
    .orderBy("made_at", "desc")
    .orderBy("game", "desc")
    .limit(size + 1)
    .execute();
  const games = rows.slice(0, size);
  return { games, next: rows.length > size ? `${games[size - 1].madeAt}-${games[size - 1].id}` : undefined };
}

export async function everyGameOf(db: Database, player: string): Promise<string[]> {
  const seats = db.selectFrom("game_seats").select("game").distinct().where("owner", "=", player);
  return (await seats.execute()).map(({ game }) => game);
}

/** Calls back when a game with a player in it is made, gains or loses a person, starts or ends; never for a move. */
export function onSeatsChange({ games }: Platform, hear: (game: GameSummary, players: string[]) => void): void {
  games.onChange((game, before) => {
    if (before && !isReseated(before, game)) return;
    const players = [...game.seats, ...(before?.seats ?? [])].flatMap(({ owner }) => owner ?? []);
    if (players.length > 0) hear(game, [...new Set(players)]);
  });
}
