import { expect, test } from "vitest";
import { conformanceGames } from "../../../test/conformance-games.ts";
import { readRecord } from "../read.ts";
import { replay } from "../replay.ts";
import tileIds from "./tile-ids.json" with { type: "json" };

const THEIR_ID = Object.fromEntries(Object.entries(tileIds).map(([theirs, ours]) => [ours, theirs]));
const HALVES = { NNW: "NL", NNE: "NR", ENE: "EL", ESE: "ER", SSE: "SL", SSW: "SR", WSW: "WL", WNW: "WR", inner: "I" };
const SETS = {
  river: [{ "river/1:2": 1 }, {}],
  abbot: [{}, { abbot: 1, garden: true }],
  "inns-and-cathedrals": [{ "inns-and-cathedrals:2": 1 }, { "big-follower": 1, inn: true, cathedral: true }],
  "princess-and-dragon": [{ "princess-and-dragon:2": 1 }, { dragon: 1, fairy: 1, princess: true, portal: true }],
};

const message = (type, payload = {}) => ({ type, payload });
const [PASS, COMMIT, UNDO] = ["PASS", "COMMIT", "UNDO"].map((type) => message(type));
const place = (tileId, position, degrees) => message("PLACE_TILE", { tileId, position, rotation: `R${degrees}` });
const deploy = (position, feature, location) =>
  message("DEPLOY_MEEPLE", { pointer: { position, feature, location }, meepleId: "0.small.1" });

function file(messages, setup = {}, more = {}) {
  return JSON.stringify({
    appVersion: "6.2.0",
    setup: { sets: { "basic:1": 1 }, elements: { "small-follower": 7, farmers: true }, rules: {}, ...setup },
    players: [
      { name: "Anna", slot: 3 },
      { name: "Robot", slot: 4, ai: true },
    ],
    replay: messages,
    ...more,
  });
}

/** As JCloisterZone would have it: with no discards, and here with no passes either. */
function messagesOf({ move }) {
  const position = [move.x, move.y];
  const [kind = "", side = "I"] = move.spot?.split(":") ?? [];
  const pointer = {
    position,
    feature: kind.replace(/^./, (first) => first.toUpperCase()),
    location: HALVES[side] ?? side,
  };
  const figure = { meeple: "small", large: "big", abbot: "abbot" }[move.kind];
  if (figure) return [message("DEPLOY_MEEPLE", { pointer, meepleId: `0.${figure}.1` }), COMMIT];
  const beside = { featurePointer: pointer };
  return {
    place: [place(THEIR_ID[move.tile], position, move.rotation)],
    discard: [],
    pass: [COMMIT],
    recall: [
      message("RETURN_MEEPLE", {
        source: "ABBOT_RETURN",
        pointer: { featurePointer: { ...pointer, position: [0, 0] } },
      }),
      COMMIT,
    ],
    princess: [message("RETURN_MEEPLE", { source: "PRINCESS", pointer: beside }), COMMIT],
    fairy: [message("MOVE_NEUTRAL_FIGURE", { figureId: "fairy.1", to: beside }), COMMIT],
    dragon: [message("MOVE_NEUTRAL_FIGURE", { figureId: "dragon.1", to: position })],
  }[move.kind];
}

function savedGameOf(record) {
  const parts = record.expansions.map((expansion) => SETS[expansion]);
  const setup = {
    sets: Object.assign({ "basic:2": 1 }, ...parts.map(([sets]) => sets)),
    elements: Object.assign({ farmers: record.rules.farmers }, ...parts.map(([, elements]) => elements)),
    rules: { "dragon-move": record.rules.dragonMoves },
  };
  return file(replay(record).history.flatMap(messagesOf), setup, { players: record.players.map((name) => ({ name })) });
}

test.each(["base", "inns", "dragon", "river-abbot"])("the %s games come back with their results", async (name) => {
  const records = conformanceGames(name).filter(({ moves }) => !moves.includes("end"));
  expect(records.length).toBeGreaterThan(10);
  for (const record of records) {
    const imported = await readRecord(savedGameOf(record));
    const game = replay(imported);
    expect([game.scores, game.phase === "over"]).toEqual([record.expected.scores, record.expected.over]);
    expect(imported.moves.toSorted()).toEqual(record.moves.toSorted());
  }
});

