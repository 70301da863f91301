// What the server offers its subjects, tried with a small subject: a club that makes games and counts their results.
import { once } from "node:events";
import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { rejections } from "../../src/server/rooms/rejection.ts";
import { hashToken, newToken } from "../../src/server/rooms/secrets.ts";
import { openDatabase } from "../../src/server/storage/open.ts";
import { CORE_SCHEMA } from "../../src/server/storage/schema.ts";
import { eventually, refusal } from "./client.ts";
import { postgresForThisFile } from "./postgres.ts";
import { newSqliteFile, serveHere } from "./servers.ts";

const postgres = postgresForThisFile();
const reject = rejections({ "members-only": [403, "Members only."] });

const textTable = (name) => (db) =>
  db.schema
    .createTable(name)
    .addColumn("id", "text", (column) => column.primaryKey())
    .execute();

/** A member's token is `member-NAME`. */
function newClub({ consumes = true } = {}) {
  const club = { name: "club", migrations: { "0001": textTable("results") }, tables: ["results"], reminders: [] };
  club.start = (platform) => {
    club.platform = platform;
    return {
      identify: async (_request, token) => token?.match(/^member-(.*)/)?.[1],
      async beforeJoin(_game, { player }) {
        if (player === "banned") throw reject("members-only");
      },
      async routes(app) {
        app.post("/api/club", { schema: { body: z.looseObject({}) } }, (request) =>
          platform.once(request, async (tx) => {
            const token = newToken();
            const seats = [
              { name: "Ann", owner: "ann" },
              { name: "Ben", tokenHash: hashToken(token), ...request.body.ben },
            ];
            const { id } = await platform.games.create(tx, {
              seats,
              order: "given",
              tag: "club",
              together: request.body.together,
            });
            if (request.body.fail) throw reject("members-only");
            return { id, token, path: `/api/games/${id}`, tokens: ["member-ann", token] };
          }),
        );
      },
      consumers: {
        count: {
          wants: ({ kind, tag }) => kind === "finished" && tag === "club",
          async consume({ id, seats }) {
            if (!consumes) throw new Error("not now");
            const result = { id: `${seats.find(({ rank }) => rank === 1).name} won ${id}` };
            await platform.db
              .insertInto("results")
              .values(result)
              .onConflict((conflict) => conflict.doNothing())
              .execute();
            platform.topics.changed("results");
          },
        },
      },
      jobs: { remind: { run: async (key, payload) => club.reminders.push([key, payload]) && club.slowly } },
      topics: {
        results: {
          admit(_key, { player }) {
            if (!player) throw reject("members-only");
            return player;
          },
          snapshot: async (_key, role) => [
            role,
            ...(await platform.db.selectFrom("results").select("id").execute()).map(({ id }) => id),
          ],
        },
      },
    };
  };
  return club;
}

async function serveClub(database, options) {
  const club = newClub(options);
  return { club, ...(await serveHere({ database, subjects: [club] })) };
}

