import { expect, test } from "vitest";
import { drawTile, randomGame } from "../../../test/random-games.ts";
import { Random } from "../../rules/random.ts";
import { EXPANSIONS } from "../../rules/types.ts";
import { playPlan } from "../plans.ts";
import { plansFor } from "../think.ts";
import { evaluatorAt } from "../trained.ts";

// A wagon answers to what the plan has taken.
const WITHOUT_WAGONS = EXPANSIONS.filter((expansion) => expansion !== "abbey-and-mayor");
const WITHOUT_GUESSES = ["german-cathedrals", "inns-and-cathedrals", "river", "abbot"];

function stopped(options, seed, tiles) {
  const game = randomGame(options, seed, { until: (game) => game.tiles.length >= tiles && game.phase === "tile" });
  return {
    game,
    evaluator: evaluatorAt(
      game.options,
      game.history.map(({ move }) => move),
    ),
  };
}

test.each([1, 2, 3, 4, 5, 6, 7, 8])("the short cuts for a follower give what a fresh evaluation does (%i)", (seed) => {
  const { game, evaluator } = stopped({ players: 2 + (seed % 4), expansions: WITHOUT_WAGONS }, seed, 9 * seed + 4);
  const { position } = evaluator;
  const { moveCount } = position;
  for (const plan of plansFor(evaluator, [drawTile(game, new Random(seed))])) {
    playPlan(evaluator, plan);
    evaluator.evaluateAfresh();
    expect(plan.lead).toBeCloseTo(evaluator.leadOf(game.turnPlayer), 2);
    position.undoTo(moveCount);
  }
});

test.each([1, 2, 3, 4, 5, 6])("the network's estimate is added to the margin if the game ended now (%i)", (seed) => {
  const { game, evaluator } = stopped({ players: 2, expansions: WITHOUT_GUESSES }, seed, 15 * seed);
  const scores = game.scoresIfEnded();
  evaluator.evaluateAfresh();
  expect(evaluator.describe(game.toMove)).toBe(scores[1 - game.toMove] - scores[game.toMove]);
});

test("the tiles counted as fitting a square are those that the rules let go there", () => {
  const { game, evaluator } = stopped({ players: 2, expansions: ["german-cathedrals", "inns-and-cathedrals"] }, 1, 50);
  const { board } = evaluator.position;
  evaluator.prepare();
  const counted = game.openSquares.map((_, slot) => evaluator.rows.odds.fitting(board.frontierNeeds[slot]));
  const fitting = game.openSquares.map((square) => [...new Set(game.fitsAt(square).map(({ tile }) => tile))]);
  expect(counted).toEqual(fitting.map((tiles) => tiles.reduce((sum, tile) => sum + game.pile.get(tile), 0)));
});

test("the largest board's rows fit the kernel's memory", () => {
  const { evaluator } = stopped({ players: 6, expansions: EXPANSIONS }, 1, 198);
  evaluator.evaluateAfresh();
  const { end, words } = evaluator.rows.network;
  expect(end).toBeLessThan(words.length - 10_000);
  expect(evaluator.margins.every(Number.isFinite)).toBe(true);
});
