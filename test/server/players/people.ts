// Players, as a program would be them.
import { expect, onTestFinished } from "vitest";
import { openDatabase } from "../../../src/server/storage/open.ts";
import { eventually } from "../client.ts";
import { newSqliteFile, serveHere } from "../servers.ts";

export const PASSWORD = "grüne Wiese 7";

/** So that no seek lapses, and no game is called off, because the machine is busy. */
const PATIENT = { "seek-seconds": 3600, "first-move-seconds": 3600 };
export const PATIENT_FLAGS = Object.entries(PATIENT).flatMap(([name, value]) => ["--limit", `${name}=${value}`]);

export function withPlayers(api) {
  async function call(method, path, who?, body?, headers = {}) {
    const response = await fetch(new URL(path, api.url), {
      method,
      headers: { ...(who && { authorization: `Bearer ${who.token}` }), ...headers },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text ? JSON.parse(text) : undefined };
  }

  async function ok(method, path, who?, body?) {
    const answer = await call(method, path, who, body);
    expect(answer.status, JSON.stringify(answer.body)).toBeLessThan(300);
    return answer.body;
  }

  const guest = async (name) => ({ name, ...(await ok("POST", "/api/players", undefined, { name })) });
  const guests = (...names) => Promise.all(names.map(guest));
  const register = (who) => ok("POST", "/api/me/account", who, { name: who.name, password: PASSWORD });

  async function named(name) {
    const player = await guest(name);
    return { ...player, ...(await register(player)) };
  }

  const seek = async (who, pool = "base") => `/api/seeks/${(await ok("POST", "/api/seeks", who, { pool })).id}`;

  /** Gives the game's id. */
  async function pairUp(one, other, pool = "base") {
    const path = await seek(one, pool);
    await seek(other, pool);
    return eventually(async () => (await ok("GET", path, one)).game.id);
  }

  /** An unrated game; with `other`, it has started. */
  async function table(host, other?, plan = {}) {
    const { id } = await ok("POST", "/api/games", host, { name: host.name, seats: 2, ...plan });
    if (other) await ok("POST", `/api/games/${id}/seats`, other, { name: other.name });
    return id;
  }

  const view = (game) => ok("GET", `/api/games/${game}`);
  const resign = (game, who) => ok("POST", `/api/games/${game}/resignation`, who, {});
  const ratings = async (who) => (await ok("GET", `/api/players/${who.id}`)).ratings;
  const games = async (who) => (await ok("GET", `/api/players/${who.id}/games`, who)).games;

  /** Gives the rating once it counts so many games. */
  const ratedIn = (who, count, pool = "base") =>
    eventually(async () => {
      const rating = (await ratings(who))[pool];
      expect(rating?.games).toBe(count);
      return rating;
    });

  /** The mover, who is one of `players`, plays a turn. */
  async function playTurn(game, players) {
    let now = await view(game);
    const mover = now.toMove;
    const who = players.find(({ id }) => id === now.owners[mover]);
    while (now.toMove === mover) {
      now = await ok("POST", `/api/games/${game}/moves`, who, { at: now.record.moves.length, moves: [now.legal[0]] });
    }
    return who;
  }

  const actions = { guest, guests, register, named, seek, pairUp, table, resign, playTurn };
  return { ...api, call, ok, view, ratings, games, ratedIn, ...actions };
}

/** A server in this process. `db` is a second connection to its database, with which time can be made to pass. */
export async function club({ database = newSqliteFile(), limits = {}, ...options } = {}) {
  const api = withPlayers(await serveHere({ database, limits: { ...PATIENT, ...limits }, ...options }));
  const db = await openDatabase(database);
  onTestFinished(() => db.destroy());
  const jobs = (kind) => db.selectFrom("jobs").selectAll().where("kind", "like", kind).execute();
  const outboxDone = () => eventually(async () => expect(await jobs("news/%")).toEqual([]));
  return { ...api, database, db, jobs, outboxDone };
}
