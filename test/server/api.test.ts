import { once } from "node:events";
import { request } from "node:http";
import { describe, expect, test } from "vitest";
import { makeMove } from "../../src/record/notation.ts";
import { replay } from "../../src/record/replay.ts";
import { parseRecord } from "../../src/record/schema.ts";
import { EXPANSIONS } from "../../src/rules/types.ts";
import { eventually, refusal } from "./client.ts";
import { serveHere } from "./servers.ts";

describe("seats", () => {
  test("play starts, and the first tile is drawn, when the last seat is taken", async () => {
    const api = await serveHere();
    const created = await api.post("/api/games", { name: "  Ann ", seats: 2, rules: { farmers: false } });
    expect(created).toMatchObject({ status: 201, body: { id: expect.any(String), token: expect.any(String) } });
    const path = `/api/games/${created.body.id}`;
    const waiting = (await api.get(path)).body;
    expect(waiting).toMatchObject({ legal: [], toMove: null, scores: [0, 0], over: false, started: false });
    expect(waiting.tile ?? waiting.record.tile).toBeUndefined();
    expect(await api.post(`${path}/moves`, { at: 0, moves: ["pass"] }, created.body.token)).toMatchObject(
      refusal(403, "not-started"),
    );

    const joined = await api.post(`${path}/seats`, { name: "<b>Jörg</b>'; --" });
    expect(joined).toMatchObject({ status: 201, body: { seat: 1 - created.body.seat } });
    const { record, tile, legal, toMove } = (await api.get(path)).body;
    expect([record.players[created.body.seat], record.players[joined.body.seat]]).toEqual(["Ann", "<b>Jörg</b>'; --"]);
    expect(record.rules.farmers).toBe(false);
    expect(toMove).toBe(0);
    expect(legal).toEqual(replay(parseRecord(record)).legalMoves(tile).map(makeMove));
    expect(await api.post(`${path}/seats`, { name: "Cem" })).toMatchObject(refusal(409, "full"));
  });

  test("seats and tiles are dealt at random", async () => {
    const api = await serveHere();
    const games = await Promise.all(Array.from({ length: 40 }, () => api.startGame()));
    const tiles = await Promise.all(games.map(async (game) => (await api.read(game)).tile));
    expect(new Set(games.map(({ host }) => host))).toEqual(new Set([0, 1]));
    expect(new Set(tiles).size).toBeGreaterThan(6);
  });

  test.each([
    [{ seats: 2 }, "name"],
    [{ name: " ", seats: 2 }, "empty"],
    [{ name: "x".repeat(41), seats: 2 }, "at most 40"],
    [{ name: "\u001b[2J", seats: 2 }, "control characters"],
    [{ name: "\u200b\u200d", seats: 2 }, "visible"],
    [{ name: "\u3164 \u2800\ufe0f\u0301", seats: 2 }, "visible"],
    [{ name: "Ann", seats: 2, starter: 2 }, "starter"],
    [{ name: "Ann", seats: 2, house: { hand: 4 } }, "hand"],
    [{ name: "Ann", seats: 2, aids: { hints: "no" } }, "aids"],
    [{ name: "Ann", seats: 1 }, "seats"],
    [{ name: "Ann", seats: 7 }, "seats"],
    [{ name: "Ann", seats: 2.5 }, "seats"],
    [{ name: "Ann", seats: [{ level: "novice" }, { level: "novice" }] }, "seats"],
    [{ name: "Ann", seats: 2, expansions: ["catapult"] }, "catapult"],
    [{ name: "Ann", seats: 2, rules: { pigs: true } }, "pigs"],
    [{ name: "Ann", seats: 2, clock: { minutes: 0 } }, "clock"],
    ['{"name":', "JSON"],
    ["", "body"],
    ["[".repeat(8000) + "]".repeat(8000), "body"],
  ])("a malformed game is refused by its cause (%#)", async (body, cause) => {
    const api = await serveHere();
    const message = expect.stringContaining(cause);
    expect(await api.post("/api/games", body)).toMatchObject(refusal(400, "malformed", { message }));
  });
});

