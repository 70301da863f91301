// What the lobby shows. A game is listed only if it is rated or its host has offered it to anybody.
import type { GameStatus, GameView } from "../../protocol/games.ts";
import type { Challenges, ListedGame, Lobby, Offers, Table } from "../../protocol/lobby.ts";
import { POOL_NAMES, type Pool, poolOf, tagOf } from "../../protocol/pools.ts";
import { parseLevel } from "../../runner/seats.ts";
import type { Platform } from "../platform/subject.ts";
import { isBlocked } from "../players/avoidances.ts";
import { asPlayer } from "../players/players.ts";
import { standingOf } from "../ratings/rate-game.ts";
import type { Database } from "../storage/schema.ts";
import { waitingSeeks } from "./seeks.ts";

export const ANYBODY = "";

const TABLES_SHOWN = 30;
const RUNNING_SHOWN = 10;

export function offersIn(db: Database, status: GameStatus) {
  return db.selectFrom("offers").innerJoin("games", "games.id", "offers.game").where("games.status", "=", status);
}

async function listed(db: Database, { id, record, clock, aids, tag, seats, owners }: GameView): Promise<ListedGame> {
  const pool = poolOf(tag);
  const described = seats.map(async (status, seat) => {
    const owner = owners[seat];
    return {
      name: status === "open" ? undefined : record.players[seat],
      level: parseLevel(record.seats?.[seat]?.level),
      rating: pool && owner ? (await standingOf(db, owner, pool)).rating : undefined,
    };
  });
  const { expansions, rules, house } = record;
  return { id, expansions, rules, house, clock: clock?.control, aids, pool, seats: await Promise.all(described) };
}

/** An offer stands while its host is seated and its guest is not. */
async function tablesFor({ db, games }: Platform, guest: string): Promise<Table[]> {
  const offers = await offersIn(db, "waiting")
    .innerJoin("players", "players.id", "offers.host")
    .select(["game", "players.id", "name", "spelling"])
    .where("guest", "=", guest)
    .where("gone_at", "is", null)
    .orderBy("offers.made_at", "desc")
    .limit(TABLES_SHOWN)
    .execute();
  const tables = offers.map(async ({ game, ...host }) => {
    const view = await games.view(game);
    const stands = view.owners.includes(host.id) && !view.owners.includes(guest);
    return stands ? { ...(await listed(db, view)), host: asPlayer(host) } : [];
  });
  return (await Promise.all(tables)).flat();
}

async function runningGames({ db, games }: Platform): Promise<ListedGame[]> {
  const running = await db
    .selectFrom("games")
    .select("id")
    .where("status", "=", "running")
    .where((game) =>
      game.or([
        game("tag", "in", POOL_NAMES.map(tagOf)),
        game("id", "in", game.selectFrom("offers").select("game").where("guest", "=", ANYBODY)),
      ]),
    )
    .orderBy("made_at", "desc")
    .limit(RUNNING_SHOWN)
    .execute();
  return Promise.all(running.map(async ({ id }) => listed(db, await games.view(id))));
}

export async function waitingIn(db: Database): Promise<Record<Pool, number>> {
  const counts = await waitingSeeks(db)
    .select(({ fn }) => ["pool", fn.countAll().as("count")])
    .where("away", "=", 0)
    .groupBy("pool")
    .execute();
  const countOf = (pool: Pool): number => Number(counts.find((row) => row.pool === pool)?.count ?? 0);
  return Object.fromEntries(POOL_NAMES.map((pool) => [pool, countOf(pool)])) as Record<Pool, number>;
}

export async function lobbyOf(platform: Platform): Promise<Lobby> {
  return {
    waiting: await waitingIn(platform.db),
    tables: await tablesFor(platform, ANYBODY),
    running: await runningGames(platform),
  };
}

export async function challengesOf(platform: Platform, player: string): Promise<Challenges> {
  const challenges: Table[] = [];
  for (const table of await tablesFor(platform, player)) {
    if (!(await isBlocked(platform.db, player, table.host.id))) challenges.push(table);
  }
  return { challenges };
}

export async function offersOf(db: Database, game: string, host: string): Promise<Offers> {
  const offers = db.selectFrom("offers").where("game", "=", game).where("host", "=", host);
  const listing = await offers.select("game").where("guest", "=", ANYBODY).executeTakeFirst();
  const guests = await offers.innerJoin("players", "players.id", "guest").select(["id", "name", "spelling"]).execute();
  return { listed: listing !== undefined, challenged: guests.map(asPlayer) };
}
