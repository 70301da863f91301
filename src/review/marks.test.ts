import { expect, test } from "vitest";
import { isNearBest, markOf } from "./marks.ts";

test.each([
  ["a trifle in an even game", 0.5, 0.01, "good"],
  ["two points in an even game", 2, 0.04, "inaccuracy"],
  ["four points in an even game", 4, 0.08, "mistake"],
  ["eight points in an even game", 8, 0.16, "blunder"],
  ["the one point that decides the game", 1, 0.5, "blunder"],
  ["four points in a decided game", 4, 0, "good"],
  ["eight points in a decided game", 8, 0.001, "inaccuracy"],
])("giving up %s", (_, loss, chanceLost, mark) => {
  expect(markOf({ loss, chanceLost })).toBe(mark);
});

test("a puzzle takes a turn that is close both in points and in the chance of winning", () => {
  expect(isNearBest({ loss: 0.8, chanceLost: 0.02 })).toBe(true);
  expect(isNearBest({ loss: 3, chanceLost: 0 })).toBe(false);
  expect(isNearBest({ loss: 0.8, chanceLost: 0.3 })).toBe(false);
});
