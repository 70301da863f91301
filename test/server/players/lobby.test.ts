import { expect, test } from "vitest";
import { LEVEL_ELO } from "../../../src/ai/levels.ts";
import { nearestLevel } from "../../../src/server/lobby/pairing.ts";
import { NEWCOMER, rate } from "../../../src/server/ratings/glicko.ts";
import { eventually, refusal } from "../client.ts";
import { spawnServer } from "../servers.ts";
import { club, PATIENT_FLAGS, withPlayers } from "./people.ts";

const waiting = async (api) => (await api.ok("GET", "/api/lobby")).waiting;

test("two seeks become one game with the pool's set-up, whose result moves both ratings", async () => {
  const api = await club();
  const [ann, ben, cem] = await api.guests("Ann", "Ben", "Cem");
  expect(await api.call("POST", "/api/seeks", ann, { pool: "blitz" })).toMatchObject(refusal(400, "malformed"));
  const [annSeek, cemSeek] = [await api.seek(ann), await api.seek(cem, "cathedrals")];
  expect(await api.ok("GET", annSeek, ann)).toEqual({ id: annSeek.split("/").at(-1) });
  const { game } = await api.ok("GET", await api.seek(ben), ben);
  expect((await api.ok("GET", annSeek, ann)).game).toEqual({ id: game.id, seat: 1 - game.seat });
  expect(await api.call("DELETE", annSeek, ann)).toMatchObject(refusal(409, "paired"));
  expect((await api.call("DELETE", cemSeek, cem)).status).toBe(204);
  expect((await api.call("GET", cemSeek, cem)).status).toBe(404);

  const view = await api.view(game.id);
  expect(view).toMatchObject({ rated: true, clock: { control: { minutes: 15, incrementSeconds: 0 } } });
  expect(view.record).toMatchObject({ expansions: [], house: { ties: "starter-loses" } });
  expect(view.record.players[game.seat]).toBe("Ben");
  expect((await api.ok("GET", "/api/lobby")).running).toMatchObject([{ id: game.id, pool: "base" }]);

  await api.resign(game.id, ann);
  expect(await api.ratedIn(ben, 1)).toEqual({
    rating: expect.closeTo(1662.3, 1),
    deviation: expect.closeTo(290.3, 1),
    games: 1,
  });
  expect(await api.ratings(ann)).toEqual({ base: expect.objectContaining({ rating: expect.closeTo(1337.7, 1) }) });
  expect(await api.ok("GET", `/api/players/${ben.id}/profile`, ann)).toMatchObject({
    graphs: { base: [{ rating: 1500 }, { rating: expect.closeTo(1662.3, 1) }] },
    record: { wins: 0, draws: 0, losses: 1 },
  });
  const { games } = await api.ok("GET", `/api/players/${ben.id}/history`);
  expect(games).toMatchObject([{ id: game.id, pool: "base", seat: game.seat, ratingChange: 162 }]);
});

test("nobody is paired with themselves, with one they blocked, or twice at once", async () => {
  const api = await club();
  const [ann, ben, cem, dora] = await api.guests("Ann", "Ben", "Cem", "Dora");
  await api.ok("PUT", `/api/me/avoids/${ann.id}`, ben, { how: "block" });
  const [inBase, again, inOther] = [await api.seek(ann), await api.seek(ann), await api.seek(ann, "cathedrals")];
  expect(again).toBe(inBase);
  await api.seek(ben);
  expect(await waiting(api)).toEqual({ base: 2, cathedrals: 1 });

  const { game } = await api.ok("GET", await api.seek(cem, "cathedrals"), cem);
  expect((await api.ok("GET", inOther, ann)).game.id).toBe(game.id);
  expect((await api.view(game.id)).clock.control).toEqual({ minutes: 10, incrementSeconds: 5 });
  expect((await api.call("GET", inBase, ann)).status).toBe(404);
  const later = await api.seek(ann, "cathedrals");
  await api.seek(dora, "cathedrals");
  expect(await api.games(ann)).toHaveLength(1);
  expect(await api.call("POST", `${later}/computer`, ann)).toMatchObject(refusal(409, "in-rated-game"));
});

