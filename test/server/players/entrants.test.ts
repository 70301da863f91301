// What becomes of an entrant when the player behind them changes or goes.
import { expect, test } from "vitest";
import { newRecord } from "../../../src/record/record.ts";
import { EXPIRE_GUEST } from "../../../src/server/players/departure.ts";
import { eventually } from "../client.ts";
import { organise } from "../organiser.ts";
import { postgresForThisFile } from "../postgres.ts";
import { club, PASSWORD } from "./people.ts";

const postgres = postgresForThisFile();

/** An event of Ben and this player, who starts. */
async function eventWith(api, who, settings) {
  const event = await organise(api, ["Ben"], settings);
  const { entrant } = await api.ok("POST", `${event.path}/entrants`, who, { name: who.name });
  return { ...event, entrant, pair: () => event.call("POST", "/rounds", { tables: [[entrant, event.ids[0]]] }) };
}

test("a deleted account leaves its results in events, but no name, and is not paired again", async () => {
  const api = await club({ database: await postgres.newDatabase() });
  const ann = await api.guest("Annegret");
  const events = [];
  for (const settings of [{ rounds: 1 }, { tables: "online" }, {}]) events.push(await eventWith(api, ann, settings));
  const [over, running, ahead] = events;
  await Promise.all([over.pair(), running.pair()]);
  const record = {
    ...newRecord({ players: ["annegret", "Ben"] }),
    moves: ["place U 1,0 0", "meeple 1,0 road:E", "end"],
  };
  await over.call("PUT", "/rounds/1/tables/1/sheet", { record });
  await over.call("PATCH", `/entrants/${over.entrant}`, { name: "Annegret K." });
  expect((await api.ok("GET", "/api/me/data", ann)).events).toHaveLength(3);

  await api.ok("DELETE", "/api/me", ann, {});
  const { entrants, standings } = await over.read();
  expect(entrants[1]).toEqual({ id: over.entrant, name: "Anonymous" });
  expect(standings[0]).toMatchObject({ entrant: over.entrant, wins: 1, difference: 2 });
  expect((await over.read("/games")).games[0].players).toEqual(["Anonymous", "Ben"]);
  const [table] = (await running.read()).rounds[0].tables;
  expect(table.ruling).toEqual({ winner: 1, reason: "withdrawn" });
  expect((await ahead.read()).entrants).toMatchObject([{ name: "Ben" }]);
  const pages = events.flatMap(({ read }) => ["", "/log", "/games"].map(read));
  expect(JSON.stringify(await Promise.all([...pages, api.view(table.games[0].id)]))).not.toMatch(/annegret/i);
});

test("a guest who signs in has the event's later games in their account", async () => {
  const api = await club();
  const [account, guest] = [await api.named("Annegret"), await api.guest("Ann")];
  const event = await eventWith(api, guest, { tables: "online" });
  await api.ok("POST", "/api/sign-ins", guest, { name: "Annegret", password: PASSWORD });
  await event.pair();
  const [{ id }] = (await event.read()).rounds[0].tables[0].games;
  expect(await api.games(account)).toEqual([{ id, over: false }]);
  expect((await api.ok("GET", `/api/games/${id}/seat`, account)).seat).toBe(0);
});

test("a guest who expires stays in their league at real tables", async () => {
  const api = await club();
  const ann = await api.guest("Ann");
  const event = await eventWith(api, ann, { format: "round-robin" });
  await api.db.updateTable("sign_ins").set({ seen_at: 0 }).execute();
  await api.db.updateTable("jobs").set({ due: 0 }).where("kind", "=", EXPIRE_GUEST).execute();
  await eventually(async () => expect((await api.call("GET", `/api/players/${ann.id}`)).status).toBe(404));
  expect((await event.read()).entrants[1]).toEqual({ id: event.entrant, name: "Ann" });
});