describe.each([
  ["SQLite", newSqliteFile],
  ["PostgreSQL", postgres.newDatabase],
])("%s", (_name, newDatabase) => {
  test("a result outlasts a consumer's failure and a restart, and reaches a topic", async () => {
    const database = await newDatabase();
    const first = await serveClub(database, { consumes: false });
    const { body: game } = await first.post("/api/club", {});
    await first.playOn(game, 4);
    expect(await first.post(`${game.path}/resignation`, undefined, "member-cem")).toMatchObject(
      refusal(401, "unknown-token"),
    );
    const { body: end } = await first.post(`${game.path}/resignation`, undefined, "member-ann");
    await first.stop();

    const second = await serveClub(database);
    const ann = await second.subscribe({ topic: "results", token: "member-ann" }, "nonsense");
    const stranger = await second.subscribe("results", `game:${game.id}`);
    await eventually(() => expect(ann.latest("results")).toEqual(["ann", `Ben won ${game.id}`]));
    await eventually(() => expect(stranger.latest(`game:${game.id}`)).toEqual(end));
    expect(stranger.last("refused", "results")).toMatchObject({ status: 403, error: { code: "members-only" } });
    expect(ann.last("refused", "nonsense").status).toBe(404);
    const shared = { status: "finished", tag: "club", made_at: end.times.made, finished_at: end.times.finished };
    expect(await second.club.platform.db.selectFrom("game_seats").selectAll().orderBy("seat").execute()).toMatchObject([
      { ...shared, owner: "ann", name: "Ann", rank: 2, score: end.scores[0], forfeit: "resigned" },
      { ...shared, owner: null, name: "Ben", rank: 1, score: end.scores[1], forfeit: null },
    ]);
  });

  test("a request with a key makes one thing, and a failed one nothing", async () => {
    const api = await serveClub(await newDatabase());
    const send = (body, key, token) => api.post("/api/club", body, token, key && { "idempotency-key": key });
    expect(await send({ fail: true }, "a")).toMatchObject(refusal(403, "members-only"));
    const [first, ...again] = await Promise.all([send({}, "a"), send({}, "a"), send({}, "a")]);
    expect(again.map(({ body }) => body)).toEqual([first.body, first.body]);
    expect(await send({ other: 1 }, "a")).toMatchObject(refusal(422, "key-reused"));
    expect(await send({}, "x".repeat(256))).toMatchObject(refusal(400, "malformed"));
    await Promise.all([send({}, "b"), send({}, "a", "member-ben"), send({}), send({})]);
    const { db } = api.club.platform;
    expect(await db.selectFrom("games").select("id").execute()).toHaveLength(5);
    expect(JSON.stringify(await db.selectFrom("answers").selectAll().execute())).not.toContain(first.body.token);
  });

  test("a job runs when it is due, unless it was cancelled, replaced or rolled back", async () => {
    const { club } = await serveClub(await newDatabase());
    const { db, jobs, transaction } = club.platform;
    const tomorrow = Date.now() + 86_400_000;
    await jobs.schedule(db, "remind", "later", tomorrow);
    await jobs.schedule(db, "remind", "replaced", tomorrow, 1);
    const undone = transaction((tx) =>
      jobs.schedule(tx, "remind", "undone", 0).then(() => Promise.reject(new Error("no"))),
    );
    await expect(undone).rejects.toThrow("no");
    await transaction(async (tx) => {
      await jobs.schedule(tx, "remind", "cancelled", 0);
      await jobs.cancel(tx, "remind", "cancelled");
      await jobs.schedule(tx, "remind", "replaced", 0, { try: 2 });
    });
    await eventually(async () =>
      expect(await db.selectFrom("jobs").select("key").execute()).toEqual([{ key: "later" }]),
    );
    expect(club.reminders).toEqual([["replaced", { try: 2 }]]);
  });

  test("subjects' migrations arrive in any order, each all or nothing", async () => {
    const location = await newDatabase();
    const [early, late] = ["a", "z"].map((name) => ({ name, migrations: { "0001": textTable(`${name}_things`) } }));
    const broken = {
      name: "a",
      migrations: { "0001": (db) => textTable("a_things")(db).then(() => Promise.reject(new Error("half"))) },
    };
    await (await openDatabase(location, [CORE_SCHEMA, late])).destroy();
    await expect(openDatabase(location, [CORE_SCHEMA, broken, late])).rejects.toThrow("half");
    const db = await openDatabase(location, [CORE_SCHEMA, early, late]);
    onTestFinished(() => db.destroy());
    expect(await db.selectFrom(["a_things", "z_things"]).selectAll().execute()).toEqual([]);
    await expect(openDatabase(location, [CORE_SCHEMA, late])).rejects.toThrow("newer version");
  });
});

test("a job that takes long keeps its hold, and runs once", async () => {
  const { club } = await serveClub(newSqliteFile());
  const { db, jobs } = club.platform;
  const done = new EventTarget();
  club.slowly = once(done, "done");
  await jobs.schedule(db, "remind", "slow", 0);
  const rows = () => db.selectFrom("jobs").selectAll().execute();
  await eventually(() => expect(club.reminders).toHaveLength(1));
  const [taken] = await rows();
  await eventually(async () => expect((await rows())[0].due).toBeGreaterThan(taken.due));
  done.dispatchEvent(new Event("done"));
  await eventually(async () => expect(await rows()).toEqual([]));
  expect(club.reminders).toHaveLength(1);
});

