import { expect, test } from "vitest";
import { bestPlanWith } from "../src/ai/plans.ts";
import { newEvaluatorAt } from "../src/ai/trained.ts";
import { Random } from "../src/rules/random.ts";
import { randomGame } from "../test/random-games.ts";
import { Learner } from "./learner.ts";
import { lucklessPlay, nextChange, REPLY_SIEVE } from "./luckless-play.ts";
import { selfPlay } from "./self-play.ts";

const OPTIONS = { players: 2, expansions: ["german-cathedrals"] };
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function lessons(play, trace) {
  const evaluator = newEvaluatorAt(OPTIONS, []);
  const learner = new Learner(evaluator.rows.network);
  return [1, 2, 3, 4, 5, 6].map((seed) => {
    const { examples, forecasts } = play(evaluator, new Random(seed), trace);
    return { errors: examples.map((example) => learner.study(example)), forecasts };
  });
}

test("the lessons of a trained network have under a quarter of the squared error of those with luck", () => {
  const [without, withLuck] = [lucklessPlay, selfPlay].map((play) =>
    mean(lessons(play, 0).flatMap(({ errors }) => errors.map((error) => error ** 2))),
  );
  expect(without).toBeGreaterThan(0.1);
  expect(without).toBeLessThan(withLuck / 4);
});

test("what the next position was wrong by counts against the other player, by the trace", () => {
  const [alone, traced] = [0, 0.5].map((trace) => lessons(lucklessPlay, trace)[0].errors);
  expect(traced).toEqual(alone.map((error, at) => expect.closeTo(error - 0.5 * (traced[at + 1] ?? 0), 2)));
});

test("a large lead near the end is mostly a win", () => {
  const late = lessons(lucklessPlay, 0).flatMap(({ forecasts }) => forecasts.slice(0, 4));
  const results = [1, -1].map((sign) => mean(late.filter(({ lead }) => sign * lead > 8).map(({ result }) => result)));
  expect(results[0]).toBeGreaterThan(0.8);
  expect(results[1]).toBeLessThan(0.2);
});

test("trying the rare tiles only now and then gives the mean over all tiles, on the whole", () => {
  const game = randomGame(OPTIONS, 3, { until: (game) => game.tiles.length >= 20 && game.phase === "tile" });
  const evaluator = newEvaluatorAt(
    OPTIONS,
    game.history.map(({ move }) => move),
  );
  evaluator.evaluateAfresh();
  // Against a lead that is too low, every tile seems to gain, so a tile that counted too little would show.
  const lead = evaluator.leadOf(1 - game.toMove) - 5;
  const random = new Random(1);
  const sampled = mean(Array.from({ length: 400 }, () => nextChange(evaluator, lead, random).mean));
  const exact = mean(
    [...game.pile].flatMap(([tile, copies]) =>
      Array(copies).fill(-bestPlanWith(evaluator, evaluator.position.ruleSet.kindNamed(tile), REPLY_SIEVE).lead - lead),
    ),
  );
  expect(exact).toBeGreaterThan(3);
  expect(Math.abs(sampled - exact)).toBeLessThan(0.25);
});
