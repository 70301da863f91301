import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { EXPIRE_GUEST } from "../../../src/server/players/departure.ts";
import { eventually, refusal } from "../client.ts";
import { club, PASSWORD } from "./people.ts";

const signIn = (api, name, password = PASSWORD, who?) => api.call("POST", "/api/sign-ins", who, { name, password });
const isIn = async (api, who) => (await api.call("GET", "/api/me", who)).status === 200;

test("a guest's token stands for their seats, and their games come newest first, a page at a time", async () => {
  const api = await club();
  const [ann, ben] = await api.guests("Ann", "Ben");
  expect(await api.ok("GET", `/api/players/${ann.id}`)).toEqual({ id: ann.id, name: "Ann", ratings: {} });
  const made = [];
  for (let count = 0; count < 23; count++) made.unshift(await api.table(ann, ben));
  await api.playTurn(made[0], [ann, ben]);
  await api.resign(made[1], ann);

  const first = await api.ok("GET", `/api/players/${ann.id}/games`);
  await api.table(ann);
  const second = await api.ok("GET", `/api/players/${ann.id}/games?after=${first.next}`);
  expect(second).not.toHaveProperty("next");
  expect([...first.games, ...second.games]).toEqual(made.map((id, index) => ({ id, over: index === 1 })));
  expect(await api.call("GET", `/api/players/${ann.id}/games?after=1'`)).toMatchObject(refusal(400, "malformed"));
  for (const id of ["abcdefghjkmn", "%00", "me"]) {
    expect(await api.call("GET", `/api/players/${id}`)).toMatchObject(refusal(404, "no-such-player"));
  }
  for (const name of ["", "\u200b", "a\nb", "x".repeat(41), 5]) {
    expect(await api.call("POST", "/api/players", undefined, { name })).toMatchObject(refusal(400, "malformed"));
  }
});

test("on the open internet, a game that strangers could still join is listed to its own player alone", async () => {
  const api = await club({ settings: { public: true } });
  const [ann, ben] = await api.guests("Ann", "Ben");
  const id = await api.table(ann);
  const seenBy = async (who) => (await api.ok("GET", `/api/players/${ann.id}/games`, who)).games;
  const listed = [{ id, over: false }];
  expect(await Promise.all([ann, ben, undefined].map(seenBy))).toEqual([listed, [], []]);
  await api.ok("POST", `/api/games/${id}/seats`, ben, { name: "Ben" });
  expect(await seenBy(undefined)).toEqual(listed);
});

test("seats that were held before join a player, unless they have another", async () => {
  const api = await club();
  const [ann, ben] = await api.guests("Ann", "Ben");
  const { id, tokens } = await api.startGame();
  const claim = (who, ...seats) => api.ok("POST", "/api/me/seats", who, { seats });
  const news = await api.subscribe({ topic: `player:${ann.id}`, token: ann.token });
  expect(await claim(ann, { id: "gone", token: "x" }, { id, token: tokens[1] })).toEqual({ own: [id] });
  expect(await claim(ben, { id, token: tokens[1] }, { id, token: "wrong" })).toEqual({ own: [] });
  expect((await api.view(id)).owners).toEqual([null, ann.id]);
  await eventually(() => expect(news.latest(`player:${ann.id}`)).toEqual({ seats: [{ id, seat: 1, rated: false }] }));
});

test("a guest takes a name, signs in elsewhere with the games played there, and ends that sign-in", async () => {
  const api = await club();
  const [paul, phone, rival] = await api.guests("Paul", "Guest", "PauI");
  const [before, elsewhere] = [await api.table(paul, rival), await api.table(phone, rival)];
  await api.register(paul);
  const take = (who, name) => api.call("POST", "/api/me/account", who, { name, password: PASSWORD });
  expect(await take(rival, "PauI")).toMatchObject(refusal(409, "name-taken"));
  expect(await take(rival, "<b>")).toMatchObject(refusal(400, "malformed"));
  expect(await take(paul, "Other")).toMatchObject(refusal(409, "already-named"));

  const { body: second } = await signIn(api, " PAUL ", PASSWORD, phone);
  expect(second.id).toBe(paul.id);
  expect((await api.games(second)).map(({ id }) => id)).toEqual([elsewhere, before]);
  expect(await isIn(api, phone)).toBe(false);

  const socket = await api.subscribe({ topic: `player:${paul.id}`, token: second.token });
  await eventually(() => expect(socket.latest(`player:${paul.id}`).seats).toHaveLength(2));
  await api.ok("DELETE", "/api/me/sign-ins", paul);
  await socket.closed;
  expect([await isIn(api, paul), await isIn(api, second)]).toEqual([true, false]);
  expect((await api.call("POST", `/api/games/${before}/resignation`, second, {})).status).toBe(401);
});

