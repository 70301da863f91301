// The server keeps its word while its database misbehaves.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "libsql";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { Random } from "../../src/rules/random.ts";
import { openDatabase } from "../../src/server/storage/open.ts";
import { eventually, refusal } from "./client.ts";
import { postgresForThisFile } from "./postgres.ts";
import { newSqliteFile, serveHere, spawnServer } from "./servers.ts";

const postgres = postgresForThisFile();

/** A connection beside the server's. `cramp` gives the options of a server whose database takes no more. */
function besideSqlite(database) {
  const file = new Sqlite(database, { timeout: 30_000 });
  onTestFinished(() => file.close());
  return {
    stateOf: (id) => file.prepare("select state from games where id = ?").all([id])[0].state,
    count: () => file.prepare("select count(*) as games from games").all()[0].games,
    lock: () => file.exec("begin immediate"),
    unlock: () => file.exec("rollback"),
    cramp() {
      file.exec("pragma wal_checkpoint(truncate)");
      return { shell: "ulimit -f 400" };
    },
  };
}

async function besidePostgres(database) {
  const client = new pg.Client(database);
  await client.connect();
  onTestFinished(() => client.end());
  const first = async (text, values) => (await postgres.query(database, { text, values })).rows[0];
  return {
    stateOf: async (id) => (await first("select state from games where id = $1", [id])).state,
    count: async () => Number((await first("select count(*) from games")).count),
    lock: () => client.query("begin; lock table games in exclusive mode"),
    unlock: () => client.query("rollback"),
    async readOnly(on) {
      await client.query(`alter database ${client.database} set default_transaction_read_only = ${on}`);
      const others = "pid <> pg_backend_pid() and datname = current_database()";
      await client.query(`select pg_terminate_backend(pid, 10000) from pg_stat_activity where ${others}`);
    },
  };
}

describe.each([
  ["SQLite", newSqliteFile, besideSqlite],
  ["PostgreSQL", postgres.newDatabase, besidePostgres],
])("%s", (_name, newDatabase, connectBeside) => {
  test("through locks, timeouts, full disks and kills in random order, every acknowledged write is there", async () => {
    const location = await newDatabase();
    const database = location.startsWith("postgres") ? `${location}?query_timeout=1500` : location;
    const start = () => eventually(() => spawnServer({ database }));
    let server = await start();
    const beside = await connectBeside(location);
    const random = new Random(4);
    const seen = { acknowledged: 0, unavailable: 0, games: 0, done: false };

    /** Sends the same request until it is answered, as the page does. */
    async function insist(send) {
      for (;;) {
        const answer = await send().catch(() => undefined);
        if (answer && answer.status !== 503) return answer;
        if (answer) seen.unavailable++;
        await sleep(20);
      }
    }

    async function playGames() {
      while (!seen.done) {
        const headers = { "idempotency-key": `key ${seen.games++}` };
        const make = async (path, body) => (await insist(() => server.post(path, body, undefined, headers))).body;
        const ann = await make("/api/games", { name: "Ann", seats: 2 });
        const game = { path: `/api/games/${ann.id}`, tokens: { [ann.seat]: ann.token } };
        const ben = await make(`${game.path}/seats`, { name: "Ben" });
        game.tokens[ben.seat] = ben.token;
        for (let move = 0; move < 6; move++) {
          const { body: view } = await insist(() => server.get(game.path));
          const { status, body } = await insist(() => server.play(game, view));
          // 409: the move was stored, and its answer lost.
          expect([200, 409]).toContain(status);
          if (status === 409) continue;
          expect(JSON.parse(await beside.stateOf(ann.id)).record).toEqual(body.record);
          seen.acknowledged++;
        }
      }
    }

    const players = Promise.all(Array.from({ length: 3 }, playGames));
    function untilMore(what, more) {
      const wanted = seen[what] + more;
      return Promise.race([players, eventually(() => expect(seen[what]).toBeGreaterThanOrEqual(wanted))]);
    }
    async function locked(wait) {
      await beside.lock();
      await wait();
      await beside.unlock();
    }
    async function kill() {
      await server.kill();
      server = await start();
    }
    async function fullDisk() {
      if (beside.readOnly) await beside.readOnly(true);
      else {
        await server.kill();
        server = await spawnServer({ database, ...beside.cramp() });
      }
      await untilMore("unavailable", 6);
      expect(await server.get("/healthz")).toMatchObject(refusal(503, "storage-unavailable"));
      await (beside.readOnly ? beside.readOnly(false) : kill());
    }
    const lock = () => locked(() => sleep(random.below(200)));
    const timeout = () => locked(() => untilMore("unavailable", 2));

    for (const faults = [lock, lock, lock, timeout, fullDisk, kill]; faults.length > 0; ) {
      await untilMore("acknowledged", 5 + random.below(15));
      await faults.splice(random.below(faults.length), 1)[0]();
    }
    await untilMore("acknowledged", 20);
    seen.done = true;
    await players;
    expect(await beside.count()).toBe(seen.games);
    expect((await server.get("/healthz")).status).toBe(200);
  }, 240_000);
});

test("after a failover, one request waits for its timeout and the next is served", async () => {
  const direct = new URL(await postgres.newDatabase());
  const lines = [];
  const proxy = createServer((near) => {
    const far = connect(direct.port, direct.hostname);
    lines.push(near, far);
    near
      .on("error", () => {})
      .pipe(far)
      .on("error", () => {})
      .pipe(near);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  onTestFinished(() => {
    for (const line of lines) line.destroy();
    proxy.close();
  });
  const db = await openDatabase(`${direct.href.replace(direct.port, proxy.address().port)}?query_timeout=3000`);
  onTestFinished(() => db.destroy());
  const ask = () => db.selectFrom("uptime").selectAll().execute();
  await Promise.all(Array.from({ length: 5 }, ask));

  // The old connections now lead nowhere, and are not closed either.
  for (const line of lines) line.unpipe();
  await expect(ask()).rejects.toThrow("timeout");
  expect(await Promise.all(Array.from({ length: 5 }, ask))).toHaveLength(5);
});

test("servers in two schemas of one database keep apart, and pass over notifications that are not theirs", async () => {
  const database = await postgres.newDatabase();
  await postgres.query(database, "create schema second");
  const first = await serveHere({ database });
  const second = await serveHere({ database: `${database}?options=-c%20search_path%3Dsecond` });
  const game = await first.startGame();
  expect(await second.get(game.path)).toMatchObject(refusal(404, "not-found"));
  await second.playOn(await second.startGame(), 2);

  const watcher = await (await serveHere({ database })).watch(game);
  await eventually(async () => {
    const { rows } = await postgres.query(
      database,
      "select 1 from pg_stat_activity where query like '%pg_notify($1, payload)%'",
    );
    expect(rows.length).toBeGreaterThanOrEqual(3);
  });
  for (const payload of [
    "",
    "null",
    "{",
    '{"peer":"x","kind":"presence","message":7}',
    '{"peer":"x","kind":"topics"}',
  ]) {
    await postgres.query(database, `notify minster_gossip, '${payload}'; notify minster_changes, '${payload}'`);
  }
  const view = await first.playOn(game, 1);
  await eventually(() => expect(watcher.latest("game")).toEqual(view));
});

test("a database that cannot hold every name is refused by its encoding", async () => {
  const database = await postgres.newDatabase("encoding 'LATIN1' template template0");
  await expect(openDatabase(database)).rejects.toThrow(/LATIN1.*UTF8/);
});
