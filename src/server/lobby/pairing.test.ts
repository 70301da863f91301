import fc from "fast-check";
import { expect, test } from "vitest";
import { LEVEL_ELO, LEVELS } from "../../ai/levels.ts";
import { nearestLevel, pair, rangeAfter } from "./pairing.ts";

const anybody = () => true;
const seek = (player, rating, seconds = 0, pool = "base") => ({ player, pool, rating, waitedMs: seconds * 1000 });
const names = (pairs) => pairs.map((both) => both.map(({ player }) => player).join(" "));

test("the nearest rating is preferred, then the longest wait", () => {
  expect(names(pair([seek("a", 1500, 9), seek("b", 1590, 9), seek("c", 1600)], anybody))).toEqual(["b c"]);
  expect(names(pair([seek("a", 1500, 1), seek("b", 1500, 5), seek("c", 1500, 3)], anybody))).toEqual(["b c"]);
});

test("the range widens with waiting, and both must be within it", () => {
  expect(pair([seek("a", 1500, 9), seek("b", 1900, 9)], anybody)).toEqual([]);
  expect(pair([seek("a", 1500, 60), seek("b", 1900, 9)], anybody)).toEqual([]);
  expect(names(pair([seek("a", 1500, 60), seek("b", 1900, 10)], anybody))).toEqual(["a b"]);
});

test("pairs are allowed, nobody is in two, and no two who could play are left", () => {
  const player = fc.integer({ min: 0, max: 7 }).map(String);
  const seeks = fc.uniqueArray(
    fc.record({
      player,
      pool: fc.constantFrom("base", "cathedrals"),
      rating: fc.integer({ min: 1200, max: 1800 }),
      waitedMs: fc.integer({ min: 0, max: 15_000 }),
    }),
    { selector: ({ player, pool }) => player + pool },
  );
  const property = fc.property(seeks, fc.array(fc.tuple(player, player)), (waiting, blocks) => {
    const mayMeet = (a, b) => !blocks.some((block) => block.includes(a) && block.includes(b));
    const allowed = (a, b) =>
      a.player !== b.player &&
      a.pool === b.pool &&
      mayMeet(a.player, b.player) &&
      Math.abs(a.rating - b.rating) <= rangeAfter(Math.min(a.waitedMs, b.waitedMs));
    const pairs = pair(waiting, mayMeet);
    const paired = pairs.flat().map(({ player }) => player);
    const left = waiting.filter(({ player }) => !paired.includes(player));
    expect(pairs.filter(([a, b]) => !allowed(a, b))).toEqual([]);
    expect(new Set(paired).size).toBe(paired.length);
    expect(left.filter((a) => left.some((b) => allowed(a, b)))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a crowd of equals is paired in one round", () => {
  const crowd = Array.from({ length: 1000 }, (_, index) => seek(`p${index}`, 1500, index / 100));
  expect(pair(crowd, anybody)).toHaveLength(500);
});

test("the computer on offer is the level nearest in strength", () => {
  expect(LEVELS.map((level) => nearestLevel(LEVEL_ELO[level] + 5))).toEqual(LEVELS);
  expect([nearestLevel(0), nearestLevel(9000)]).toEqual([LEVELS[0], LEVELS.at(-1)]);
});
