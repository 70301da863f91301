import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../engine/random.ts";
import { Budget } from "./budget.ts";
import { PRIOR_GAMES, winnerOf } from "./findings.ts";
import { race } from "./race.ts";

/** Each runner is its worth by the evaluation, and what its games add. A game costs one node. */
function run(field, nodes, { scatter = 8, luck = () => 0, seed = 1 } = {}) {
  const random = new Random(seed);
  const budget = new Budget(Infinity, nodes);
  const runners = field.map(([worth, surprise]) => ({ worth, surprise, surprises: [], isFinalist: false }));
  race(runners, budget, (runner) => {
    if (budget.isSpent) return false;
    budget.used++;
    runner.surprises.push(runner.surprise + luck(runner.surprises.length) + scatter * (random.next() - 0.5));
    return true;
  });
  return { winner: winnerOf([runners]), games: runners.map(({ surprises }) => surprises.length), used: budget.used };
}

const EVEN = Array.from({ length: 20 }, (_, at) => [-at / 100, 0]);

test("a plan that the evaluation underrates wins, wherever it stands among the first few", () => {
  const holds = (at, seed) => {
    expect(run(EVEN.with(at, [-0.3, 4]), 400, { seed }).winner).toBe(at);
  };
  fc.assert(fc.property(fc.integer({ min: 1, max: 9 }), fc.nat(), holds), { numRuns: 30, seed: 1 });
});

test("luck that all plans share in a game changes nothing", () => {
  expect(run(EVEN, 400, { luck: (game) => 50 * Math.sin(game) })).toEqual(run(EVEN, 400));
});

test("four times the budget lets twice as many in", () => {
  const entered = (nodes) => run(EVEN, nodes).games.filter((games) => games > 0).length;
  expect([entered(36), entered(144)]).toEqual([5, 10]);
});

test("the games go to the close plans, and stop once one is clearly best", () => {
  const close = run(
    [
      [0, 0],
      [0, 0],
      [0, -10],
    ],
    400,
    { scatter: 0 },
  );
  expect(close.used).toBe(400);
  expect(close.games[2]).toBeLessThan(20);
  expect(run(EVEN.with(0, [6, 0]), 400).used).toBeLessThan(100);
});

test("with no budget, the evaluation's first choice stands", () => {
  expect(run(EVEN.with(1, [-0.01, 100]), 0).winner).toBe(0);
});

test("two threads' games together can overturn what neither does alone", () => {
  const games = (surprise) => Array(PRIOR_GAMES).fill(surprise);
  const thread = [
    { worth: 0.6, surprises: games(0), isFinalist: true },
    { worth: 0, surprises: games(1), isFinalist: true },
  ];
  expect([winnerOf([thread]), winnerOf([thread, thread])]).toEqual([0, 1]);
});
