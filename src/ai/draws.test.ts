import { expect, test } from "vitest";
import { Draws } from "./draws.ts";
import { playPlan } from "./plans.ts";
import { plansFor } from "./think.ts";
import { newEvaluatorAt } from "./trained.ts";

test.each(["V", "C", "U"])("after a plan with %s of a hand, every turn sees each tile that is left once", (tile) => {
  const evaluator = newEvaluatorAt({ players: 2 }, []);
  const { position } = evaluator;
  const { pile } = position;
  const draws = new Draws(position, plansFor(evaluator, ["V"])[0], 7);
  const [plan] = plansFor(evaluator, [tile]);
  playPlan(evaluator, plan);
  const left = [...pile.kinds].flatMap((kind) => Array(pile.count[kind]).fill(kind)).sort();
  const games = (first, turn) => left.map((_, game) => draws.draw(plan, first + game, turn, 6));
  for (let turn = 0; turn < 6; turn++) expect(games(0, turn).sort()).toEqual(left);
  expect(games(left.length, 0)).not.toEqual(games(0, 0));
});
