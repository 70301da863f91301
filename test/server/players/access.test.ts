// Every route and topic of the players' subjects, with no token, a seat's, an ended one and another player's.
import { expect, test } from "vitest";
import { eventually } from "../client.ts";
import { club, PASSWORD } from "./people.ts";

const OURS =
  /^\/api\/(players|me|sign-ins|recoveries|seeks|lobby|tables|challenges|leaderboards|reports|games\/\{id\}\/chat)/;

test("what is one player's, nobody else can read or change", async () => {
  const api = await club();
  const [ann, ben, eve, ended] = await api.guests("Ann", "Ben", "Eve", "Old");
  const { recoveryCode } = await api.register(ann);
  await api.ok("DELETE", "/api/me/sign-ins/current", ended);
  const seated = await api.ok("POST", "/api/games", ann, { name: "Ann", seats: 2 });
  const [open, invited, running] = [seated.id, await api.table(ben), await api.table(ann, ben)];
  await api.ok("PUT", `/api/tables/${open}`, ann);
  await api.ok("PUT", `/api/challenges/${invited}/${ann.id}`, ben);
  await api.ok("PUT", `/api/me/avoids/${ben.id}`, ann, { how: "mute" });
  await api.ok("POST", `/api/games/${running}/chat`, ann, { text: "between us" });
  const seek = (await api.seek(ann)).split("/").at(-1);
  const [{ id: signIn }] = (await api.ok("GET", "/api/me/sign-ins", ann)).signIns;
  const annsOwn = async () => [await api.ok("GET", "/api/me/data", ann), await api.ok("GET", "/api/challenges", ann)];
  const before = await annsOwn();
  const keys = { p256dh: (await api.ok("GET", "/api/me/push", ann)).key, auth: "A".repeat(22) };

  // The route, its parameters, its body, the status with no token, and with Eve's.
  const routes = [
    ["POST /api/players", [], { name: "New" }, 201, 201],
    ["GET /api/players", ["?name=Ann"], undefined, 200, 200],
    ["GET /api/players/{id}", [ann.id], undefined, 200, 200],
    ["GET /api/players/{id}/games", [ann.id], undefined, 200, 200],
    ["GET /api/players/{id}/history", [ann.id], undefined, 200, 200],
    ["GET /api/players/{id}/profile", [ann.id], undefined, 200, 200],
    ["GET /api/leaderboards/{pool}", ["base"], undefined, 200, 200],
    ["GET /api/lobby", [], undefined, 200, 200],
    ["POST /api/sign-ins", [], { name: "Ann", password: "a guess" }, 401, 401],
    ["POST /api/recoveries", [], { name: "Ben", code: recoveryCode, password: PASSWORD }, 401, 401],
    ["GET /api/seeks/{id}", [seek], undefined, 401, 403],
    ["DELETE /api/seeks/{id}", [seek], undefined, 401, 403],
    ["POST /api/seeks/{id}/computer", [seek], undefined, 401, 403],
    ["POST /api/seeks", [], { pool: "cathedrals" }, 401, 201],
    ["GET /api/tables/{id}", [open], undefined, 401, 403],
    ["PUT /api/tables/{id}", [open], undefined, 401, 403],
    ["DELETE /api/tables/{id}", [open], undefined, 401, 403],
    ["GET /api/challenges", [], undefined, 401, 200],
    ["PUT /api/challenges/{id}/{player}", [open, ben.id], undefined, 401, 403],
    ["DELETE /api/challenges/{id}", [invited], undefined, 401, 404],
    ["GET /api/games/{id}/chat", [running], undefined, 200, 200],
    ["POST /api/games/{id}/chat", [running], { text: "psst" }, 401, 201],
    ["POST /api/reports", [], { player: ann.id, game: running, reason: "No reason" }, 401, 201],
    ["GET /api/me", [], undefined, 200, 200],
    ["GET /api/me/data", [], undefined, 401, 200],
    ["PUT /api/me/name", [], { name: "Ann" }, 401, 204],
    ["POST /api/me/seats", [], { seats: [seated] }, 401, 200],
    ["POST /api/me/account", [], { name: "Ann", password: PASSWORD }, 401, 409],
    ["PUT /api/me/password", [], { password: PASSWORD, newPassword: PASSWORD }, 401, 409],
    ["GET /api/me/sign-ins", [], undefined, 401, 200],
    ["DELETE /api/me/sign-ins/{id}", [signIn], undefined, 401, 404],
    ["DELETE /api/me/sign-ins", [], undefined, 401, 204],
    ["PUT /api/me/avoids/{id}", [ben.id], { how: "block" }, 401, 204],
    ["DELETE /api/me/avoids/{id}", [ben.id], undefined, 401, 204],
    ["GET /api/me/push", [], undefined, 401, 200],
    ["PUT /api/me/push", [], { endpoint: api.url, keys }, 401, 400],
    ["DELETE /api/me/push", [], undefined, 401, 204],
    ["DELETE /api/me", [], undefined, 401, 204],
  ];
  const documented = Object.entries((await api.ok("GET", "/api/openapi.json")).paths)
    .filter(([path]) => OURS.test(path))
    .flatMap(([path, methods]) => Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`));
  expect(routes.map(([route]) => route).sort()).toEqual(documented.sort());

  for (const topic of [`player:${ann.id}`, `challenges:${ann.id}`, `seek:${seek}`]) {
    for (const token of [undefined, seated.token, eve.token]) {
      const { messages } = await api.subscribe({ topic, token });
      await eventually(() => expect(messages).toMatchObject([{ type: "refused", topic }]));
    }
  }
  for (const action of ["moves", "resignation", "rematch"]) {
    const body = { at: 0, moves: [(await api.view(running)).legal[0]] };
    expect((await api.call("POST", `/api/games/${running}/${action}`, eve, body)).status).toBe(401);
  }

  for (const [route, values, body, withNone, withEves] of routes) {
    const [method, pattern] = route.split(" ");
    const path = pattern.replace(/\{\w+\}/g, () => values.shift()) + values.join("");
    const callers = [
      [undefined, withNone],
      ...(withNone === 401 ? [seated, ended].map((who) => [who, 401]) : []),
      [eve, withEves],
    ];
    for (const [who, status] of callers) {
      const answer = await api.call(method, path, who, body);
      expect(answer.status, `${route} as ${who?.name}`).toBe(status);
      expect(JSON.stringify(answer.body ?? "")).not.toMatch(new RegExp(`between us|${signIn}|${seek}`));
    }
  }
  expect(await annsOwn()).toEqual(before);
});

test("64 people at a club can share an address, and each limit holds", async () => {
  const api = await club();
  const members = await api.guests(...Array.from({ length: 64 }, (_, index) => `Member ${index}`));
  await Promise.all(members.map((member) => api.seek(member)));
  for (const member of members) expect(await api.games(member)).toHaveLength(1);

  const names = ["players-per-hour", "sign-ins-per-hour", "seeks-per-minute", "offers-per-hour", "reports-per-hour"];
  const strict = await club({ limits: Object.fromEntries(names.map((name) => [name, 1])) });
  const ann = await strict.guest("Ann");
  const limited = [
    ["POST", "/api/sign-ins", { name: "Nobody", password: "" }],
    ["POST", "/api/seeks", { pool: "base" }],
    ["PUT", `/api/tables/${await strict.table(ann)}`],
    ["POST", "/api/reports", { player: ann.id, reason: "Test" }],
  ];
  for (const [method, path, body] of limited) {
    expect((await strict.call(method, path, ann, body)).status).not.toBe(429);
    expect((await strict.call(method, path, ann, body)).status).toBe(429);
  }
  expect((await strict.call("POST", "/api/players", undefined, { name: "Ben" })).status).toBe(429);
});
