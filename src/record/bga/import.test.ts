import fc from "fast-check";
import { expect, test } from "vitest";
import { discard, FIRST_TURN, logOf, meeple, points, result, state, tile } from "../../../test/bga-log.ts";
import { playOn } from "../../../test/running.ts";
import { Game } from "../../rules/game.ts";
import { segmentIndexAt, tileKind } from "../../rules/tiles.ts";
import { seededDealer } from "../../runner/dealer.ts";
import { GameRunner } from "../../runner/runner.ts";
import { createI18n, loadGameText } from "../../text/i18n.ts";
import { describeOtherScore } from "../../text/records/origin.ts";
import { RecordError } from "../error.ts";
import { readRecord } from "../read.ts";
import { newRecord, writeRecord } from "../record.ts";
import { isOver, replay } from "../replay.ts";
import { rotationOf, spotOf, tileOfId, tileOfType } from "./tiles.ts";

const i18n = createI18n("en");
await loadGameText(i18n, "en");

const TYPES = Array.from({ length: 24 }, (_, index) => index + 1);
const IDS = Array.from({ length: 72 }, (_, index) => index + 1);
const GAME = [...FIRST_TURN, discard(22, "68"), tile(22, 16, 1, 0, 2), state(3, []), state(4)];
const MOVES = ["place E 0,-1 180", "meeple 0,-1 city:S", "discard C", "place U 1,0 0", "pass"];

/** A whole game as that site would log it, but for the running totals. */
function eventsOf({ history }) {
  let laid = {};
  return history.flatMap(({ move, player }) => {
    const id = 11 * (player + 1);
    if (move.kind === "discard")
      return discard(
        id,
        IDS.find((copy) => tileOfId(copy).tile === move.tile),
      );
    if (move.kind === "place") {
      const type = TYPES.find((number) => tileOfType(number).tile === move.tile);
      laid = { ...move, theirs: tileOfType(type) };
      return tile(
        id,
        type,
        move.x,
        move.y,
        [1, 2, 3, 4].find((ori) => rotationOf(laid.theirs, ori) === move.rotation),
      );
    }
    if (move.kind === "pass") return [];
    const segment = (spot) => segmentIndexAt(tileKind(laid.tile), laid.rotation, spot);
    const pos = IDS.find((number) => segment(spotOf(laid.theirs, laid.rotation, number)) === segment(move.spot));
    return meeple(id, move.x, move.y, pos);
  });
}

const wholeGame = (players, seed) => playOn(new GameRunner(newRecord({ players }), seededDealer(seed)), seed);

test("the table has every copy of the base game, and a position for each of its segments", () => {
  const { pile } = new Game({ players: 2 });
  for (const theirs of TYPES.map(tileOfType)) {
    const kind = tileKind(theirs.tile);
    expect(IDS.filter((id) => tileOfId(id) === theirs)).toHaveLength(pile.get(kind.id) + Number(kind.id === "D"));
    const segments = theirs.spots.filter(Boolean).map((spot) => segmentIndexAt(kind, 0, spot));
    expect(segments.toSorted()).toEqual([...kind.segments.keys()]);
  }
});

const LOG = logOf(...GAME);
const PACKETS = JSON.parse(LOG).data.data;

test.each([
  ["as the page holds it", LOG],
  ["with numbers as numbers", LOG.replace(/"(-?\d+)"/g, "$1")],
  ["with numbers as strings", LOG.replace(/:(-?\d+)/g, ':"$1"')],
  ["as an assignment", `\uFEFF g_gamelogs = ${LOG};\r\n`],
  ["in the archive's envelope", JSON.stringify({ status: 1, data: { logs: PACKETS } })],
  ["as bare packets", JSON.stringify(PACKETS)],
])("a log is read %s, with its passes and discards", async (_how, text) => {
  expect(await readRecord(text)).toMatchObject({
    players: ["Ann", "Ben"],
    moves: MOVES,
    origin: { site: "Board Game Arena", date: "2023-11-14T22:13:28.000Z", count: { at: 5, scores: [4, 0] } },
  });
});

test("whole games of two and three come back move for move", async () => {
  for (const players of [
    ["Ann", "Ben"],
    ["Ann", "Ben", "Cem"],
  ]) {
    const runner = wholeGame(players, players.length);
    expect(await readRecord(logOf(...eventsOf(runner.game)))).toMatchObject(runner.toRecord());
  }
});

