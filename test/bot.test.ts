import { expect, test } from "vitest";
import { makeMove } from "../src/record/notation.ts";
import { replay } from "../src/record/replay.ts";
import { conformanceGames } from "./conformance-games.ts";
import { jsonLines, minster } from "./minster.ts";

/** What the protocol asks before a record's move. */
function questionAt({ expected: _, ...whole }, index) {
  const record = { ...whole, moves: whole.moves.slice(0, index) };
  const [kind, id] = whole.moves[index].split(" ");
  const tile = kind === "place" || kind === "discard" ? id : undefined;
  return { record, tile, legal: replay(record).legalMoves(tile).map(makeMove), timeMs: 20 };
}

const GAMES = conformanceGames("everything").slice(0, 4);
const KINDS = ["place", "pass", "meeple", "dragon", "fairy", "recall"];
const QUESTIONS = KINDS.flatMap((kind) =>
  GAMES.flatMap((game) => {
    const index = game.moves.findLastIndex((move) => move.startsWith(kind));
    return index < 0 ? [] : [questionAt(game, index)];
  }),
);
const asLines = (questions) => questions.map((question) => `${JSON.stringify(question)}\n`).join("");

test.each([[["--level", "novice"]], [[]], [["--threads", "2"]]])("bot %j answers lines of any game", async (flags) => {
  const { status, stdout, stderr } = await minster(["bot", ...flags], asLines(QUESTIONS));
  expect(jsonLines(stdout)).toEqual(QUESTIONS.map(({ legal }) => ({ move: expect.toBeOneOf(legal) })));
  expect([status, stderr]).toEqual([0, ""]);
});

test("a seed and a node limit give the same moves, in whatever order they are asked for", async () => {
  const run = async (lines) =>
    jsonLines((await minster(["bot", "--seed", "5", "--nodes", "500"], asLines(lines))).stdout);
  const questions = [20, 40, 60].map((index) => questionAt(GAMES[0], index));
  const [forwards, backwards] = await Promise.all([run(questions), run(questions.toReversed())]);
  expect(forwards).toEqual(backwards.toReversed());
});

test("it keeps to the list that it is given, as that is spelled", async () => {
  const record = { format: "minster-game", version: 1, players: ["A", "B"], expansions: [], moves: [] };
  const legal = ["PLACE u 1,0 180", "place U -1,0 180"];
  const { stdout } = await minster(["bot"], asLines([{ record, tile: "U", legal, timeMs: 10 }]));
  expect(JSON.parse(stdout)).toEqual({ move: expect.toBeOneOf(legal) });
});

test("null stands for a field that is left out", async () => {
  const [{ record, tile, legal }] = QUESTIONS;
  const { stdout } = await minster(
    ["bot", "--level", "novice"],
    asLines([{ record, tile, legal: null, timeMs: null }]),
  );
  expect(JSON.parse(stdout)).toEqual({ move: expect.toBeOneOf(legal) });
});

test("a bad line gets an error, and the next is answered", async () => {
  const [good] = QUESTIONS;
  const badRecord = { ...good, record: { ...good.record, moves: ["pass"] } };
  const manyFaults = { ...good, legal: Array(400_000).fill(1) };
  const input = `{"record":\n\n${" ".repeat(2e6)}x\n${asLines([[], badRecord, { record: good.record }, manyFaults, good])}`;
  const { status, stdout, stderr } = await minster(["bot", "--level", "novice"], input);
  expect(jsonLines(stdout)).toMatchObject([
    { error: { code: "cut-off" } },
    { error: { code: "too-large" } },
    { error: { code: "wrong-shape", message: expect.stringContaining('"record"') } },
    { error: { code: "illegal-move", move: 1 }, move: good.legal[0] },
    { error: { code: "wrong-shape", message: expect.stringContaining('"tile"') } },
    { error: { code: "wrong-shape", message: expect.stringContaining('"legal"') } },
    { move: expect.toBeOneOf(good.legal) },
  ]);
  expect([status, stderr]).toEqual([1, ""]);
});
