import { Readable } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { RecordError } from "./error.ts";
import { MAX_RECORD_BYTES, readRecord } from "./read.ts";
import { writeRecord } from "./record.ts";
import { isOver, replay } from "./replay.ts";

const RECORD = {
  format: "minster-game",
  version: 1,
  title: "Sunday",
  players: ["Jürgen", "Blue"],
  seats: [{ colour: "red" }, { colour: "blue", level: "master" }],
  expansions: ["german-cathedrals"],
  rules: { farmers: false, dragonMoves: "after-scoring" },
  house: { hand: "ahead", tiles: 30, ties: "starter-loses" },
  dealt: [{ at: 0, player: 0, tile: "munich" }],
  moves: ["place munich 1,0 0", "meeple 1,0 road:W", "place A -1,0 270", "pass"],
  tile: "V",
  forfeits: [{ player: 1, at: 4, reason: "timeout" }],
};
const TEXT = writeRecord(RECORD);
const changed = (changes) => JSON.stringify({ ...RECORD, ...changes });
const open = async (source) => replay(await readRecord(source));
const problemOf = (source) =>
  open(source).then(
    () => "accepted",
    (error) => error.problem,
  );

test.each([
  ["as written", TEXT],
  ["with a byte-order mark", `\uFEFF${TEXT}`],
  ["with Windows line ends", TEXT.replaceAll("\n", "\r\n")],
  ["as a file", new Blob([`\uFEFF${TEXT}`])],
  ["as bytes", Buffer.from(TEXT)],
  ["as a stream of text", Readable.from(TEXT.split(/(?=")/))],
  ["with unknown fields", changed({ expected: { scores: [1, 2] } })],
  ["with names in other letter case", TEXT.replace('"rules"', '"Rules"').replace("dragonMoves", "dragonmoves")],
  ["with loose keywords", changed({ format: "Minster-Game", expansions: [" German-Cathedrals "], tile: " v" })],
  ["with loose house rules", changed({ house: { Hand: "Ahead ", tiles: 30, ties: "Starter-Loses", stakes: 5 } })],
  ["with an expansion twice", changed({ expansions: ["german-cathedrals", "german-cathedrals"] })],
])("a record is read whole %s", async (_how, source) => {
  expect(await readRecord(source)).toEqual(RECORD);
});

test("what is optional has its default", async () => {
  expect(await readRecord('{"format":"minster-game","version":1,"players":["A","B"],"moves":[]}')).toMatchObject({
    expansions: [],
    rules: { farmers: true, dragonMoves: "before-scoring" },
  });
});

test("the later rules are written only when they differ from their defaults", async () => {
  const rules = { twoTileCity: 2, fieldScoring: "standard", RiverBends: "No-U-Turn", riverStartTile: "boxed" };
  expect((await readRecord(changed({ rules }))).rules).toEqual({
    farmers: true,
    dragonMoves: "before-scoring",
    twoTileCity: 2,
    riverBends: "no-u-turn",
  });
});

test("null stands for a field that is left out, unless the play depends on it", async () => {
  const { title, seats, tile, forfeits, ...bare } = RECORD;
  expect(await readRecord(changed({ title: null, seats: null, tile: null, forfeits: null }))).toEqual(bare);
  expect(await readRecord(changed({ seats: [{ colour: "red", level: null }, seats[1]] }))).toEqual(RECORD);
  expect(await problemOf(changed({ expansions: null }))).toMatchObject({ code: "wrong-shape" });
});

test.each(["players", "seats", "expansions", "moves", "forfeits"])(
  "%s with 400,000 faults has one named",
  async (field) => {
    await expect(readRecord(changed({ [field]: Array(400_000).fill(1) }))).rejects.toThrow(RecordError);
  },
);

test("a forfeit ends a game of two and changes no score", async () => {
  const game = await open(TEXT);
  expect([game.scores, isOver(game, RECORD.forfeits), isOver(game)]).toEqual([[6, 0], true, false]);
});

const notJson = (line, column) => ({ code: "not-json", line, column, detail: expect.any(String) });
const shape = (field, expected) => ({ code: "wrong-shape", field, expected });

test.each([
  ["nothing", " \r\n", { code: "empty" }],
  ["prose", "Dear Anna, {", notJson(1, 1)],
  ["a stray comma", '\r\n{"a":1,}', notJson(2, 8)],
  ["UTF-16", new Blob([Buffer.from(`\uFEFF${TEXT}`, "utf16le")]), { code: "not-utf8" }],
  ["two records", `${TEXT}${TEXT}`, { code: "several-records" }],
  ["deep nesting", "[".repeat(100_000), { code: "too-deep" }],
  ["a list", "[]", { code: "not-a-record" }],
  ["null", "null", { code: "not-a-record" }],
  ["another format", changed({ format: "chess" }), { code: "not-a-record" }],
  ["a newer version of another shape", changed({ version: 2, moves: 7 }), { code: "newer-version", name: "2" }],
  ["a version as text", changed({ version: "1" }), { code: "unknown-version", name: '"1"' }],
  ["no version", changed({ version: undefined }), shape("version", "whole-number")],
  ["one player", changed({ players: ["A"] }), shape("players", "players")],
  ["seven players", changed({ players: [..."ABCDEFG"] }), shape("players", "players")],
  ["no moves", changed({ moves: undefined }), shape("moves", "list")],
  ["a move that is no text", changed({ moves: ["pass", 4] }), shape("moves[1]", "text")],
  ["too few seats", changed({ seats: [{}] }), shape("seats", "seats")],
  ["a rule of the wrong type", changed({ rules: { farmers: "no" } }), shape("rules.farmers", "boolean")],
  ["an unknown expansion", changed({ expansions: ["catapult"] }), { code: "unknown-expansion", name: "catapult" }],
  ["an unknown rule", changed({ rules: { tinyCities: 2 } }), { code: "unknown-rule", name: "tinyCities" }],
  [
    "an unknown timing",
    changed({ rules: { dragonMoves: "never" } }),
    { code: "unknown-rule", name: "dragonMoves: never" },
  ],
  ["a number as text", changed({ rules: { twoTileCity: "2" } }), { code: "unknown-rule", name: 'twoTileCity: "2"' }],
  ["a hand of two", changed({ house: { hand: 2 } }), shape("house.hand", "hand")],
  ["a game of no tiles", changed({ house: { tiles: 0 } }), shape("house.tiles", "tile-count")],
  ["an unknown rule for ties", changed({ house: { ties: "half" } }), shape("house.ties", "ties")],
  ["an unknown tile dealt", changed({ dealt: [{ at: 0, player: 0, tile: "Z" }] }), shape("dealt[0].tile", "tile")],
  ["an unknown tile in hand", changed({ tile: "Z" }), { code: "impossible-tile", name: "Z" }],
  ["a used tile in hand", changed({ tile: "munich" }), { code: "impossible-tile", name: "munich" }],
  [
    "a stranger's forfeit",
    changed({ forfeits: [{ player: 2, at: 0, reason: "resigned" }] }),
    shape("forfeits[0].player", "player-index"),
  ],
  [
    "a forfeit to come",
    changed({ forfeits: [{ player: 0, at: 5, reason: "resigned" }] }),
    shape("forfeits[0].at", "move-count"),
  ],
  [
    "an unreadable move",
    changed({ moves: ["place munich 1,0 0", "sit", "x", "y"] }),
    { code: "unreadable-move", move: 2, text: "sit" },
  ],
])("%s is refused by its cause", async (_what, source, problem) => {
  expect(await problemOf(source)).toEqual(problem);
});

test("a file cut off at any byte is said to be", async () => {
  const bytes = Buffer.from(TEXT.trim());
  for (let length = 1; length < bytes.length; length++) {
    expect(await problemOf(new Blob([bytes.subarray(0, length)]))).toEqual({ code: "cut-off" });
  }
});

test("the limit of size is exact, and counts bytes", async () => {
  const full = TEXT + " ".repeat(MAX_RECORD_BYTES - Buffer.byteLength(TEXT));
  expect(await problemOf(full)).toBe("accepted");
  expect(await problemOf(`${full} `)).toEqual({ code: "too-large" });
});

test("an endless stream is refused as soon as it passes the limit", async () => {
  let chunks = 0;
  async function* endless() {
    for (; ; chunks++) yield new Uint8Array(MAX_RECORD_BYTES / 10);
  }
  expect(await problemOf(endless())).toEqual({ code: "too-large" });
  expect(chunks).toBe(10);
});

test("whatever a field holds, the record is read or refused with a coded error", async () => {
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...Object.keys(RECORD)), fc.jsonValue(), async (field, value) => {
      const outcome = await open(changed({ [field]: value })).catch((error) => error);
      expect(outcome instanceof RecordError || outcome.scores?.length >= 2).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});
