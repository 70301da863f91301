import { expect, test } from "vitest";
import { conformanceGames } from "../../../test/conformance-games.ts";
import { randomGame } from "../../../test/random-games.ts";
import { makeMove } from "../notation.ts";
import { readRecord } from "../read.ts";
import { replay } from "../replay.ts";
import tileIds from "./tile-ids.json" with { type: "json" };

const THEIR_ID = Object.fromEntries(Object.entries(tileIds).map(([theirs, ours]) => [ours, theirs]));
const HALVES = {
  NNW: "NL",
  NNE: "NR",
  ENE: "EL",
  ESE: "ER",
  SSE: "SL",
  SSW: "SR",
  WSW: "WL",
  WNW: "WR",
  inner: "I",
  inner2: "II",
};
const SETS = {
  river: [{ "river/1:2": 1 }, {}],
  abbot: [{}, { abbot: 1, garden: true }],
  "inns-and-cathedrals": [{ "inns-and-cathedrals:2": 1 }, { "big-follower": 1, inn: true, cathedral: true }],
  "princess-and-dragon": [{ "princess-and-dragon:2": 1 }, { dragon: 1, fairy: 1, princess: true, portal: true }],
  "traders-and-builders": [{ "traders-and-builders:2": 1 }, { builder: 1, pig: 1, traders: true, "pig-herd": true }],
  "abbey-and-mayor": [{ "abbey-and-mayor:2": 1 }, { abbey: 1, mayor: 1, wagon: 1, barn: 1 }],
  tower: [{ "tower:2": 1 }, { tower: 1 }],
  "king-and-robber": [{ "king-and-robber:2": 1 }, { king: true, robber: true }],
  "german-monasteries": [{ monasteries: 1 }, {}],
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

const theirFigure = (kind) => ({ meeple: "small", large: "big" })[kind] ?? kind;

/** As JCloisterZone would have it: with no discards, and here with no passes in place of a figure either. */
function messagesOf({ move, player, phase, events }) {
  const position = [move.x, move.y];
  const [kind = "", side = "I"] = move.spot?.split(":") ?? [];
  const feature = kind.replace("priory", "monastery").replace(/^./, (first) => first.toUpperCase());
  const pointer = { position, feature, location: kind === "priory" ? "AS_ABBOT" : (HALVES[side] ?? side) };
  const idOf = (figure, owner = player) => `${owner}.${theirFigure(figure)}.1`;
  const beside = { featurePointer: pointer };
  const taken = events.find(({ kind }) => kind === "eviction")?.figure;
  const others = {
    place: [place(THEIR_ID[move.tile], position, move.rotation)],
    abbey: [place("AM/A", position, 0)],
    keep: [PASS, COMMIT],
    discard: [],
    pass: phase === "figure" ? [COMMIT] : [PASS],
    recall: [message("RETURN_MEEPLE", { source: "ABBOT_RETURN" }), COMMIT],
    princess: [message("RETURN_MEEPLE", { source: "PRINCESS", pointer: beside }), COMMIT],
    fairy: [message("MOVE_NEUTRAL_FIGURE", { figureId: "fairy.1", to: beside }), COMMIT],
    dragon: [message("MOVE_NEUTRAL_FIGURE", { figureId: "dragon.1", to: position })],
    floor: [message("PLACE_TOKEN", { token: "TOWER_PIECE", pointer: { position, feature: "Tower", location: "I" } })],
    capture: [
      message("CAPTURE_FOLLOWER", {
        pointer: { ...beside, meepleId: `${taken?.player}.${theirFigure(taken?.figure)}.${player}` },
      }),
    ],
    exchange: [message("EXCHANGE_FOLLOWER", { meepleId: idOf(move.figure) })],
    ransom: [message("PAY_RANSOM", { meepleId: `${player}.${theirFigure(move.figure)}.${move.player}` })],
  };
  return others[move.kind] ?? [message("DEPLOY_MEEPLE", { pointer, meepleId: idOf(move.kind) }), COMMIT];
}

function savedGameOf(game, messages = game.history.flatMap(messagesOf)) {
  const parts = game.expansions.map((expansion) => SETS[expansion]);
  const setup = {
    sets: Object.assign({ "basic:2": 1 }, ...parts.map(([sets]) => sets)),
    elements: Object.assign({ farmers: game.rules.farmers }, ...parts.map(([, elements]) => elements)),
    rules: {
      "dragon-move": game.rules.dragonMoves,
      "tiny-city-scoring": `${game.rules.twoTileCity}`,
      "keep-monasteries": "keep",
    },
  };
  return file(messages, setup, { players: game.scores.map((_, slot) => ({ slot })) });
}

async function expectToComeBack(game) {
  const imported = await readRecord(savedGameOf(game));
  expect([replay(imported).scores, replay(imported).phase]).toEqual([game.scores, "over"]);
  expect(imported.moves.toSorted()).toEqual(game.history.map(({ move }) => makeMove(move)).sort());
}

test.each(["base", "inns", "dragon", "traders", "abbey-mayor", "tower", "king-monasteries"])(
  "the %s games come back with their results",
  async (name) => {
    const records = conformanceGames(name).filter(({ moves }) => !moves.includes("end"));
    expect(records.length).toBeGreaterThan(10);
    for (const record of records) await expectToComeBack(replay(record));
  },
);

test("so do games with all that JCloisterZone has, by its rules for the river", async () => {
  const rules = { riverStartTile: "shuffled", riverBends: "no-u-turn", twoTileCity: 2, dragonMoves: "after-scoring" };
  for (const players of [2, 4]) {
    const game = randomGame({ players, expansions: Object.keys(SETS), rules }, players);
    await expectToComeBack(game);
    expect((await readRecord(savedGameOf(game))).rules).toMatchObject(rules);
  }
});

test("a ransom that is paid before the tile, or after the figure, is paid just before the figure", async () => {
  const paysThenPasses = ({ history }) => history.at(-2)?.move.kind === "ransom" && history.at(-1).move.kind === "pass";
  const game = replay(conformanceGames("tower").find(({ moves }) => /ransom [\w ]+,pass/.test(moves.join())));
  while (!paysThenPasses(game)) game.undo();
  const earlier = game.history.slice(0, -3).flatMap(messagesOf);
  const [[tile], [ransom]] = game.history.slice(-3).map(messagesOf);
  for (const turn of [
    [ransom, tile, PASS, COMMIT],
    [tile, PASS, ransom, PASS, COMMIT],
    [tile, PASS, ransom, COMMIT],
  ]) {
    const { moves } = await readRecord(savedGameOf(game, [...earlier, ...turn]));
    expect(moves.slice(-3)).toEqual(game.history.slice(-3).map(({ move }) => makeMove(move)));
  }
});

const featureless = (position, location, figure = "small") =>
  message("DEPLOY_MEEPLE", { pointer: { position, location }, meepleId: `0.${figure}.1` });
const PRIORIES = {
  sets: { "basic:2": 1, monasteries: 1 },
  elements: { abbot: 1 },
  rules: { "keep-monasteries": "keep" },
};

test.each([
  ["5.4.0", "BA/RFr", [1, 0], "WE", "small", "meeple 1,0 road:E"],
  ["5.4.0", "BA/CFc.1", [0, 1], "WE", "small", "meeple 0,1 city:E"],
  ["5.4.0", "MO/M1", [0, 1], "CLOISTER", "small", "meeple 0,1 monastery"],
  ["5.4.0", "MO/M1", [0, 1], "MONASTERY", "small", "meeple 0,1 priory"],
  ["5.7.0", "MO/M1", [0, 1], "MONASTERY", "small", "meeple 0,1 monastery"],
  ["5.4.0", "BA/CG", [0, -1], "CLOISTER", "abbot", "abbot 0,-1 garden"],
])(
  "in version %s, a pointer with no feature on %s at %j to %s follows from the tile",
  async (appVersion, tile, square, location, figure, move) => {
    const messages = [place(tile, square, square[1] < 0 ? 180 : 0), featureless(square, location, figure)];
    expect((await readRecord(file(messages, PRIORIES, { appVersion }))).moves.at(-1)).toBe(move);
  },
);

function version4(expansions, capabilities, rules = {}) {
  return JSON.stringify({
    appVersion: "4.6.1",
    slots: [
      { number: 0, serial: 2, nickname: "Ben" },
      { number: 3, serial: 1, nickname: "Anna", aiClassName: "Ai" },
    ],
    setup: { expansions: { BASIC: 1, ...expansions }, rules, capabilities: ["StandardGame", ...capabilities] },
    replay: [place("IC.RFr.i", [1, 0], 0), featureless([1, 0], "WE", "big"), COMMIT, message("GAME_OVER")],
    annotations: { tilePack: { params: { drawOrder: ["IC.RFr.i"], drawLimit: 1 } } },
  });
}

test("a game of version 4 opens, with its seats in turn order and its rules", async () => {
  const rules = { FARMERS: false, TINY_CITY_2_POINTS: true, RANDOM_SEATING_ORDER: true };
  expect(
    await readRecord(version4({ INNS_AND_CATHEDRALS: 1 }, ["BigFollower", "Inn", "Cathedral"], rules)),
  ).toMatchObject({
    players: ["Anna", "Ben"],
    seats: [{ colour: "green", level: "journeyman" }, { colour: "red" }],
    expansions: ["inns-and-cathedrals"],
    rules: { farmers: false, twoTileCity: 2 },
    moves: ["place IC15 1,0 0", "large 1,0 road:E", "end"],
  });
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
  [
    "hills-and-sheep:1, shepherd",
    file([], { sets: { "basic:1": 1, "hills-and-sheep:1": 1 }, elements: { shepherd: 1, phantom: 0 } }),
  ],
  ["CULT, shrine", version4({ CULT: 1 }, ["Shrine"])],
  ["wagon-move: C1", version4({ ABBEY_AND_MAYOR: 1 }, ["Abbey", "Wagon"])],
  ["keep-monasteries: replace", file([], { sets: PRIORIES.sets })],
  ["robber: false", file([], { sets: { "basic:1": 1, "king-and-robber:1": 1 }, elements: { king: true } })],
  ["basic:1 × 2", file([], { sets: { "basic:1": 2 } })],
  ["small-follower × 9", file([], { elements: { "small-follower": 9 } })],
  ["big-follower", file([], { elements: { "big-follower": 1 } })],
  ["tiny-city-scoring: 3", file([], { rules: { "tiny-city-scoring": "3", "princess-action": "must" } })],
  ["fairy-placement: on-tile", file([], { ...DRAGON, rules: { "fairy-placement": "on-tile" } })],
  ["dragon: false", file([], { ...DRAGON, elements: {} })],
  ["start: WR/CFR 0,0 0", file([], { start: [{ tile: "WR/CFR", x: 0, y: 0, rotation: 0 }] })],
  ["players: 1", file([], {}, { players: [{ name: "Anna" }] })],
  ["HS/C", file([place("HS/C", [0, -1], 0)])],
  ["BAZAAR_BID", file([message("BAZAAR_BID")])],
  ["BRIDGE", file([message("PLACE_TOKEN", { token: "BRIDGE" })])],
])("it names what we lack: %s", async (name, text) => {
  await expect(readRecord(text)).rejects.toMatchObject({ problem: { code: "jcz-unsupported", name } });
});

test.each([
  [file(Array(400_000).fill(1)), { code: "wrong-shape", field: "replay[0]" }],
  [file(undefined), { code: "wrong-shape", field: "replay" }],
  [file([PASS, place("BA/C", [0], 0)]), { code: "wrong-shape", field: "replay[1].payload.position" }],
  [file([place("BA/C", [0, -1], 0)]), { code: "illegal-move", move: 1 }],
])("a damaged file is refused (%#)", async (text, problem) => {
  await expect(readRecord(text)).rejects.toMatchObject({ problem });
});
