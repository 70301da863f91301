import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readRecord } from "../src/record/read.ts";
import { isOver, replay } from "../src/record/replay.ts";
import { minster, scratchFolder } from "./minster.ts";

const scripted = (habit) => `"${process.execPath}" "${join(import.meta.dirname, "scripted-bot.js")}" ${habit}`;

async function match(a, b, flags) {
  const folder = scratchFolder();
  const common = ["--json", "--seed", "1", "--timeout", "100000", "--save", folder];
  const { status, stdout, stderr } = await minster(["match", a, b, ...common, ...flags.split(" ")]);
  expect(status).toBe(0);
  const files = readdirSync(folder).sort();
  const records = await Promise.all(files.map((file) => readRecord(readFileSync(join(folder, file), "utf8"))));
  return { result: JSON.parse(stdout), stderr, records };
}

const drawsOf = ({ moves }) => moves.flatMap((move) => move.match(/^(?:place|discard) (\S+)/)?.[1] ?? []);
const seatOfA = ({ players }) => players.findIndex((name) => name.startsWith("A: "));

test("each deck is played from both seats, and the result is that of the saved games", async () => {
  const { result, records, stderr } = await match("novice", scripted("last"), "--games 3 --nodes 50 --jobs 2");
  expect(records.map(seatOfA)).toEqual([0, 1, 0, 1]);
  const decks = records.map(drawsOf);
  expect([decks[1], decks[3]]).toEqual([decks[0], decks[2]]);
  expect(decks[0]).not.toEqual(decks[2]);

  const margins = records.map((record) => {
    const { scores } = replay(record);
    return scores[seatOfA(record)] - scores[1 - seatOfA(record)];
  });
  expect(result).toMatchObject({ games: 4, wins: margins.filter((margin) => margin > 0).length });
  expect(result.margin.value).toBe(margins.reduce((sum, margin) => sum + margin) / 4);
  expect(result.sides[0].worstTurnMs).toBeGreaterThan(result.sides[0].meanTurnMs);
  expect(result.skill.margin.value).toBeCloseTo(result.margin.value - result.skill.luck.value);
  expect(result.skill.luck.value).not.toBe(0);
  expect(stderr).toContain("4/4");
});

test("with three players and the dragon, A takes each seat, and equal bots get equal shares", async () => {
  const flags = "--games 3 --players 3 --jobs 1 --no-luck --expansions princess-and-dragon";
  const { result, records } = await match(scripted("last"), scripted("last"), flags);
  expect(records.map(seatOfA)).toEqual([0, 1, 2]);
  expect(records.map((record) => replay(record).phase)).toEqual(["over", "over", "over"]);
  expect([result.share.value, result.elo.value]).toEqual([expect.closeTo(1 / 3), expect.closeTo(0)]);
});

test.each([
  ["crash", "crashed or exited without an answer (exit 1, Error: out of meeples)"],
  ["cheat", "(recall) is illegal. A tile must be placed next."],
  ["quit", '"end" is illegal'],
  ["complain", "It answered with an error: No such expansion."],
  ["babble", 'without a "move": Let me think.'],
])("a bot that would %s forfeits", async (habit, reason) => {
  const { result, stderr, records } = await match(scripted("first"), scripted(habit), "--games 2 --jobs 1 --no-luck");
  expect(result).toMatchObject({ wins: 2, sides: [{ forfeits: 0 }, { forfeits: 2 }] });
  expect(stderr).toMatch(/Game 2: B \(.*\) forfeits\./);
  expect(stderr).toContain(reason);
  expect(records.map((record) => isOver(replay(record), record.forfeits))).toEqual([true, true]);
});

test("a bot that hangs forfeits, and is ended", async () => {
  const { stderr, records } = await match(scripted("hang"), scripted("hang"), "--games 2 --timeout 300 --no-luck");
  expect(stderr).toContain("It hung: no answer came in 300 ms.");
  expect(records.map(({ forfeits }) => forfeits)).toEqual(Array(2).fill([{ player: 0, at: 0, reason: "timeout" }]));
});

test.each(["", "  "])("a side named %j is a wrong call", async (name) => {
  expect((await minster(["match", "novice", name])).status).toBe(2);
});

test("a sequential test stops the match once it is decided", async () => {
  const { stdout } = await minster(["match", scripted("first"), "true", "--sprt", "0,200", "--timeout", "100000"]);
  expect(stdout).toContain("Of 10 games, A won 10");
  expect(stdout).toContain("Sequential test passed");
});