test("a log that stops keeps the tile in hand, or the choice of a meeple", async () => {
  expect((await readRecord(logOf(...GAME, state(2, { tile_type: "19" }, 11)))).tile).toBe("X");
  expect((await readRecord(logOf(...GAME.slice(0, -1)))).moves).toEqual(MOVES.slice(0, -1));
});

test("whoever concedes has resigned, even before their first turn, and the points stand as they were", async () => {
  const end = result(
    { player: 11, score: "1", color: "ffa500" },
    { player: 22, score: "0", color: "000000", concede: "1" },
  );
  const record = await readRecord(logOf(...FIRST_TURN, end));
  expect(record).toMatchObject({
    players: ["Ann", "Ben"],
    seats: [{ colour: "yellow" }, { colour: "black" }],
    forfeits: [{ player: 1, at: 2, reason: "resigned" }],
  });
  expect([isOver(replay(record), record.forfeits), describeOtherScore(i18n.t, record)]).toEqual([true, undefined]);
});

test("a score that differs from ours is told, also after the record is saved", async () => {
  const told = async (...events) =>
    describeOtherScore(i18n.t, await readRecord(writeRecord(await readRecord(logOf(...events)))));
  expect(await told(...GAME)).toBeUndefined();
  expect(await told(...GAME, points(22, 2))).toBe(
    "The scores differ: the log from Board Game Arena says 4 : 2, and Minster counts 4 : 0.",
  );

  const { game } = wholeGame(["Ann", "Ben"], 1);
  const [ann, ben] = game.scores;
  const ending = (score) => [
    points(11, ann),
    points(22, ben),
    result({ player: 22, score }, { player: 11, score: ann }),
  ];
  expect(await told(...eventsOf(game), ...ending(ben))).toBeUndefined();
  expect(await told(...eventsOf(game), ...ending(ben + 1))).toContain(`says ${ann} : ${ben + 1}`);
});

test.each([
  [
    "a tile of an expansion, after a move that is illegal without it",
    [tile(11, 11, 5, 5, 1), tile(22, 25, 1, 0, 1)],
    { code: "bga-expansion" },
  ],
  ["such a tile in hand", [state(2, { tile_type: 40 }, 11)], { code: "bga-expansion" }],
  ["such a tile discarded", [discard(11, 73)], { code: "bga-expansion" }],
  ["a larger pile", [{ type: "deck_size", args: { deck_size: "88" } }, ...GAME], { code: "bga-expansion" }],
  ["a large meeple", [FIRST_TURN[0], meeple(11, 0, -1, 1, "big")], { code: "bga-expansion" }],
  ["another game", [{ type: "playCard", args: {} }, state(2, [])], { code: "bga-no-game" }],
  ["a missing turn", [...GAME, tile(22, 16, 2, 0, 2)], { code: "bga-out-of-turn", move: 6 }],
  ["a tile that does not fit", [tile(11, 11, 0, -1, 1)], { code: "illegal-move", move: 1 }],
  [
    "an unknown position",
    [FIRST_TURN[0], meeple(11, 0, -1, 7)],
    { code: "wrong-shape", field: "data[1].data[0].args.pos" },
  ],
  ["a square in words", [tile(11, 11, "left", 0, 1)], { code: "wrong-shape", field: "data[0].data[0].args.x" }],
])("%s is refused by its cause", async (_what, events, problem) => {
  await expect(readRecord(logOf(...events))).rejects.toMatchObject({ problem });
});

test("whatever an event holds, the log is read or refused with a coded error", async () => {
  const events = [...GAME, result({ player: 11, score: 4 }, { player: 22, score: 0 })];
  const fields = events.flatMap(({ args }, index) => Object.keys(args).map((field) => [index, field]));
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...fields),
      fc.oneof(fc.jsonValue(), fc.maxSafeInteger(), fc.nat(30)),
      async ([index, field], value) => {
        const damaged = events.with(index, { ...events[index], args: { ...events[index].args, [field]: value } });
        const outcome = await readRecord(logOf(...damaged)).then(replay, (error) => error);
        expect(outcome instanceof RecordError || outcome instanceof Game).toBe(true);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
