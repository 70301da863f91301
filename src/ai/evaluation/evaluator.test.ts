import { expect, test } from "vitest";
import { drawTile, randomGame } from "../../../test/random-games.ts";
import { Random } from "../../rules/random.ts";
import { kindIndex } from "../../rules/tiles.ts";
import { play } from "../../rules/turn.ts";
import { EXPANSIONS } from "../../rules/types.ts";
import { evaluatorAt } from "../mind.ts";
import { allTurns, undoTo } from "../turns.ts";

const WITHOUT_DRAGON = EXPANSIONS.filter((expansion) => expansion !== "princess-and-dragon");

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

test.each([1, 2, 3, 4, 5, 6, 7, 8])("the short cuts for step 2 give what a fresh evaluation does (%i)", (seed) => {
  const { game, evaluator } = stopped({ players: 2 + (seed % 4), expansions: WITHOUT_DRAGON }, seed, 3 * seed + 4);
  const { position } = evaluator;
  const { moveCount } = position;
  for (const turn of allTurns(evaluator, kindIndex(drawTile(game, new Random(seed))))) {
    play(position, turn.tileMove);
    play(position, turn.figureMove);
    evaluator.evaluateAfresh(game.turnPlayer);
    expect(turn.lead).toBeCloseTo(evaluator.leadOf(game.turnPlayer), 2);
    undoTo(position, moveCount);
  }
});

test.each([1, 2, 3, 4, 5, 6])("the network's estimate is added to the margin if the game ended now (%i)", (seed) => {
  const { game, evaluator } = stopped({ players: 2, expansions: WITHOUT_DRAGON }, seed, 15 * seed);
  const [first, second] = game.scoresIfEnded();
  evaluator.evaluateAfresh(0);
  expect(evaluator.describe(1)).toBe(first - second);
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
  const { evaluator } = stopped({ players: 6, expansions: EXPANSIONS }, 1, 135);
  evaluator.evaluateAfresh(0);
  const { end, words } = evaluator.rows.network;
  expect(end).toBeLessThan(words.length - 10_000);
  expect(evaluator.margins.every(Number.isFinite)).toBe(true);
});
