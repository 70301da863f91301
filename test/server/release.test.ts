// The database of release d60d5c3 stays readable: in place, on PostgreSQL, and through copy-games.
import { execFile } from "node:child_process";
import { chmodSync, copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { promisify } from "node:util";
import Sqlite from "libsql";
import { describe, expect, onTestFinished, test } from "vitest";
import { copyDatabase, requireOurs } from "../../src/server/storage/copy.ts";
import { SCHEMAS } from "../../src/server/storage/migrate.ts";
import { openDatabase, openToRead } from "../../src/server/storage/open.ts";
import { postgresForThisFile } from "./postgres.ts";
import { MINSTER, newSqliteFile, serveHere } from "./servers.ts";

const postgres = postgresForThisFile();
const sample = (name) => new URL(`../releases/d60d5c3/${name}`, import.meta.url);
const GAMES = JSON.parse(readFileSync(sample("games.json"), "utf8")).map((game) => ({
  ...game,
  path: `/api/games/${game.id}`,
}));

function releasedFile() {
  const path = newSqliteFile();
  copyFileSync(sample("games.sqlite"), path);
  return path;
}

/** The same tables and rows, as that release would have made them there. */
async function releasedPostgres() {
  const location = await postgres.newDatabase();
  const file = new Sqlite(releasedFile());
  for (const { name, type, sql } of file.prepare("select * from sqlite_master where sql is not null").all()) {
    await postgres.query(location, sql);
    if (type !== "table") continue;
    const rows = JSON.stringify(file.prepare(`select * from ${name}`).all());
    const text = `insert into ${name} select * from json_populate_recordset(null::${name}, $1)`;
    await postgres.query(location, { text, values: [rows] });
  }
  file.close();
  return location;
}

const copyGames = (from, to) =>
  promisify(execFile)(process.execPath, [MINSTER, "copy-games", "--from", from, "--to", to]).catch(
    (failure) => failure,
  );

async function copiedFromReadOnlyFolder() {
  const [from, to] = [releasedFile(), await postgres.newDatabase()];
  chmodSync(dirname(from), 0o555);
  const { stdout } = await copyGames(from, to);
  chmodSync(dirname(from), 0o755);
  expect(stdout).toMatch(/^Copied 7 games to postgres:..127/);
  // The folder's mode does not stop root, so this is what shows that nothing was written.
  expect(readdirSync(dirname(from))).toEqual(["games.sqlite"]);
  expect(readFileSync(from).equals(readFileSync(sample("games.sqlite")))).toBe(true);
  return to;
}

test.each([
  ["SQLite", releasedFile],
  ["PostgreSQL", releasedPostgres],
  ["a copy", copiedFromReadOnlyFolder],
])("every game of the release shows as it did, and plays on: %s", async (_name, open) => {
  const database = await open();
  const api = await serveHere({ database });
  for (const game of GAMES) {
    const view = await api.read(game);
    expect(view).toMatchObject(game.view);
    expect([view.record, view.times.made]).toEqual([game.view.record, undefined]);
    for (const [seat, token] of Object.entries(game.tokens)) {
      expect((await api.get(`${game.path}/seat`, token)).body.seat).toBe(Number(seat));
    }
  }
  const [waiting, overDays, , , finished, resigned] = GAMES;
  const db = await openDatabase(database);
  onTestFinished(() => db.destroy());
  const seatsAt = ({ id }) => db.selectFrom("game_seats").selectAll().where("game", "=", id).orderBy("seat").execute();
  expect(await seatsAt(finished)).toMatchObject(finished.view.scores.map((score) => ({ score, status: "finished" })));
  expect(await seatsAt(resigned)).toMatchObject([{ rank: 2, forfeit: "resigned" }, { rank: 1 }]);

  expect((await api.post(`${waiting.path}/seats`, { name: "Cem" })).body.seat).toBe(2);
  const played = await api.playOn(overDays, 2);
  const { body: end } = await api.post(`${overDays.path}/resignation`, undefined, overDays.tokens[0]);
  expect(end.times.moves.map((time) => time === null)).toEqual(played.record.moves.map((_, at) => at < 20));
  expect((await api.read(resigned)).rematchOffer).toEqual({ by: 1, waiting: [0], out: [] });
  const { body: rematch } = await api.post(`${resigned.path}/rematch`, undefined, resigned.tokens[0]);
  expect(await api.read({ path: `/api/games/${rematch.id}` })).toMatchObject({
    id: resigned.view.rematch,
    started: true,
  });
});

describe("copy-games", () => {
  async function contentsOf(location) {
    const db = await openToRead(location, requireOurs);
    const tables = SCHEMAS.flatMap((schema) => schema.tables ?? []).filter((table) => table !== "jobs");
    const inOrder = (rows) => rows.map((row) => JSON.stringify(row)).sort();
    const contents = await Promise.all(
      tables.map(async (table) => inOrder(await db.selectFrom(table).selectAll().execute())),
    );
    await db.destroy();
    return contents;
  }

  test("every table of every subject is on the list, and has the key by which it is paged", async () => {
    const path = newSqliteFile();
    await (await openDatabase(path)).destroy();
    const keyed =
      "select name, (select max(pk) from pragma_table_info(t.name)) as key from sqlite_master t where type = 'table'";
    const tables = new Sqlite(path).prepare(keyed).all();
    const listed = SCHEMAS.flatMap((schema) => schema.tables ?? []);
    expect(tables.map(({ name }) => name).sort()).toEqual([...listed, "kysely_migration", "uptime"].sort());
    expect(tables.filter(({ key }) => key === 0).map(({ name }) => name)).toEqual(["uptime"]);
  });

  test("a running server's database goes to PostgreSQL and back, whole", async () => {
    const locations = [newSqliteFile(), await postgres.newDatabase(), newSqliteFile()];
    const old = await serveHere({ database: locations[0] });
    const game = await old.startGame({ clock: { minutes: 10, incrementSeconds: 0 } });
    const before = await old.playOn(game, 6);
    const lobby = (key) => old.post("/api/games", { name: "Łucja", seats: 6 }, undefined, { "idempotency-key": key });
    await Promise.all(Array.from({ length: 35 }, (_, key) => lobby(key)));
    for (const step of [0, 1]) {
      const [from, to] = [await openToRead(locations[step], requireOurs), await openDatabase(locations[step + 1])];
      expect(await copyDatabase(from, to)).toBe(36);
      await Promise.all([from.destroy(), to.destroy()]);
    }
    expect(await contentsOf(locations[2])).toEqual(await contentsOf(locations[0]));

    const moved = await serveHere({ database: locations[2] });
    const { record, clock } = await moved.read(game);
    expect(record).toEqual(before.record);
    expect(clock.remainingMs[0]).toBeLessThanOrEqual(before.clock.remainingMs[0]);
    expect((await moved.play(game, before)).status).toBe(200);
  });

  test("what is not ours is refused, and so is a target with games; neither is touched", async () => {
    const [empty, foreign, text, released, to] = [
      newSqliteFile(),
      newSqliteFile(),
      newSqliteFile(),
      releasedFile(),
      newSqliteFile(),
    ];
    writeFileSync(empty, "");
    writeFileSync(text, "shopping list\n".repeat(100));
    new Sqlite(foreign).exec("create table games (id text primary key)");
    const files = () =>
      [empty, foreign, text, released].map((path) => [readFileSync(path, "hex"), readdirSync(dirname(path))]);
    const before = files();
    for (const location of [empty, text, await postgres.newDatabase()]) {
      await expect(openToRead(location, requireOurs)).rejects.toThrow("not a database");
    }
    const refused = (words) => ({ code: 1, stderr: expect.stringContaining(words) });
    expect(await Promise.all([copyGames(foreign, to), copyGames(released, released)])).toMatchObject([
      refused("not a database of Minster's"),
      refused("already holds games"),
    ]);
    expect([files(), existsSync(to)]).toEqual([before, false]);
  });
});
