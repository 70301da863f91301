import { expect, test } from "vitest";
import { drawTile, randomGame } from "../../../test/random-games.ts";
import { Deck } from "../../engine/deck.ts";
import { parseMove } from "../../record/notation.ts";
import { Random } from "../../rules/random.ts";
import { EXPANSIONS } from "../../rules/types.ts";
import { bestPlanWith, isDiscard, plansWith, playPlan } from "../plans.ts";
import { plansFor } from "../think.ts";
import { evaluatorAt, newEvaluatorAt } from "../trained.ts";
import { chancesOfDrawing } from "./draw-odds.ts";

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

test.each([
  [2, 1],
  [2, 2],
  [2, 3],
  [3, 4],
  [4, 5],
  [6, 6],
])("and so they do with %i players who fight over features (%i)", (players, seed) => {
  const evaluator = evaluatorAt({ players, expansions: ["german-cathedrals"] }, []);
  const { position } = evaluator;
  const [deck, random] = [new Deck(), new Random(seed)];
  deck.fill(position);
  while (position.pile.size > 1) {
    const { moveCount, turnPlayer } = position;
    const plans = plansWith(evaluator, [deck.draw(position, random)]).filter((plan) => !isDiscard(plan));
    for (const plan of plans.filter((_, at) => at % 3 === 0)) {
      playPlan(evaluator, plan);
      evaluator.evaluateAfresh();
      expect(plan.lead).toBeCloseTo(evaluator.leadOf(turnPlayer), 2);
      position.undoTo(moveCount);
    }
    if (plans.length > 0) playPlan(evaluator, plans[0]);
    else break;
  }
  expect(position.board.tileCount).toBeGreaterThan(30);
});

test("the judgement kept with the best plan is that of the position which it leaves", () => {
  const evaluator = evaluatorAt({ players: 4 }, []);
  const { position } = evaluator;
  const [deck, random] = [new Deck(), new Random(1)];
  deck.fill(position);
  while (position.pile.size > 0) {
    const plan = bestPlanWith(evaluator, deck.draw(position, random));
    playPlan(evaluator, plan);
    evaluator.evaluateAfresh();
    const fresh = [...evaluator.margins.subarray(0, 4), evaluator.swing];
    expect([...plan.margins, plan.swing]).toEqual(fresh.map((value) => expect.closeTo(value, 2)));
  }
});

test("a knight who may join one player's large city gains on the other players too", () => {
  const marginOverThird = (knight) => {
    const moves = `place F 0,-1 90; meeple 0,-1 city:N; place F 0,-2 90; pass; place U 1,0 0; pass; place G 0,-3 90; pass; place B 1,-3 0; pass; place B 0,1 0; pass; place U -1,0 0; pass; ${knight}`;
    const evaluator = evaluatorAt({ players: 3 }, moves.split("; ").map(parseMove));
    evaluator.evaluateAfresh();
    return evaluator.margins[1] - evaluator.margins[2];
  };
  const [facing, away] = [270, 90].map((turn) =>
    marginOverThird(`place E 1,-4 ${turn}; meeple 1,-4 city:${turn === 90 ? "E" : "W"}`),
  );
  expect(facing).toBeGreaterThan(away + 3);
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

test("an evaluator that has been elsewhere judges as a new one does", () => {
  const options = { players: 2, expansions: ["german-cathedrals"] };
  for (const seed of [1, 2, 2, 1]) {
    for (const tiles of [30, 30, 31, 20]) {
      const { game, evaluator } = stopped(options, seed, tiles);
      const fresh = newEvaluatorAt(
        options,
        game.history.map(({ move }) => move),
      );
      for (const each of [evaluator, fresh]) each.evaluateAfresh();
      expect([evaluator.margins, evaluator.swing]).toEqual([fresh.margins, fresh.swing]);
    }
  }
});

test("the chance of drawing one of some tiles is that of all orders of the pile", () => {
  const orders = (tiles) =>
    tiles.length === 0
      ? [[]]
      : tiles.flatMap((tile, at) => orders(tiles.toSpliced(at, 1)).map((rest) => [tile, ...rest]));
  const all = orders([0, 1, 2, 3, 4]);
  for (let draws = 0; draws <= 5; draws++) {
    for (let wanted = 0; wanted <= 5; wanted++) {
      const lucky = all.filter((order) => order.slice(0, draws).some((tile) => tile < wanted));
      expect(chancesOfDrawing(5, draws)[wanted]).toBeCloseTo(lucky.length / all.length, 9);
    }
  }
});

test("the largest board's rows fit the kernel's memory", () => {
  const { evaluator } = stopped({ players: 6, expansions: EXPANSIONS }, 1, 198);
  evaluator.evaluateAfresh();
  const { end, words } = evaluator.rows.network;
  expect(end).toBeLessThan(words.length - 10_000);
  expect(evaluator.margins.every(Number.isFinite)).toBe(true);
});
