// Before the start and after the end: leaving, freeing a seat, cancelling, expiry, and offers of a rematch.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DEFAULT_LIMITS, PUBLIC_LIMITS } from "../../src/server/limits.ts";
import { eventually, refusal } from "./client.ts";
import { newSqliteFile, serveHere, spawnServer } from "./servers.ts";

/** Ann, the host, and Ben wait at a table for four. */
async function lobby(api) {
  const { body: ann } = await api.post("/api/games", { name: "Ann", seats: 4 });
  const path = `/api/games/${ann.id}`;
  return { path, ann, ben: (await api.post(`${path}/seats`, { name: "Ben" })).body };
}

describe("a lobby", () => {
  test("who leaves frees the seat and hands on the host's rights, until the start", async () => {
    const api = await serveHere();
    const { path, ann, ben } = await lobby(api);
    const { status, body } = await api.remove(`${path}/seat`, ann.token);
    expect([status, body.seats[ann.seat], body.host]).toEqual([200, "open", ben.seat]);
    expect(body.record.players).not.toContain("Ann");
    expect(await api.remove(`${path}/seat`, ann.token)).toMatchObject(refusal(401, "unknown-token"));

    await api.remove(`${path}/seat`, ben.token);
    const { body: cem } = await api.post(`${path}/seats`, { name: "Cem" });
    for (const name of ["Dora", "Emil", "Fritzi"]) await api.post(`${path}/seats`, { name });
    expect(await api.read({ path })).toMatchObject({ host: cem.seat, status: "running" });
    for (const route of ["", "/seat", "/seats/0"]) {
      expect(await api.remove(path + route, cem.token)).toMatchObject(refusal(409, "started"));
    }
  });

  test("only the host frees a seat, a person's or a computer's, or cancels", async () => {
    const api = await serveHere();
    const { path, ann, ben } = await lobby(api);
    const atBens = await api.watch({ path }, ben.token);
    await eventually(() => expect(atBens.latest("presence").seats).toEqual([ben.seat]));
    for (const route of ["", `/seats/${ann.seat}`]) {
      expect(await api.remove(path + route, ben.token)).toMatchObject(refusal(403, "not-host"));
      expect(await api.remove(path + route)).toMatchObject(refusal(401, "unknown-token"));
    }
    expect(await api.remove(`${path}/seats/5`, ann.token)).toMatchObject(refusal(404, "not-found"));
    expect(await api.remove(`${path}/seats/x`, ann.token)).toMatchObject(refusal(400, "malformed"));

    await api.remove(`${path}/seats/${ben.seat}`, ann.token);
    await eventually(() => expect(atBens.latest("presence")).toEqual({ seats: [], watchers: 1 }));
    await api.post(`${path}/computers`, { level: "novice", seat: ben.seat }, ann.token);
    const { body: freed } = await api.remove(`${path}/seats/${ben.seat}`, ann.token);
    expect([freed.seats[ben.seat], freed.record.seats[ben.seat]]).toEqual(["open", {}]);

    const cancelled = { status: 200, body: { over: true, calledOff: { reason: "cancelled", seat: ann.seat } } };
    expect([await api.remove(path, ann.token), await api.remove(path, ann.token)]).toMatchObject([
      cancelled,
      cancelled,
    ]);
    expect(await api.post(`${path}/seats`, { name: "Cem" })).toMatchObject(refusal(409, "called-off"));
    expect(await api.post(`${path}/rematch`, undefined, ann.token)).toMatchObject(refusal(409, "called-off"));
  });

  test("a request with a key takes one seat however often it is sent, and without one a seat each time", async () => {
    const api = await serveHere();
    const { path, ann } = await lobby(api);
    const keyed = (route, body, token) => api.post(path + route, body, token, { "idempotency-key": "k" });
    const [first, again] = await Promise.all([keyed("/seats", { name: "Cem" }), keyed("/seats", { name: "Cem" })]);
    expect([first.status, again.status, again.body]).toEqual([201, 201, first.body]);
    expect(await keyed("/seats", { name: "Dora" })).toMatchObject(refusal(422, "key-reused"));
    await api.remove(`${path}/seat`, first.body.token);
    for (const _ of [1, 2]) await keyed("/computers", { level: "novice" }, ann.token);
    expect((await api.read({ path })).seats.toSorted()).toEqual(["computer", "open", "taken", "taken"]);

    const other = await lobby(api);
    for (const _ of [1, 2]) await api.post(`${other.path}/seats`, { name: "Cem" });
    expect((await api.read(other)).started).toBe(true);
  });

  test("the chosen seat starts, and the host's aids hold for the rematch too", async () => {
    const api = await serveHere();
    const aids = { hints: false };
    const games = await Promise.all([0, 0, 0, 1, 1, 1].map((starter) => api.startGame({ starter, aids })));
    expect(games.map(({ host }) => host)).toEqual([0, 0, 0, 1, 1, 1]);
    await api.post(`${games[0].path}/resignation`, undefined, games[0].tokens[0]);
    const { body: next } = await api.post(`${games[0].path}/rematch`, undefined, games[0].tokens[0]);
    expect((await api.get(`/api/games/${next.id}`)).body.aids).toEqual(aids);
  });

  test("one that nobody came to expires, and a game under way does not", async () => {
    const database = newSqliteFile();
    const first = await serveHere({ database });
    const [waiting, running] = [await lobby(first), await first.startGame()];
    await first.stop();
    const later = await serveHere({ database, limits: { "lobby-hours": 0 } });
    await eventually(async () => expect((await later.read(waiting)).calledOff).toEqual({ reason: "expired" }));
    expect((await later.read(running)).status).toBe("running");
  });
});

