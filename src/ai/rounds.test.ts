import fc from "fast-check";
import { expect, test } from "vitest";
import { Budget } from "./budget.ts";
import { Hand } from "./hand.ts";
import { errorOfGap, expectedGap, gapsBetween, reachOver } from "./rounds.ts";
import { Search } from "./search.ts";
import { plansFor } from "./think.ts";
import { newEvaluatorAt } from "./trained.ts";

const games = (count, gap) => Array(count).fill(gap);

test("eight games of a round count for as much as the evaluation, and stand for a share of the later rounds", () => {
  expect(expectedGap([games(8, 2)])).toBe(1);
  expect(expectedGap([games(8, 2), [], []])).toBeCloseTo(1 + 0.45 + 0.45 ** 2);
  expect(expectedGap([games(8, 2), [], [], []])).toBeCloseTo(reachOver(4));
});

test("with games enough, the gap is what the rounds really brought, and nothing is guessed", () => {
  const holds = (means) => {
    const gaps = means.map((mean) => games(200_000, mean));
    expect(Math.abs(expectedGap(gaps) - means.reduce((sum, mean) => sum + mean))).toBeLessThan(0.05);
    expect(errorOfGap(gaps)).toBeLessThan(0.05);
  };
  const rounds = fc.array(fc.integer({ min: -5, max: 5 }), { minLength: 1, maxLength: 4 });
  fc.assert(fc.property(rounds, holds), { numRuns: 10, seed: 1 });
});

test("short games alone never make a gap certain", () => {
  const short = games(100_000, 2);
  expect(errorOfGap([short])).toBeLessThan(0.01);
  expect(errorOfGap([short, []])).toBeGreaterThan(0.3);
});

test("only the games that both have played are compared", () => {
  expect(gapsBetween([[5, 6, 7], [1]], [[1, 1], []])).toEqual([[4, 5], []]);
});

test.each([
  [2, Infinity, [120, 100, 20, 0]],
  [4, Infinity, [120, 100, 20, 0]],
  [2, 4, [120, 100]],
  [4, 4, [120]],
])("with %i players and %d tiles to play, 120 games reach each round %j times", (players, toPlay, counts) => {
  const evaluator = newEvaluatorAt({ players }, [], { toPlay });
  const search = new Search(evaluator, plansFor(evaluator, ["V"]), Hand.NONE, new Budget(Infinity, Infinity), 1);
  const [runner] = search.runners;
  for (let game = 0; game < 120; game++) search.playNext(runner);
  expect(runner.surprises.map(({ length }) => length)).toEqual(counts);
  for (const round of runner.surprises.filter(({ length }) => length > 0))
    expect(new Set(round).size).toBeGreaterThan(5);
});