test("nobody is paired after leaving: a closed socket counts at once, and silence soon", async () => {
  const api = await club();
  const [ann, ben] = await api.guests("Ann", "Ben");
  const topic = `seek:${(await api.seek(ann)).split("/").at(-1)}`;
  const page = await api.subscribe({ topic, token: ann.token });
  await eventually(() => expect(page.latest(topic)).toMatchObject({ state: "waiting" }));
  page.socket.close();
  await eventually(async () => expect((await waiting(api)).base).toBe(0));
  expect(await api.ok("GET", await api.seek(ben), ben)).not.toHaveProperty("game");
  const back = await api.subscribe({ topic, token: ann.token });
  await eventually(() => expect(back.latest(topic)).toMatchObject({ state: "paired" }));

  const hasty = await club({ limits: { "seek-seconds": 0.2 } });
  const [cem, dora] = await hasty.guests("Cem", "Dora");
  const silent = await hasty.seek(cem);
  await eventually(async () => expect((await waiting(hasty)).base).toBe(0));
  await hasty.seek(dora);
  expect(await hasty.games(cem)).toEqual([]);
  expect(await hasty.call("GET", silent, cem)).toMatchObject(refusal(404, "no-such-seek"));
});

test("a newcomer who is shown a seek that comes and goes between two rounds is told that it went", async () => {
  const api = await club();
  const [ann] = await api.guests("Ann");
  // Once a round has told of this seek, the next is a second away.
  const first = await api.subscribe({ topic: "lobby" });
  await api.seek(ann, "cathedrals");
  await eventually(() => expect(first.latest("lobby").waiting.cathedrals).toBe(1));
  const seek = await api.seek(ann);
  const page = await api.subscribe({ topic: "lobby" });
  await eventually(() => expect(page.latest("lobby").waiting.base).toBe(1));
  await api.call("DELETE", seek, ann);
  await eventually(() => expect(page.latest("lobby").waiting.base).toBe(0));
});

test("the computer on offer is marked as one, and is rated at its fixed Elo", async () => {
  // Computers think in threads, which only the built server can start.
  const api = withPlayers(await spawnServer({ flags: PATIENT_FLAGS }));
  const ann = await api.guest("Ann");
  const level = nearestLevel(1500);
  const { game } = await api.ok("POST", `${await api.seek(ann, "cathedrals")}/computer`, ann);
  expect((await api.view(game.id)).record.seats[1 - game.seat].level).toBe(level);
  await eventually(async () => expect((await api.view(game.id)).toMove).toBe(game.seat));
  await api.resign(game.id, ann);
  const expected = rate(NEWCOMER, [{ rival: { rating: LEVEL_ELO[level], deviation: 0 }, score: 0 }]);
  expect((await api.ratedIn(ann, 1, "cathedrals")).rating).toBe(expected.rating);
});

test("a game in which somebody never moves is called off, and is not rated", async () => {
  const api = await club({ limits: { "first-move-seconds": 0.2 } });
  const [ann, ben] = await api.guests("Ann", "Ben");
  const game = await api.pairUp(ann, ben);
  await eventually(async () => expect((await api.view(game)).calledOff).toEqual({ reason: "absent", seat: 0 }));
  await api.outboxDone();
  expect([await api.ratings(ann), await api.ratings(ben)]).toEqual([{}, {}]);
});

test("the leaderboard has named players whose rating has settled", async () => {
  const api = await club();
  const [ann, ben, cem] = await api.guests("Ann", "Ben", "Cem");
  await Promise.all([ann, cem].map(api.register));
  const nearlySettled = {
    pool: "base",
    rating: 1800,
    deviation: 112,
    volatility: 0.06,
    games: 11,
    rated_at: Date.now(),
  };
  const rows = [ann, ben].map(({ id }) => ({ player: id, ...nearlySettled }));
  await api.db.insertInto("ratings").values(rows).execute();
  await api.resign(await api.pairUp(cem, await api.guest("Dora")), cem);
  await api.ratedIn(cem, 1);
  expect(await api.ok("GET", "/api/leaderboards/base")).toEqual({ players: [] });

  await api.resign(await api.pairUp(ann, ben), ann);
  const rating = await api.ratedIn(ann, 12);
  expect(await api.ok("GET", "/api/leaderboards/base")).toEqual({ players: [{ id: ann.id, name: "Ann", ...rating }] });
  await api.register(ben);
  expect((await api.ok("GET", "/api/leaderboards/base")).players.map(({ name }) => name)).toEqual(["Ben", "Ann"]);
});