describe("moves", () => {
  test("a whole game with every expansion is broadcast, and replays to its scores", async () => {
    const api = await serveHere();
    const game = await api.startGame({ seats: 3, expansions: EXPANSIONS });
    const watcher = await api.watch(game);
    const end = await api.playOn(game);
    expect(end).toMatchObject({ over: true, legal: [], toMove: null });
    const replayed = replay(parseRecord(end.record));
    expect([replayed.phase, [...replayed.scores]]).toEqual(["over", end.scores]);
    await eventually(() => expect(watcher.latest("game")).toEqual(end));
    expect(await api.play(game, { ...end, toMove: 0 }, ["pass"])).toMatchObject(refusal(403, "game-over"));
  });

  test("each fault has its status, and changes nothing", async () => {
    const api = await serveHere();
    const game = await api.startGame();
    const other = await api.startGame();
    const before = await api.read(game);
    const [place] = before.legal;
    const send = (moves, token = game.tokens[0], at = 0) => api.post(`${game.path}/moves`, { at, moves }, token);

    expect(await send([])).toMatchObject(refusal(400, "malformed"));
    expect(await send([place], game.tokens[0], "0")).toMatchObject(refusal(400, "malformed"));
    expect(await send([place, "dance"])).toMatchObject(refusal(400, "unreadable-move", { move: 2 }));
    expect(await send([place], "")).toMatchObject(refusal(401, "unknown-token"));
    expect(await send([place], other.tokens[0])).toMatchObject(refusal(401, "unknown-token"));
    expect(await send([place], game.tokens[1])).toMatchObject(refusal(403, "not-your-move"));
    expect(await send([place], game.tokens[0], 2)).toMatchObject(refusal(409, "stale"));
    expect(await send(["x".repeat(20_000)])).toMatchObject(refusal(413, "too-large"));
    expect(await send([`place ${before.tile} 9,9 0`])).toMatchObject(refusal(422, "illegal-move", { move: 1 }));
    expect(await send([place, "meeple 9,9 road:N"])).toMatchObject(refusal(422, "illegal-move", { move: 2 }));
    expect(await send(["end"])).toMatchObject(refusal(422, "server-move", { move: 1 }));
    expect(await send([`discard ${before.tile}`])).toMatchObject(refusal(422, "server-move"));
    const chosen = before.tile === "B" ? "place E 0,1 180" : "place B 0,1 0";
    expect(await send([chosen])).toMatchObject(refusal(422, "not-in-hand"));
    for (const id of ["nosuchgame22", "%00", "x".repeat(500)]) {
      expect(await api.get(`/api/games/${id}`)).toMatchObject(refusal(404, "not-found"));
    }
    expect(await api.get("/api/games/%zz")).toMatchObject(refusal(400, "malformed"));
    expect(await api.read(game)).toEqual(before);

    const typed = await send([`  ${place.toUpperCase().replaceAll(" ", "  ")} `, "Pass"]);
    expect(typed.body.record.moves.slice(0, 2)).toEqual([place, "pass"]);
  });

  test("a guess at the next tile gets the same refusal, whatever it is", async () => {
    const api = await serveHere();
    const game = await api.startGame();
    const view = await api.read(game);
    for (const tile of "ABCDEFGHIJKLMNOPQRSTUVWX") {
      const answer = await api.play(game, view, [view.legal[0], "pass", `place ${tile} 1,0 0`]);
      expect(answer).toMatchObject(refusal(422, "past-turn", { move: 3 }));
    }
    expect(await api.read(game)).toEqual(view);
  });

  test("a repeated or simultaneous move is taken once", async () => {
    const api = await serveHere();
    const game = await api.startGame();
    const view = await api.read(game);
    const answers = await Promise.all(Array.from({ length: 10 }, () => api.play(game, view, [view.legal[0], "pass"])));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(9).fill(409)]);
    expect(await api.read(game)).toEqual(answers.find(({ status }) => status === 200).body);
  });
});

test("presence follows the sockets", async () => {
  const api = await serveHere();
  const game = await api.startGame();
  const watcher = await api.watch(game);
  const [phone, laptop] = [await api.watch(game, game.tokens[1]), await api.watch(game, game.tokens[1])];
  await eventually(() => expect(watcher.latest("presence")).toEqual({ seats: [1], watchers: 1 }));
  await eventually(() => expect(phone.latest("seat")).toBe(1));
  phone.socket.close();
  await api.watch(game, game.tokens[0]);
  await eventually(() => expect(watcher.latest("presence").seats).toEqual([0, 1]));
  laptop.socket.terminate();
  await eventually(() => expect(watcher.latest("presence")).toEqual({ seats: [0], watchers: 1 }));
});

test("a rematch keeps the seats for the same players, and lets the next one start", async () => {
  const api = await serveHere();
  const game = await api.startGame({ expansions: ["river"] });
  const rematch = (seat) => api.post(`${game.path}/rematch`, undefined, game.tokens[seat]);
  expect(await rematch(0)).toMatchObject(refusal(409, "not-over"));
  const { body: end } = await api.post(`${game.path}/resignation`, undefined, game.tokens[1]);
  expect(end).toMatchObject({ over: true, record: { forfeits: [{ player: 1, at: 0, reason: "resigned" }] } });

  const { body: ticket } = await rematch(0);
  const next = { path: `/api/games/${ticket.id}` };
  expect((await api.read(game)).rematch).toBe(ticket.id);
  expect((await rematch(0)).body).toEqual({ ...ticket, seat: 1 });
  expect((await api.read(next)).seats).toEqual(["invited", "taken"]);
  expect(await api.post(`${next.path}/seats`, { name: "Cem" })).toMatchObject(refusal(409, "full"));

  expect((await rematch(1)).body).toMatchObject({ id: ticket.id, seat: 0 });
  const { started, record } = await api.read(next);
  expect([started, record.players, record.expansions]).toEqual([true, end.record.players.toReversed(), ["river"]]);
  expect(record.forfeits ?? []).toEqual([]);
});

test("a client that offers HTTP/2, or names no content type, is served", async () => {
  const { url } = await serveHere();
  const headers = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "" };
  const sent = request(`${url}api/games`, { method: "POST", headers }).end('{"name":"Ann","seats":2}');
  const [response] = await once(sent, "response");
  expect(response.resume().statusCode).toBe(201);
});

test("the OpenAPI document has every route", async () => {
  const { body } = await (await serveHere()).get("/api/openapi.json");
  const forGame = [
    "",
    "/seats",
    "/seats/{seat}",
    "/seat",
    "/arrival",
    "/computers",
    "/moves",
    "/resignation",
    "/rematch",
  ];
  expect(Object.keys(body.paths)).toEqual(
    expect.arrayContaining([
      ...["/healthz", "/server.json", "/api/openapi.json", "/api/games"],
      ...forGame.map((path) => `/api/games/{id}${path}`),
    ]),
  );
  const { responses } = body.paths["/api/games/{id}/moves"].post;
  expect(Object.keys(responses)).toEqual(["200", "400", "401", "403", "404", "409", "413", "422", "429", "503"]);
});
