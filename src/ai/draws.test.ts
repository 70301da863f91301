import { expect, test } from "vitest";
import { Draws, nextDraws } from "./draws.ts";
import { Hand } from "./hand.ts";
import { playPlan } from "./plans.ts";
import { plansFor } from "./think.ts";
import { newEvaluatorAt } from "./trained.ts";

test.each(["V", "C", "U"])("after a plan with %s of a hand, every turn sees each unseen tile once", (tile) => {
  const evaluator = newEvaluatorAt({ players: 2 }, []);
  const { position } = evaluator;
  const { pile, ruleSet } = position;
  const tiles = ["V", "C", "U"];
  const hand = Hand.of(position, tiles);
  const draws = new Draws(position, hand, 7);
  const [plan] = plansFor(evaluator, [tile]);
  playPlan(evaluator, plan);
  const unseen = [...pile.kinds].flatMap((kind) => Array(pile.count[kind]).fill(kind)).sort();
  for (const kept of tiles) if (kept !== tile) unseen.splice(unseen.indexOf(ruleSet.kindNamed(kept)), 1);
  const games = (first, turn) => unseen.map((_, game) => draws.draw(first + game, turn, 6));
  for (let turn = 0; turn < 6; turn++) expect(games(0, turn).sort()).toEqual(unseen);
  expect(games(unseen.length, 0)).not.toEqual(games(0, 0));
  const next = nextDraws(position, hand.after(plan.moves));
  expect(next.flatMap(({ kind, share }) => Array(Math.round(share * unseen.length)).fill(kind)).sort()).toEqual(unseen);
});
