import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { isPostgres, openDatabase } from "../../src/server/storage/open.ts";
import { StorageError, Store } from "../../src/server/storage/store.ts";
import { eventually, refusal } from "./client.ts";
import { postgresForThisFile } from "./postgres.ts";
import { MINSTER, newSqliteFile, serveHere, spawnServer } from "./servers.ts";

const postgres = postgresForThisFile();

const FIRST_RELEASE_GAME = {
  record: {
    format: "minster-game",
    version: 1,
    players: ["Ann", "Ben"],
    seats: [{ colour: "red" }, { colour: "blue" }],
    expansions: ["german-cathedrals"],
    rules: { farmers: true, dragonMoves: "before-scoring" },
    moves: ["place munich 1,0 0", "meeple 1,0 road:W"],
    tile: "V",
  },
  holders: [
    { status: "taken", tokenHash: "unknown" },
    { status: "taken", tokenHash: "ungWv48Bz-pBQUDeXa4iI7ADYaOWF3qctBD_YfIAFa0" },
  ],
  host: 0,
  clock: { control: { minutes: 15, incrementSeconds: 10 }, banks: [9e5, 9e5], running: { seat: 1, since: 0 } },
};

async function open(location) {
  const db = await openDatabase(location);
  onTestFinished(() => db.destroy());
  return { db, store: new Store(db, { notifies: isPostgres(location) }) };
}

describe.each([
  ["SQLite", newSqliteFile],
  ["PostgreSQL", postgres.newDatabase],
])("%s", (_name, newDatabase) => {
  const row = { id: "a", revision: 1, state: '{"name":"Jörg 🏰"}', due: null };

  test("of racing writers, one succeeds", async () => {
    const location = await newDatabase();
    const stores = [(await open(location)).store, (await open(location)).store, (await open(location)).store];
    const [store] = stores;
    expect(await store.write(row)).toBe(true);
    expect(await Promise.all([store.write({ ...row, state: "again" }), store.write({ ...row, id: "0" })])).toEqual([
      false,
      true,
    ]);
    expect(await store.read("a")).toEqual(row);
    const won = await Promise.all(
      stores.map((racer, index) => racer.write({ ...row, revision: 2, state: "xyz"[index] })),
    );
    expect(won.filter(Boolean)).toHaveLength(1);
    expect(await store.read("a", 1)).toEqual({ ...row, revision: 2, state: "xyz"[won.indexOf(true)] });
    expect(await store.read("a", 2)).toBeUndefined();
  });

  test("deadlines come soonest first, as numbers", async () => {
    const { store } = await open(await newDatabase());
    for (const [id, due] of Object.entries({ a: 9e12, b: null, c: 0, d: 5e9 })) await store.write({ ...row, id, due });
    expect(await store.soonestDue(2)).toEqual([
      { id: "c", due: 0 },
      { id: "d", due: 5e9 },
    ]);
  });

  test("uptime leaves out long gaps and jumps of the wall clock", async () => {
    const { store } = await open(await newDatabase());
    const uptimes = [];
    for (const time of [0, 500, 1500, 90_000, 90_400, 90_300, 20_000, 20_100]) {
      uptimes.push(await store.beat(1.8e12 + time, 1000));
    }
    expect(uptimes).toEqual([0, 500, 1500, 1500, 1900, 1800, 1800, 1900]);
  });

  test("a newer release's database is refused", async () => {
    const location = await newDatabase();
    const { db } = await open(location);
    await sql`insert into kysely_migration values ('9999-later', '2999-01-01T00:00:00.000Z')`.execute(db);
    await expect(openDatabase(location)).rejects.toThrow("newer version");
  });

  test("a game as the first release stored it plays on", async () => {
    const database = await newDatabase();
    const { store } = await open(database);
    await store.write({ id: "abcdefghjkmn", revision: 4, state: JSON.stringify(FIRST_RELEASE_GAME), due: 900_000 });
    const api = await serveHere({ database });
    const view = await api.playOn({ path: "/api/games/abcdefghjkmn", tokens: [undefined, "abc"] }, 1);
    expect(view.record.moves).toEqual([...FIRST_RELEASE_GAME.record.moves, expect.stringContaining("place V")]);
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

  test("a clock that runs out forfeits, with nobody asking", async () => {
    const api = await serveHere({ database: await newDatabase() });
    const watcher = await api.watch(await api.startGame({ clock: { minutes: 0.005 } }));
    await eventually(() => expect(watcher.latest("game").over).toBe(true));
    expect(watcher.latest("game").record.forfeits).toEqual([{ player: 0, at: 0, reason: "timeout" }]);
  });
});

test("a full SQLite file takes writes again once there is room", async () => {
  const { db, store } = await open(newSqliteFile());
  const row = { id: "a", revision: 1, state: "x".repeat(100_000), due: null };
  await sql`pragma max_page_count = 1`.execute(db);
  await expect(store.write(row)).rejects.toThrow(StorageError);
  expect(await store.read("a")).toBeUndefined();
  await sql`pragma max_page_count = 1000`.execute(db);
  expect(await store.write(row)).toBe(true);
});

test("a file that is no database is refused and left alone", async () => {
  const path = newSqliteFile();
  writeFileSync(path, "shopping list\n".repeat(100));
  await expect(openDatabase(path)).rejects.toThrow(/Cannot open the database .*not a database/);
});

test("copy-games moves a game under way from SQLite to PostgreSQL", async () => {
  const [from, to] = [newSqliteFile(), await postgres.newDatabase()];
  const { db } = await open(from);
  await db.updateTable("uptime").set({ elapsed: 5e9 }).execute();
  const finished = Array.from({ length: 450 }, (_, index) => ({ id: `${index}`, revision: 1, state: "{}", due: null }));
  await db.insertInto("games").values(finished).execute();
  const old = await serveHere({ database: from });
  const game = await old.startGame({ clock: { minutes: 10, incrementSeconds: 0 } });
  const before = await old.playOn(game, 6);
  await old.stop();

  const command = [MINSTER, "copy-games", "--from", from, "--to", to];
  expect(execFileSync(process.execPath, command, { encoding: "utf8" })).toMatch(/^Copied 451 games to postgres:..127/);
  const moved = await serveHere({ database: to });
  await eventually(async () => {
    const { record, clock } = await moved.read(game);
    expect(record).toEqual(before.record);
    expect(clock.remainingMs[1]).toBeLessThan(before.clock.remainingMs[1]);
  });
  expect((await moved.play(game, before)).status).toBe(200);
  expect(spawnSync(process.execPath, command, { encoding: "utf8" })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("already holds games"),
  });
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
