import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { Uptime } from "../../src/server/rooms/uptime.ts";
import { GameStore } from "../../src/server/storage/game-store.ts";
import { isPostgres, openDatabase } from "../../src/server/storage/open.ts";
import { eventually, refusal } from "./client.ts";
import { postgresForThisFile } from "./postgres.ts";
import { newSqliteFile, serveHere, spawnServer } from "./servers.ts";

const postgres = postgresForThisFile();

async function open(location) {
  const db = await openDatabase(location);
  onTestFinished(() => db.destroy());
  return { db, store: new GameStore(db, isPostgres(location) ? "changes" : undefined) };
}

describe.each([
  ["SQLite", newSqliteFile],
  ["PostgreSQL", postgres.newDatabase],
])("%s", (_name, newDatabase) => {
  const row = { id: "a", revision: 1, stamp: 7, state: '{"name":"Jörg 🏰"}', due: null };

  test("of racing writers, one succeeds", async () => {
    const location = await newDatabase();
    const racers = [await open(location), await open(location), await open(location)];
    const [{ db, store }] = racers;
    await db.insertInto("games").values(row).execute();
    const next = (stamp) => ({ ...row, revision: 2, stamp, state: `🏰${stamp}` });
    const won = await Promise.all(racers.map((racer, stamp) => racer.store.write({ row: next(stamp), parent: 7 })));
    expect(won.filter(Boolean)).toHaveLength(1);
    const winner = next(won.indexOf(true));
    expect(winner).toMatchObject(await store.read("a", row));
    expect((await store.read("a", winner)).state).toBeNull();
    expect(await store.write({ row: { ...row, revision: 3 }, parent: 99 })).toBe(false);
  });

  test("deadlines come soonest first, as numbers", async () => {
    const { db, store } = await open(await newDatabase());
    const rows = Object.entries({ a: 9e12, b: null, c: 0, d: 5e9 }).map(([id, due]) => ({ ...row, id, due }));
    await db.insertInto("games").values(rows).execute();
    expect([await store.hasDeadlines(), await store.overdue(6e9)]).toEqual([true, ["c", "d"]]);
  });

  test("uptime leaves out long gaps and jumps of the wall clock", async () => {
    const uptime = new Uptime((await open(await newDatabase())).db);
    const uptimes = [];
    for (const time of [0, 500, 1500, 90_000, 90_400, 90_300, 20_000, 20_100])
      uptimes.push(await uptime.beat(1.8e12 + time));
    expect(uptimes).toEqual([0, 500, 1500, 1500, 1900, 1800, 1800, 1900]);
  });

  test("a row that is restored under a running server shows at once, even with a revision that it knows", async () => {
    const database = await newDatabase();
    const [api, other, { db }] = [await serveHere({ database }), await serveHere({ database }), await open(database)];
    const game = await api.startGame();
    const before = await api.read(game);
    const backup = await db.selectFrom("games").selectAll().executeTakeFirst();
    const restore = () => db.updateTable("games").set(backup).execute();
    await api.playOn(game, 3);
    await restore();
    expect(await api.read(game)).toEqual(before);

    const { body: forgotten } = await api.play(game, before, [before.legal[0], "pass"]);
    await restore();
    const { body: after } = await other.play(game, before, [before.legal[0]]);
    expect(after.revision).toBe(forgotten.revision);
    expect(await api.play(game, forgotten)).toMatchObject(refusal(409, "stale"));
    expect(await api.read(game)).toEqual(after);
  });

  test("a newer release's database is refused", async () => {
    const location = await newDatabase();
    const { db } = await open(location);
    await sql`insert into kysely_migration values ('9999-later', '2999-01-01T00:00:00.000Z')`.execute(db);
    await expect(openDatabase(location)).rejects.toThrow("newer version");
  });

  test("a restart keeps the seats and the tile in hand, and charges no clock", async () => {
    const database = await newDatabase();
    const first = await serveHere({ database });
    const game = await first.startGame({ clock: { minutes: 10, incrementSeconds: 0 } });
    const startedAt = Date.now();
    const { clock: _, ...before } = await first.playOn(game, 2);
    await first.stop();
    await sleep(2000);
    const second = await serveHere({ database });
    const { clock, ...after } = await second.read(game);
    expect(after).toEqual(before);
    expect(600_000 - clock.remainingMs[1]).toBeLessThanOrEqual(Date.now() - startedAt - 2000);
    expect((await second.play(game, after)).status).toBe(200);
  });

  test("a clock that runs out before the first move calls the game off, with nobody asking", async () => {
    const api = await serveHere({ database: await newDatabase() });
    const watcher = await api.watch(await api.startGame({ clock: { minutes: 0.005 } }));
    await eventually(() => expect(watcher.latest("game").over).toBe(true));
    const { status, calledOff, ranks, record, legal, tile, clock } = watcher.latest("game");
    expect([status, calledOff, legal, clock.running]).toEqual(["called-off", { reason: "absent", seat: 0 }, [], null]);
    expect(ranks ?? record.forfeits ?? tile).toBeUndefined();
  });
});

