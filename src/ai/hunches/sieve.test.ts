import { expect, test } from "vitest";
import { Deck } from "../../engine/deck.ts";
import { Random } from "../../engine/random.ts";
import { TILE_PHASE } from "../../engine/steps.ts";
import { EXPANSIONS } from "../../rules/types.ts";
import { Budget } from "../budget.ts";
import { bestPlanWith, plansWith, playPlan } from "../plans.ts";
import { newEvaluatorAt } from "../trained.ts";

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test.each([
  [2, ["german-cathedrals"]],
  [3, EXPANSIONS],
])("with %i players, the sieve loses far less than a placement taken by chance", (players, expansions) => {
  const evaluator = newEvaluatorAt({ players, expansions }, []);
  const { position } = evaluator;
  const [deck, random, sifted, chanced] = [new Deck(), new Random(1), [], []];
  deck.fill(position);
  while (position.board.tileCount < 70 && position.phase === TILE_PHASE) {
    const kind = deck.draw(position, random);
    const plans = plansWith(evaluator, [kind]);
    const [any] = plans[random.below(plans.length)].moves;
    sifted.push(plans[0].lead - bestPlanWith(evaluator, kind).lead);
    chanced.push(plans[0].lead - plans.find(({ moves }) => moves[0] === any).lead);
    playPlan(evaluator, plans[0]);
  }
  expect(mean(sifted)).toBeLessThan(mean(chanced) / 8);
});

test("a clock that is late leaves one placement's plans, and one that is not leaves them all", () => {
  const evaluator = newEvaluatorAt({ players: 2 }, []);
  const placements = (clock) =>
    new Set(plansWith(evaluator, [evaluator.position.ruleSet.kindNamed("V")], clock).map(({ moves }) => moves[0]));
  expect(placements(new Budget(0, Infinity)).size).toBe(1);
  expect(placements(new Budget(Infinity, 0))).toEqual(placements());
});
