import { expect, test } from "vitest";
import { eventually, refusal } from "./client.ts";
import { serveHere } from "./servers.ts";

const NEW_GAME = { name: "Ann", seats: 2 };

test("requests are limited by address, which only a trusted proxy may state", async () => {
  const from = (api, address) => api.post("/api/games", NEW_GAME, undefined, { "x-forwarded-for": address });
  const limits = { "requests-per-minute": 1 };
  const proxied = await serveHere({ limits, trustProxy: "127.0.0.1" });
  expect((await from(proxied, "192.0.2.1")).status).toBe(201);
  const refused = await from(proxied, "192.0.2.1");
  expect(refused).toMatchObject(refusal(429, "rate-limited"));
  expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
  expect((await from(proxied, "192.0.2.2")).status).toBe(201);

  const direct = await serveHere({ limits });
  expect((await from(direct, "192.0.2.1")).status).toBe(201);
  expect((await from(direct, "192.0.2.2")).status).toBe(429);
});

test("past the limit on new games, those under way go on", async () => {
  const api = await serveHere({ limits: { "games-per-hour": 1 } });
  const game = await api.startGame();
  expect(await api.post("/api/games", NEW_GAME)).toMatchObject(refusal(429, "rate-limited"));
  expect((await api.playOn(game, 2)).toMove).toBe(1);
});

test.each(["sockets", "sockets-per-address"])("%s are limited, and a closed one makes room", async (limit) => {
  const api = await serveHere({ limits: { [limit]: 1 } });
  const game = await api.startGame();
  const first = await api.watch(game);
  const second = await api.watch(game);
  expect(await second.closed).toBe(4429);
  expect(second.latest("error").code).toBe("too-many-sockets");
  first.socket.close();
  await first.closed;
  const third = await api.watch(game);
  await eventually(() => expect(third.latest("game").id).toBe(game.id));
});

test("a bad socket is closed with a code, and disturbs no other", async () => {
  const api = await serveHere({ limits: { "messages-per-minute": 5 } });
  const game = await api.startGame();
  const good = await api.watch(game);
  const closeCodeAfter = async (...messages) => {
    const { socket, closed } = await api.watch(game);
    for (const message of messages) socket.send(message);
    return closed;
  };
  expect(await closeCodeAfter("{")).toBe(4400);
  expect(await closeCodeAfter("null")).toBe(4400);
  expect(await closeCodeAfter('{"type":"sit","token":"wrong"}')).toBe(4401);
  expect(await closeCodeAfter(...Array(6).fill('{"type":"ping"}'))).toBe(4429);
  expect(await closeCodeAfter("x".repeat(2000))).toBe(1009);
  expect(await (await api.watch({ path: "/api/games/nosuchgame22" })).closed).toBe(4404);

  const view = await api.playOn(game, 1);
  await eventually(() => expect(good.latest("game")).toEqual(view));
  await eventually(() => expect(good.latest("presence")).toEqual({ seats: [], watchers: 1 }));
});
