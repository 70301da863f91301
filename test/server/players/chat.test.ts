import { expect, test } from "vitest";
import { eventually, refusal } from "../client.ts";
import { club } from "./people.ts";

const texts = ({ lines }) => lines.map(({ text }) => text);

test("players and watchers talk apart, a muted player is not heard, and text stays as it was typed", async () => {
  const api = await club();
  const [ann, ben, cem] = await api.guests("Ann", "Ben", "Cem");
  const game = await api.table(ann, ben);
  const [path, topic] = [`/api/games/${game}/chat`, `chat:${game}`];
  const [player, watcher] = [await api.subscribe({ topic, token: ben.token }), await api.subscribe(topic)];
  const markup = `<img src=x> '); drop table chat_lines; -- {{name}} 🙂`;
  await api.ok("POST", path, ann, { text: markup });
  await api.ok("POST", path, cem, { text: "Take the city!" });
  await api.ok("POST", path, ann, { text: " two\r\nlines\u202e\u0000 " });
  await eventually(() => expect(texts(player.latest(topic))).toEqual([markup, "two lines"]));
  await eventually(() => expect(texts(watcher.latest(topic))).toEqual(["Take the city!"]));
  expect(JSON.stringify(player.messages)).not.toContain("city");
  expect(texts(await api.ok("GET", path))).toEqual(["Take the city!"]);

  await api.ok("PUT", `/api/me/avoids/${ann.id}`, ben, { how: "mute" });
  expect(await api.ok("GET", path, ben)).toEqual({ room: "players", lines: [] });
  await api.ok("DELETE", `/api/me/avoids/${ann.id}`, ben);
  expect((await api.ok("GET", path, ben)).lines).toHaveLength(2);
  for (const text of ["", " \u200b\n", "x".repeat(301)]) {
    expect(await api.call("POST", path, ann, { text })).toMatchObject(refusal(400, "malformed"));
  }
});

test("whoever holds a seat by its token alone is among the players", async () => {
  const api = await club();
  const [ann, { path, tokens }] = [await api.guest("Ann"), await api.startGame()];
  await api.ok("POST", `${path}/chat`, ann, { text: "From the seat", seatToken: tokens[0] });
  await api.ok("POST", `${path}/chat`, ann, { text: "From outside", seatToken: "wrong" });
  expect(texts(await api.ok("GET", `${path}/chat`, { token: tokens[1] }))).toEqual(["From the seat"]);
});

test("each player has their own rate, and the operator can switch chat off", async () => {
  const api = await club({ limits: { "chat-per-minute": 2 } });
  const [ann, ben] = await api.guests("Ann", "Ben");
  const path = `/api/games/${await api.table(ann, ben)}/chat`;
  const said = await Promise.all([ann, ann, ann, ben].map((who) => api.call("POST", path, who, { text: "Hi" })));
  expect(said.map(({ status }) => status).sort()).toEqual([201, 201, 201, 429]);
  expect(said[3].status).toBe(201);

  const quiet = await club({ settings: { chat: false } });
  const cem = await quiet.guest("Cem");
  const off = `/api/games/${await quiet.table(cem)}/chat`;
  expect(await quiet.call("POST", off, cem, { text: "Hi" })).toMatchObject(refusal(403, "chat-off"));
  expect(await quiet.call("GET", off, cem)).toMatchObject(refusal(403, "chat-off"));
});