test("a game waits for an invited seat to look in, and its seats are fixed", async () => {
  const api = await serveClub(newSqliteFile());
  const { body: game } = await api.post("/api/club", { ben: { invited: true } });
  const board = await api.subscribe({ topic: `game:${game.id}`, token: game.token });
  await eventually(() => expect(board.latest(`game:${game.id}`).status).toBe("waiting"));
  for (const path of ["", "/seat", "/seats/1"]) {
    expect(await api.remove(game.path + path, "member-ann")).toMatchObject(refusal(403, "fixed-seats"));
  }
  expect(await api.post(`${game.path}/seats`, { name: "Cem" })).toMatchObject(refusal(409, "full"));
  const ben = await api.subscribe({ topic: `presence:${game.id}`, token: game.token });
  await eventually(() => expect(board.latest(`game:${game.id}`).status).toBe("running"));
  await eventually(() => expect(ben.latest(`presence:${game.id}`)).toEqual({ seats: [1], watchers: 0 }));
});

test("a game for which all must be there at once does not start for one who has gone again", async () => {
  const api = await serveClub(newSqliteFile());
  const { body: game } = await api.post("/api/club", { together: true, ben: { invited: true } });
  const ben = await api.watch(game, game.token);
  await eventually(() => expect(ben.latest("game").seats).toEqual(["taken", "taken"]));
  const { revision } = ben.latest("game");
  ben.socket.close();
  await eventually(async () => expect((await api.read(game)).revision).toBe(revision + 1));
  expect((await api.get(game.path, "member-ann")).body).toMatchObject({ status: "waiting", legal: [] });
  expect((await api.get(game.path, game.token)).body).toMatchObject({ status: "running", tile: expect.any(String) });
});

test("a player stands for the seats that they take or claim, until these are given away", async () => {
  const api = await serveClub(newSqliteFile());
  const { games } = api.club.platform;
  const { body: ann } = await api.post("/api/games", { name: "Ann", seats: 2, starter: 0 }, "member-ann");
  const game = { path: `/api/games/${ann.id}`, tokens: ["member-ann", "member-ben"] };
  expect(await api.post(`${game.path}/seats`, { name: "X" }, "member-banned")).toMatchObject(
    refusal(403, "members-only"),
  );
  const { body: ben } = await api.post(`${game.path}/seats`, { name: "Ben" });
  expect([await games.claim(ann.id, ben.token, "ben"), await games.claim(ann.id, ben.token, "cem")]).toEqual([
    true,
    false,
  ]);
  expect((await api.playOn(game, 4)).owners).toEqual(["ann", "ben"]);
  await games.reassign(ann.id, "ben", { name: "Nobody" });
  expect(await api.read(game)).toMatchObject({ owners: ["ann", null], record: { players: ["Ann", "Nobody"] } });
  expect(await api.get(`${game.path}/seat`, "member-ben")).toMatchObject(refusal(401, "unknown-token"));
});

test("topics reach the sockets of another process", async () => {
  const database = await postgres.newDatabase();
  const [a, b] = [await serveClub(database), await serveClub(database)];
  const [ann, ben] = await Promise.all(
    ["ann", "ben"].map((name) => b.subscribe({ topic: "results", token: `member-${name}` })),
  );
  await eventually(() => expect([ann.latest("results"), ben.latest("results")]).toEqual([["ann"], ["ben"]]));
  const { db, topics } = a.club.platform;
  await db.insertInto("results").values({ id: "one" }).execute();
  topics.changed("results");
  await eventually(() => expect(ann.latest("results")).toEqual(["ann", "one"]));
  await eventually(() => {
    topics.publish("results", "for Ann", ["ann"]);
    expect(ann.last("news", "results").data).toBe("for Ann");
  });
  const { body: game } = await a.post("/api/club", { ben: { owner: "ben" } });
  const atTable = await b.watch(game, "member-ben");
  await eventually(() => expect(atTable.latest("seat")).toBe(1));
  topics.disconnect("ben");
  expect([await ben.closed, await atTable.closed]).toEqual([1012, 1012]);
  expect(ben.last("news", "results")).toBeUndefined();
  expect(ann.socket.readyState).toBe(ann.socket.OPEN);
});
