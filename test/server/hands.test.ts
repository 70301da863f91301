// House rules and options online. A hand reaches its own seat, and nobody else by any way.
import { expect, test } from "vitest";
import { handsOf } from "../../src/record/hands.ts";
import { replay } from "../../src/record/replay.ts";
import { parseRecord } from "../../src/record/schema.ts";
import { RULE_OPTIONS } from "../../src/rules/options.ts";
import { EXPANSIONS } from "../../src/rules/types.ts";
import { eventually, refusal } from "./client.ts";
import { serveHere } from "./servers.ts";

/** Every field that anybody may see while a game runs. A new one must be thought about before it is added here. */
const OPEN_FIELDS = "id revision record tile handSizes legal toMove scores over started status times seats owners host";
const OPEN_RECORD_FIELDS = "format version players seats expansions rules house moves tile";

const viewOf = async (api, game, seat) => (await api.get(game.path, game.tokens[seat])).body;

test.each([3, "ahead"])("with the hand %s, each seat is sent its own tiles and no other's", async (hand) => {
  const api = await serveHere();
  const game = await api.startGame({ house: { hand, tiles: 6 } });
  const topic = `game:${game.id}`;
  const received = [];
  const audience = [];
  for (const seat of [0, 1, undefined]) {
    const token = game.tokens[seat];
    const [socket, topics] = [await api.watch(game, token), await api.subscribe({ topic, token })];
    await eventually(() => expect(topics.latest(topic) && (!token || socket.latest("seat") === seat)).toBe(true));
    audience.push({ seat, socket, topics });
  }

  let end = await api.read(game);
  while (!end.over) {
    for (const seat of [0, 1, undefined]) received.push({ seat, view: await viewOf(api, game, seat) });
    const { toMove: seat } = end;
    end = (await api.play(game, await viewOf(api, game, seat))).body;
    received.push({ seat, view: end });
  }
  for (const { seat, socket, topics } of audience) {
    await eventually(() => expect([socket.latest("game"), topics.latest(topic)]).toEqual([end, end]));
    const [beforeSitting, ...games] = socket.messages.flatMap((message) => message.game ?? []);
    const views = [...games, ...topics.messages.map(({ data }) => data)];
    received.push({ seat: undefined, view: beforeSitting }, ...views.map((view) => ({ seat, view })));
  }

  for (const { seat, view } of received.filter(({ view }) => !view.over)) {
    const { hand: shown, ...rest } = view;
    const position = replay(parseRecord(view.record));
    const hands = handsOf(position, end.record.dealt);
    expect(shown).toEqual(hands[seat]);
    expect(OPEN_FIELDS.split(" ")).toEqual(expect.arrayContaining(Object.keys(rest)));
    expect(OPEN_RECORD_FIELDS.split(" ")).toEqual(expect.arrayContaining(Object.keys(view.record)));
    const isDue = position.phase === "tile";
    const open = isDue && hand === "ahead" ? hands[view.toMove][0] : undefined;
    expect([view.tile, view.record.tile]).toEqual([open, open]);
    if (isDue && hand === 3) expect(view.legal.length > 0).toBe(seat === view.toMove);
  }
});

test("a guess at another's tiles is refused alike, whether they hold it or not", async () => {
  const api = await serveHere();
  const game = await api.startGame({ house: { hand: 3 } });
  const view = await viewOf(api, game, 0);
  for (const tile of [..."ABCDEFGHIJKLMNOPQRSTUVWX"].filter((tile) => !view.hand.includes(tile))) {
    const moves = [`place ${tile} 1,0 0`];
    expect(await api.play(game, view, moves)).toMatchObject(refusal(422, "not-in-hand"));
    expect(await api.play(game, { ...view, toMove: 1 }, moves)).toMatchObject(refusal(403, "not-your-move"));
  }
});

test("every expansion, option and house rule is kept, for the rematch too", async () => {
  const api = await serveHere();
  const rules = Object.fromEntries(RULE_OPTIONS.map(({ name, values }) => [name, values.at(-1)]));
  const setup = { expansions: EXPANSIONS, rules, house: { hand: "ahead", tiles: 1, ties: "starter-loses" } };
  const game = await api.startGame(setup);
  const { body } = await api.play(game, await api.read(game), [(await api.read(game)).legal[0], "pass"]);
  expect(body).toMatchObject({ record: setup, over: true, scores: [0, 0], ranks: [2, 1] });
  const { body: next } = await api.post(`${game.path}/rematch`, undefined, game.tokens[0]);
  expect((await api.get(`/api/games/${next.id}`)).body.record).toMatchObject(setup);
});