test("a full SQLite file is not healthy, and takes writes again once there is room", async () => {
  const subject = { name: "disk", start: ({ db }) => Object.assign(subject, { db }) && {} };
  const api = await serveHere({ subjects: [subject] });
  const game = await api.startGame();
  expect((await api.get("/healthz")).status).toBe(200);
  await sql`pragma max_page_count = 1`.execute(subject.db);
  let answer = { status: 201 };
  while (answer.status === 201) answer = await api.post("/api/games", { name: "Ann", seats: 6 });
  expect(answer).toMatchObject(refusal(503, "storage-unavailable"));
  expect(await api.get("/healthz")).toMatchObject(refusal(503, "storage-unavailable"));
  expect((await api.read(game)).started).toBe(true);
  await sql`pragma max_page_count = 1000`.execute(subject.db);
  expect((await api.get("/healthz")).status).toBe(200);
  await api.playOn(game, 2);
});

test("a file that is no database is refused and left alone", async () => {
  const path = newSqliteFile();
  writeFileSync(path, "shopping list\n".repeat(100));
  await expect(openDatabase(path)).rejects.toThrow(/Cannot open the database .*not a database/);
});

describe("several processes on PostgreSQL", () => {
  test("two share a game, and its clock and computer go on when one is killed", async () => {
    const database = await postgres.newDatabase();
    const [a, b] = await Promise.all([spawnServer({ database }), spawnServer({ database })]);
    const game = await a.startGame();
    const [atA, atB] = [await a.watch(game, game.tokens[0]), await b.watch(game, game.tokens[1])];
    await eventually(() => expect(atB.latest("presence")).toEqual({ seats: [0, 1], watchers: 0 }));
    await eventually(() => expect(atA.latest("presence")).toEqual({ seats: [0, 1], watchers: 0 }));

    let view = await b.read(game);
    for (let move = 0; move < 20; move++) {
      const answers = await Promise.all([a.play(game, view), b.play(game, view)]);
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
      view = answers.find(({ status }) => status === 200).body;
    }
    await eventually(() => expect([atA.latest("game"), atB.latest("game")]).toEqual([view, view]));

    const timed = await a.startGame({ clock: { minutes: 0.02 } });
    const solo = await a.startGame({ seats: [{}, { level: "novice" }] });
    await eventually(async () => expect((await a.read(solo)).toMove).toBe(solo.host));
    const handedOver = await a.playOn(solo, 2);
    await a.kill();

    expect((await b.playOn(game)).record.moves.slice(0, 20)).toEqual(view.record.moves.slice(0, 20));
    await eventually(async () => expect((await b.read(timed)).over).toBe(true));
    await eventually(async () => expect((await b.read(solo)).revision).toBe(handedOver.revision + 1));
    await eventually(() => expect(atB.latest("presence").seats).toEqual([1]));
  });

  test("a move whose notification was lost reaches the viewers on reconnecting", async () => {
    const database = await postgres.newDatabase();
    const [a, b] = [await serveHere({ database }), await serveHere({ database })];
    const game = await a.startGame();
    const watcher = await b.watch(game);
    await eventually(() => expect(watcher.latest("game").started).toBe(true));
    await postgres.query(
      database,
      "select pg_terminate_backend(pid) from pg_stat_activity where pid <> pg_backend_pid() and datname = current_database()",
    );
    const view = await eventually(() => a.playOn(game, 1));
    await eventually(() => expect(watcher.latest("game")).toEqual(view));
  });

  test("an outage refuses the move, charges no clock and loses nothing", async () => {
    const server = await spawnServer({ database: await postgres.newDatabase() });
    const game = await server.startGame({ clock: { minutes: 10, incrementSeconds: 0 } });
    const watcher = await server.watch(game);
    const startedAt = Date.now();
    const before = await server.playOn(game, 2);

    await postgres.stop();
    expect(await server.play(game, before)).toMatchObject(refusal(503, "storage-unavailable"));
    expect(await server.get("/healthz")).toMatchObject(refusal(503, "storage-unavailable"));
    await sleep(2000);
    await postgres.start();

    expect((await server.get("/healthz")).status).toBe(200);
    const after = await server.read(game);
    expect(after.record).toEqual(before.record);
    expect(600_000 - after.clock.remainingMs[1]).toBeLessThanOrEqual(Date.now() - startedAt - 2000);
    const { body: next } = await server.play(game, before);
    await eventually(() => expect(watcher.latest("game").record).toEqual(next.record));
    expect(server.output.stdout + server.output.stderr).not.toContain("sesame");
  });
});