test("guessing is stopped, even all at once; the recovery code still works, and only once", async () => {
  const api = await club();
  const ann = await api.named("Ann");
  const guesses = await Promise.all(Array.from({ length: 13 }, (_, guess) => signIn(api, "Ann", `guess ${guess}`)));
  expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429, 429]);
  const right = await signIn(api, "Ann");
  expect(right).toMatchObject(refusal(429, "too-many-guesses"));
  expect(Number(right.headers.get("retry-after"))).toBeGreaterThan(0);

  const body = { name: "ann", code: ann.recoveryCode.toLowerCase(), password: "a new password" };
  const recover = (key) => api.call("POST", "/api/recoveries", undefined, body, { "idempotency-key": key });
  const recovered = await recover("first");
  expect(recovered).toMatchObject({ status: 201, body: { id: ann.id } });
  expect((await recover("first")).body).toEqual(recovered.body);
  expect(await recover("second")).toMatchObject(refusal(401, "wrong-code"));
  expect([await isIn(api, ann), await isIn(api, recovered.body)]).toEqual([false, true]);

  const { body: other } = await signIn(api, "Ann", body.password);
  await api.ok("PUT", "/api/me/password", other, { password: body.password, newPassword: PASSWORD });
  expect([await isIn(api, recovered.body), await isIn(api, other)]).toEqual([false, true]);
});

test("the cookie is hidden from scripts, and counts only for the server's own page", async () => {
  const api = await club();
  const own = { origin: new URL(api.url).origin };
  const enter = (headers) => api.call("POST", "/api/players", undefined, { name: "Ann", cookie: true }, headers);
  const made = await enter(own);
  expect(made.body).toEqual({ id: expect.any(String) });
  const [cookie, ...attributes] = made.headers.get("set-cookie").split("; ");
  expect(attributes).toEqual(expect.arrayContaining(["HttpOnly", "SameSite=Strict"]));
  expect((await enter({ ...own, cookie })).body).toEqual(made.body);

  async function follow(headers) {
    const socket = new WebSocket(new URL("/api/socket", api.url), { headers: { cookie, ...headers } });
    onTestFinished(() => socket.terminate());
    await once(socket, "open");
    socket.send(JSON.stringify({ type: "subscribe", topics: [{ topic: `player:${made.body.id}` }] }));
    return JSON.parse((await once(socket, "message"))[0]).type;
  }
  const seek = (headers) => api.call("POST", "/api/seeks", undefined, { pool: "base" }, { cookie, ...headers });
  expect([(await seek(own)).status, await follow(own)]).toEqual([201, "snapshot"]);
  const strangers = [
    { origin: "https://elsewhere.test" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
    { "sec-fetch-site": "same-site" },
  ];
  for (const stranger of strangers) {
    expect([(await seek(stranger)).status, await follow(stranger)]).toEqual([401, "refused"]);
    expect(await enter(stranger)).toMatchObject(refusal(403, "cross-site"));
  }
});

test("a player downloads their data and deletes their account; the rival keeps the game, and the win", async () => {
  const api = await club();
  const [ann, ben] = [await api.named("Annegret"), await api.guest("Ben")];
  const [friendly, rated] = [await api.table(ann, ben), await api.pairUp(ann, ben)];
  await api.resign(friendly, ben);
  await api.ok("POST", `/api/games/${rated}/chat`, ann, { text: "Good luck" });

  const data = await api.ok("GET", "/api/me/data", ann);
  expect(data).toMatchObject({ player: { name: "Annegret" }, chat: [{ text: "Good luck" }] });
  const recorded = data.games.map(({ id, record }) => [id, record !== undefined]);
  expect(Object.fromEntries(recorded)).toEqual({ [friendly]: true, [rated]: false });
  expect(JSON.stringify(data)).not.toMatch(/hash|scrypt/i);

  expect(await api.call("DELETE", "/api/me", ann, { password: "wrong" })).toMatchObject(refusal(401, "wrong-password"));
  await api.ok("DELETE", "/api/me", ann, { password: PASSWORD });
  expect((await api.call("GET", `/api/players/${ann.id}`)).status).toBe(404);
  expect(await api.games(ben)).toEqual([rated, friendly].map((id) => ({ id, over: true })));
  expect((await api.ratedIn(ben, 1)).rating).toBeGreaterThan(1500);
  const paths = [`games/${rated}`, `games/${friendly}`, `games/${rated}/chat`, `players/${ben.id}/history`];
  const seen = JSON.stringify(await Promise.all(paths.map((path) => api.ok("GET", `/api/${path}`, ben))));
  expect(seen).toContain("Anonymous");
  expect(seen).not.toMatch(new RegExp(`Annegret|Good luck|${ann.id}`));
  await api.named("Annegret");
});

test("a guest expires who has neither played nor come by lately", async () => {
  const api = await club();
  const [idle, visitor, played] = await api.guests("Ann", "Ben", "Cem");
  const named = await api.named("Dora");
  await api.table(played, played);
  await api.db.updateTable("sign_ins").set({ seen_at: 0 }).where("player", "!=", visitor.id).execute();
  await api.db.updateTable("jobs").set({ due: 0 }).where("kind", "=", EXPIRE_GUEST).execute();
  await eventually(async () => expect(await api.jobs(EXPIRE_GUEST)).toMatchObject([{ key: visitor.id, attempts: 0 }]));
  const stayed = await Promise.all([idle, visitor, played, named].map((who) => isIn(api, who)));
  expect(stayed).toEqual([false, true, true, true]);
});