test("an open table is listed until it is full, and can then be watched; a game by link never shows", async () => {
  const api = await club({ limits: { "offers-per-player": 1 } });
  const [ann, ben] = await api.guests("Ann", "Ben");
  const lobby = await api.subscribe("lobby");
  await api.table(ann, ben);
  const [id, second] = [await api.table(ann, undefined, { expansions: ["river"] }), await api.table(ann)];
  await api.ok("PUT", `/api/tables/${id}`, ann);
  expect(await api.call("PUT", `/api/tables/${second}`, ann)).toMatchObject(refusal(409, "too-many-offers"));
  const listed = { id, expansions: ["river"], host: { id: ann.id, name: "Ann", named: false } };
  await eventually(() => expect(lobby.latest("lobby")).toMatchObject({ tables: [listed], running: [] }));
  await api.ok("POST", `/api/games/${id}/seats`, ben, { name: "Ben" });
  await eventually(() => expect(lobby.latest("lobby")).toMatchObject({ tables: [], running: [{ id }] }));
  await api.resign(id, ben);
  await eventually(() => expect(lobby.latest("lobby").running).toEqual([]));
});

test("a host's table is closed to whoever they have blocked, and to nobody else", async () => {
  const api = await club();
  const [ann, ben, cem] = await api.guests("Ann", "Ben", "Cem");
  await api.ok("PUT", `/api/me/avoids/${ben.id}`, ann, { how: "block" });
  await api.ok("PUT", `/api/me/avoids/${cem.id}`, ann, { how: "mute" });
  const id = await api.table(ann);
  await api.ok("PUT", `/api/tables/${id}`, ann);
  const sit = (who, game = id) => api.call("POST", `/api/games/${game}/seats`, who, { name: who.name });
  expect(await sit(ben)).toMatchObject(refusal(403, "not-welcome"));
  expect((await sit(cem)).status).toBe(201);
  expect((await sit(ann, await api.table(ben))).status).toBe(201);
  expect(await sit(ben, "nothing")).toMatchObject(refusal(404, "not-found"));
});

test("a challenge reaches its player, who accepts, declines, or blocks the challenger", async () => {
  const api = await club();
  const [ann, ben] = await api.guests("Ann", "Ben");
  const topic = `challenges:${ben.id}`;
  const page = await api.subscribe({ topic, token: ben.token });
  const shows = (...ids) => eventually(() => expect(page.latest(topic).challenges.map(({ id }) => id)).toEqual(ids));
  async function challenge() {
    const id = await api.table(ann);
    await api.ok("PUT", `/api/challenges/${id}/${ben.id}`, ann);
    await shows(id);
    expect(await api.ok("GET", `/api/tables/${id}`, ann)).toMatchObject({
      listed: false,
      challenged: [{ id: ben.id }],
    });
    return id;
  }

  await api.ok("POST", `/api/games/${await challenge()}/seats`, ben, { name: "Ben" });
  await shows();
  const declined = await challenge();
  await api.ok("DELETE", `/api/challenges/${declined}`, ben);
  expect((await api.view(declined)).calledOff).toEqual({ reason: "declined" });
  const unwanted = await challenge();
  await api.ok("PUT", `/api/me/avoids/${ann.id}`, ben, { how: "block" });
  await shows();
  expect(await api.call("PUT", `/api/challenges/${unwanted}/${ben.id}`, ann)).toMatchObject(refusal(403, "blocked"));
  expect(await api.ok("GET", "/api/lobby")).toMatchObject({ tables: [], running: [] });
});