test("an undo takes back one message, and the seats are kept", async () => {
  const messages = [
    ...[place("BA/Rr", [1, 0], 0), deploy([1, 0], "Road", "SW"), UNDO, UNDO],
    ...[place("BA/Ccc", [0, -1], 180), message("AI"), deploy([0, -1], "Field", "NL.NR"), UNDO],
    ...[deploy([0, -1], "City", "_N"), COMMIT, place("BA/L", [0, 1], 0), PASS, COMMIT, place("BA/RFr", [1, 0], 180)],
  ];
  expect(await readRecord(file(messages))).toMatchObject({
    players: ["Anna", "Robot"],
    seats: [{ colour: "green" }, { level: "journeyman" }],
    moves: ["place R 0,-1 180", "meeple 0,-1 city:E", "place B 0,1 0", "pass", "place U 1,0 0"],
  });
});

const CITY_CLOSED = [place("BA/C", [0, -1], 180), PASS, COMMIT];

test("a tile that happens to fit nowhere is not taken for a discard in an unfinished game", async () => {
  expect((await readRecord(file(CITY_CLOSED))).moves).toEqual(["place E 0,-1 180", "pass"]);
});

test("a fixed order of draws tells the discards, and where the game ends", async () => {
  const gameAnnotations = { drawOrder: ["BA/C", "BA/Cccc+", "BA/L"], endTurn: 3 };
  const { moves } = await readRecord(file([...CITY_CLOSED, place("BA/L", [0, 1], 0), COMMIT], {}, { gameAnnotations }));
  expect(moves.slice(2)).toEqual(["discard C", "place B 0,1 0", "pass", "end"]);
});

test("a garden without the abbot is a plain tile", async () => {
  const { moves } = await readRecord(file([place("BA/CG", [0, -1], 180)], { sets: { "basic:2": 1 } }));
  expect(moves).toEqual(["place E 0,-1 180"]);
});

const DRAGON = { sets: { "basic:1": 1, "princess-and-dragon:1": 1 }, elements: { dragon: 1 } };

test.each([
  ["tower:1, tower", file([], { sets: { "basic:1": 1, "tower:1": 1 }, elements: { tower: 1, phantom: 0 } })],
  ["basic:1 × 2", file([], { sets: { "basic:1": 2 } })],
  ["small-follower × 9", file([], { elements: { "small-follower": 9 } })],
  ["big-follower", file([], { elements: { "big-follower": 1 } })],
  ["tiny-city-scoring: 2", file([], { rules: { "tiny-city-scoring": "2", "princess-action": "must" } })],
  ["fairy-placement: on-tile", file([], { ...DRAGON, rules: { "fairy-placement": "on-tile" } })],
  ["dragon: false", file([], { ...DRAGON, elements: {} })],
  ["start: WR/CFR 0,0 0", file([], { start: [{ tile: "WR/CFR", x: 0, y: 0, rotation: 0 }] })],
  ["players: 1", file([], {}, { players: [{ name: "Anna" }] })],
  ["TO/C", file([place("TO/C", [0, -1], 0)])],
  ["PLACE_TOKEN", file([message("PLACE_TOKEN")])],
])("it names what we lack: %s", async (name, text) => {
  await expect(readRecord(text)).rejects.toMatchObject({ problem: { code: "jcz-unsupported", name } });
});

test("a river game that lays the start tile too is refused for that", async () => {
  const text = file(Array(4).fill(place("BA/RCr", [1, 0], 0)), { sets: { "basic:1": 1, "river/1:1": 1 } });
  await expect(readRecord(text)).rejects.toThrow("river game lays a fourth D tile");
});

test.each([
  [file(Array(400_000).fill(1)), { code: "wrong-shape", field: "replay[0]" }],
  [file(undefined), { code: "wrong-shape", field: "replay" }],
  [file([PASS, place("BA/C", [0], 0)]), { code: "wrong-shape", field: "replay[1].payload.position" }],
  [file([place("BA/C", [0, -1], 0)]), { code: "illegal-move", move: 1 }],
])("a damaged file is refused (%#)", async (text, problem) => {
  await expect(readRecord(text)).rejects.toMatchObject({ problem });
});