describe("a rematch", () => {
  async function finished(api, seats) {
    const game = await api.startGame({ seats });
    for (const token of game.tokens.slice(1)) await api.post(`${game.path}/resignation`, undefined, token);
    const ask = async (seat) => (await api.post(`${game.path}/rematch`, undefined, game.tokens[seat])).body;
    const quit = async (seat) => (await api.remove(`${game.path}/rematch`, game.tokens[seat])).body;
    return { ...game, ask, quit };
  }

  test("can be declined or withdrawn, and then asked for anew", async () => {
    const api = await serveHere();
    const game = await finished(api, 2);
    for (const [quitter, reason] of [
      [1, "declined"],
      [0, "withdrawn"],
    ]) {
      const { id } = await game.ask(0);
      expect((await api.read(game)).rematchOffer).toEqual({ by: 0, waiting: [1], out: [] });
      const after = await game.quit(quitter);
      expect(after.rematch ?? after.rematchOffer).toBeUndefined();
      expect((await api.get(`/api/games/${id}`)).body.calledOff).toEqual({ reason, seat: 1 - quitter });
    }
    expect((await game.ask(1)).id).toBe((await game.ask(0)).id);
    expect((await api.read(game)).rematchOffer).toEqual({ by: 1, waiting: [], out: [] });
    expect((await game.quit(0)).error.code).toBe("started");
    expect(await api.remove(`${game.path}/rematch`, "a stranger's")).toMatchObject(refusal(401, "unknown-token"));
  });

  test("is no longer offered to who declined or was replaced by a computer, while the others go on", async () => {
    const api = await serveHere();
    const game = await finished(api, 4);
    const { id, token } = await game.ask(0);
    expect((await game.quit(1)).rematchOffer).toEqual({ by: 0, waiting: [2, 3], out: [1] });
    await api.post(`/api/games/${id}/computers`, { level: "novice", seat: 1 }, token);
    expect((await api.read(game)).rematchOffer).toEqual({ by: 0, waiting: [3], out: [1, 2] });
    expect((await game.ask(2)).error.code).toBe("full");
  });
});

test("a game keeps when it was made, began and ended, and the time of each move", async () => {
  const api = await spawnServer();
  const marks = [Date.now()];
  const game = await api.startGame({ seats: 3 });
  marks.push(Date.now());
  await api.playOn(game, 4);
  marks.push(Date.now());
  for (const seat of [2, 0]) await api.post(`${game.path}/resignation`, undefined, game.tokens[seat]);
  const { times, record, ranks } = await api.read(game);
  const inOrder = [marks[0], times.made, times.started, marks[1], ...times.moves, marks[2], times.finished, Date.now()];
  expect(inOrder.toSorted((a, b) => a - b)).toEqual(inOrder);
  expect([times.moves.length, ranks]).toEqual([record.moves.length, [2, 1, 3]]);
});

test("--public tightens every limit, and a limit that is given outranks it", async () => {
  expect(Object.keys(DEFAULT_LIMITS).filter((name) => PUBLIC_LIMITS[name] >= DEFAULT_LIMITS[name])).toEqual([]);
  const nameLength = async (limits) =>
    (await (await serveHere({ public: true, limits })).get("/server.json")).body.nameLength;
  expect([await nameLength({}), await nameLength({ "name-length": 50 })]).toEqual([PUBLIC_LIMITS["name-length"], 50]);
});

test("the manual lists every limit, with both its values", () => {
  const manual = readFileSync(new URL("../../docs/hosting.md", import.meta.url), "utf8");
  const rows = [...manual.matchAll(/^\| `([a-z-]+)`[^|]*\| ([\d,]+) \| ([\d,]+) \|/gm)];
  const column = (index) => Object.fromEntries(rows.map((row) => [row[1], Number(row[index].replaceAll(",", ""))]));
  expect([column(2), column(3)]).toEqual([DEFAULT_LIMITS, PUBLIC_LIMITS]);
});

test("a crowd that arrives together is told who is there a few times, and not once for each", async () => {
  const api = await serveHere();
  const game = await api.startGame();
  const crowd = await Promise.all(Array.from({ length: 150 }, () => api.watch(game)));
  await eventually(() => expect(crowd.map(({ latest }) => latest("presence")?.watchers)).toEqual(Array(150).fill(150)));
  expect(crowd.flatMap(({ messages }) => messages).length).toBeLessThan(150 * 30);
});
