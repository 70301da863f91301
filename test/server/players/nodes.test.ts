// Players on two nodes that share PostgreSQL, and the operator's commands beside a running server.

import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { takeLock } from "../../../src/server/storage/transactions.ts";
import { SUBJECTS } from "../../../src/server/subjects.ts";
import { minster } from "../../minster.ts";
import { eventually, refusal } from "../client.ts";
import { organise } from "../organiser.ts";
import { postgresForThisFile } from "../postgres.ts";
import { newSqliteFile, spawnServer } from "../servers.ts";
import { club, PASSWORD, PATIENT_FLAGS, withPlayers } from "./people.ts";

const postgres = postgresForThisFile();

test("two nodes pair nobody twice, and rate each game once, though its news is repeated and a node is killed", async () => {
  const database = await postgres.newDatabase();
  const here = await club({ database });
  const there = withPlayers(await spawnServer({ database, flags: PATIENT_FLAGS }));
  const people = await here.guests(..."ABCDEFGHIJKL");
  await Promise.all(people.flatMap((who) => [here.seek(who), there.seek(who)]));
  const own = await eventually(async () => {
    const lists = await Promise.all(people.map(there.games));
    expect(lists.map(({ length }) => length)).toEqual(people.map(() => 1));
    return lists.map(([{ id }]) => id);
  });
  const games = [...new Set(own)];
  expect(games).toHaveLength(6);

  // While this lock is held, the nodes get as far as the rating of a game, and no further.
  await here.db.transaction().execute(async (tx) => {
    await takeLock(tx, "ratings:base");
    for (const game of games) await there.resign(game, people[own.indexOf(game)]);
    await eventually(async () =>
      expect((await here.jobs("news/%")).filter(({ attempts }) => attempts)).toHaveLength(6),
    );
    await there.kill();
    const repeated = (await here.jobs("news/%")).map((job) => ({ ...job, key: `${job.key} again` }));
    await tx.insertInto("jobs").values(repeated).execute();
    await tx.updateTable("jobs").set({ due: 0 }).where("kind", "like", "news/%").execute();
  });
  await here.outboxDone();
  const ratings = await Promise.all(people.map(async (who) => (await here.ratings(who)).base));
  expect(ratings.map(({ rating, games }) => [Math.round(rating), games])).toEqual(
    own.map((game, index) => [own.indexOf(game) === index ? 1338 : 1662, 1]),
  );
});

test("all that is known of players works on PostgreSQL, and copy-games carries every table of it", async () => {
  const api = await club({ database: await postgres.newDatabase(), settings: { pushService: "http://127.0.0.1:" } });
  const [ann, ben, cem] = [await api.named("Łucja"), ...(await api.guests("Ben", "Cem"))];
  const game = await api.pairUp(ann, ben);
  await api.ok("POST", `/api/games/${game}/chat`, ben, { text: "Viel Glück 🙂" });
  await api.ok("POST", "/api/reports", ann, { player: ben.id, game, reason: "Too friendly" });
  await api.resign(game, ben);
  await api.ok("PUT", `/api/challenges/${await api.table(ann)}/${ben.id}`, ann);
  await api.ok("PUT", `/api/me/avoids/${cem.id}`, ann, { how: "block" });
  const keys = { p256dh: (await api.ok("GET", "/api/me/push", ann)).key, auth: "A".repeat(22) };
  await api.ok("PUT", "/api/me/push", ann, { endpoint: api.url, keys });
  await api.table(cem, ben);
  await api.outboxDone();

  const to = newSqliteFile();
  expect(await minster(["copy-games", "--from", api.database, "--to", to])).toMatchObject({ status: 0 });
  const copy = await club({ database: to });
  const ours = SUBJECTS.filter(({ name }) => ["players", "ratings", "lobby", "chat", "push"].includes(name));
  for (const table of ours.flatMap(({ tables }) => tables)) {
    const [original, copied] = await Promise.all(
      [api, copy].map(({ db }) => db.selectFrom(table).selectAll().execute()),
    );
    expect(original, table).not.toEqual([]);
    expect(new Set(copied), table).toEqual(new Set(original));
  }
  const reads = ["profile", "history", `games?after=${Date.now()}-a`].map((part) => `players/${ann.id}/${part}`);
  for (const path of [...reads, "leaderboards/base", "lobby", "challenges", `games/${game}/chat`]) {
    expect(await copy.ok("GET", `/api/${path}`, ben), path).toEqual(await api.ok("GET", `/api/${path}`, ben));
  }

  const again = await api.ok("POST", "/api/sign-ins", cem, { name: "łucja", password: PASSWORD });
  expect((await api.ok("GET", "/api/me/data", again)).games).toHaveLength(3);
  await api.ok("DELETE", "/api/me", again, { password: PASSWORD });
  expect((await api.view(game)).record.players.toSorted()).toEqual(["Anonymous", "Ben"]);
});

test("the operator reads reports, resets a password and closes an account", async () => {
  const api = await club();
  const run = (...args) => minster([...args, "--database", api.database]);
  const [ann, ben] = await Promise.all(["Ann", "Ben"].map(api.named));
  const game = await api.pairUp(ann, ben);
  await api.ok("POST", `/api/games/${game}/chat`, ben, { text: "Something rude" });
  await api.ok("POST", "/api/reports", ann, { player: ben.id, game, reason: "\u001b[2JRude" });
  const { id: idle } = await api.ok("POST", "/api/reports", ben, { player: ann.id, reason: "Wins too often" });
  const { stdout } = await run("reports", "--dismiss", idle);
  expect(stdout).toMatch(
    new RegExp(`About: +Ben \\(${ben.id}\\)\n.*Ann.*\n.*${game}\n.*\\[2JRude\n.*Something rude\n\n$`),
  );
  expect(stdout).not.toContain("\u001b");

  const socket = await api.subscribe({ topic: `player:${ann.id}`, token: ann.token });
  await eventually(() => expect(socket.messages).toMatchObject([{ type: "snapshot" }]));
  const code = (await run("reset-password", "ann")).stdout.trim().split("\n").at(-1);
  await socket.closed;
  expect((await api.call("GET", "/api/me", ann)).status).toBe(401);
  expect((await api.call("POST", "/api/sign-ins", undefined, { name: "Ann", password: PASSWORD })).status).toBe(401);
  const back = await api.ok("POST", "/api/recoveries", undefined, { name: "Ann", code, password: "a new password" });

  const event = await organise(api, ["Cem"]);
  const { entrant } = await api.ok("POST", `${event.path}/entrants`, ben, { name: "Ben" });
  await event.call("POST", "/rounds");
  expect(await run("close-account", ben.id)).toMatchObject({ status: 0 });
  expect((await api.call("POST", "/api/sign-ins", undefined, { name: "Ben", password: PASSWORD })).status).toBe(401);
  expect((await api.ratedIn(back, 1)).rating).toBeGreaterThan(1500);
  expect((await api.ok("GET", `/api/games/${game}/chat`, back)).lines).toEqual([]);
  expect((await event.read()).entrants.at(-1)).toMatchObject({ id: entrant, name: "Ben", withdrawn: true });
  const namesake = await api.call("POST", "/api/me/account", await api.guest("B"), { name: "Ben", password: PASSWORD });
  expect(namesake).toMatchObject(refusal(409, "name-taken"));

  const foreign = newSqliteFile();
  writeFileSync(foreign, "");
  const refused = await Promise.all([run("close-account", "Nobody"), minster(["reports", "--database", foreign])]);
  expect(refused.map(({ status, stderr }) => [status, stderr.split("\n").length])).toEqual([
    [1, 2],
    [1, 2],
  ]);
});
