// Turns seeks into rated games. A game is made in the transaction that pairs its seeks.
import { sql } from "kysely";
import type { Level } from "../../ai/levels.ts";
import { POOLS, type Pool, tagOf } from "../../protocol/pools.ts";
import type { Platform } from "../platform/subject.ts";
import { NEWCOMER } from "../ratings/glicko.ts";
import type { Database, Transaction } from "../storage/schema.ts";
import { watchFirstMoves } from "./first-moves.ts";
import { pair, type Waiting } from "./pairing.ts";
import { PAIRING, waitingSeeks } from "./seeks.ts";

interface Candidate extends Waiting {
  id: string;
  name: string;
  pool: Pool;
}

/** How long a paired seek can still be asked for its game. */
const PAIRED_KEPT_MS = 3_600_000;
/** So that no round holds the lock for long. */
const GAMES_A_ROUND = 100;

const inRatedGame = sql<boolean>`exists (
  select 1 from game_seats where owner = seeks.player and status = 'running' and tag like 'pool:%'
)`;

/** Those who wait, are there, and are in no rated game; or the one of them with this seek. */
export async function candidates(db: Database, seek?: string): Promise<Candidate[]> {
  const rows = await waitingSeeks(db)
    .innerJoin("players", "players.id", "seeks.player")
    .leftJoin("ratings", (join) =>
      join.onRef("ratings.player", "=", "seeks.player").onRef("ratings.pool", "=", "seeks.pool"),
    )
    .select(["seeks.id", "seeks.player", "seeks.pool", "seeks.made_at", "name", "rating"])
    .where("gone_at", "is", null)
    .where((query) => (seek ? query("seeks.id", "=", seek) : query("away", "=", 0)))
    .where((query) => query.not(inRatedGame))
    .execute();
  return rows.map(({ made_at, rating, ...row }) => ({
    ...row,
    rating: rating ?? NEWCOMER.rating,
    waitedMs: Date.now() - made_at,
  }));
}

async function findPairs(db: Database): Promise<[Candidate, Candidate][]> {
  const waiting = await candidates(db);
  if (waiting.length < 2) return [];
  const blocks = await waitingSeeks(db)
    .innerJoin("avoidances", "avoidances.player", "seeks.player")
    .select(["avoidances.player", "other"])
    .where("how", "=", "block")
    .execute();
  const blocked = new Set(blocks.flatMap(({ player, other }) => [`${player} ${other}`, `${other} ${player}`]));
  return pair(waiting, (a, b) => !blocked.has(`${a} ${b}`)).slice(0, GAMES_A_ROUND);
}

/** Seats two seekers, or one and a computer, and ends their other seeks. Gives the topics to tell after the commit. */
export async function seat(platform: Platform, tx: Transaction, people: Candidate[], level?: Level): Promise<string[]> {
  const [{ pool }] = people;
  const seats = [...people.map(({ name, player }) => ({ name, owner: player })), ...(level ? [{ level }] : [])];
  const plan = { ...POOLS[pool], seats, order: "random", tag: tagOf(pool), rated: true } as const;
  const game = await platform.games.create(tx, plan);
  await watchFirstMoves(platform, tx, game.id);
  for (const [index, { id }] of people.entries()) {
    const paired = { game: game.id, seat: game.seats[index], alive_until: Date.now() + PAIRED_KEPT_MS };
    await tx.updateTable("seeks").set(paired).where("id", "=", id).execute();
  }
  const players = people.map(({ player }) => player);
  const others = tx.deleteFrom("seeks").where("player", "in", players).where("game", "is", null);
  return [...people, ...(await others.returning("id").execute())].map(({ id }) => `seek:${id}`);
}

async function pairSeeks(platform: Platform): Promise<void> {
  // Most rounds find nobody, and need neither the lock nor a write.
  if ((await findPairs(platform.db)).length === 0) return;
  const changed = await platform.transaction(async (tx) => {
    const topics: string[] = [];
    for (const both of await findPairs(tx)) topics.push(...(await seat(platform, tx, both)));
    return topics;
  }, PAIRING);
  for (const topic of changed) platform.topics.changed(topic);
}

/** Runs one round of pairing at a time. All who ask during a round share the next. */
export class Matchmaker {
  readonly #platform: Platform;
  #running: Promise<void> = Promise.resolve();
  #next: Promise<void> | undefined;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  /** Never fails: what a round leaves undone, a later one does. */
  run(): Promise<void> {
    this.#next ??= this.#running.then(() => {
      this.#next = undefined;
      return this.#round();
    });
    this.#running = this.#next;
    return this.#next;
  }

  /** Resolves when the rounds that have been asked for are over. */
  idle(): Promise<void> {
    return this.#running;
  }

  async #round(): Promise<void> {
    try {
      await pairSeeks(this.#platform);
    } catch (err) {
      this.#platform.log.warn({ err }, "cannot pair");
    }
  }
}
