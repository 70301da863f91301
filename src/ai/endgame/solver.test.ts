import { expect, test } from "vitest";
import { Deck } from "../../engine/deck.ts";
import { Random } from "../../engine/random.ts";
import { TILE_PHASE } from "../../engine/steps.ts";
import { Budget } from "../budget.ts";
import { coarseSieve } from "../hunches/sieve.ts";
import { bestPlanWith, plansWith, playPlan } from "../plans.ts";
import { newEvaluatorAt } from "../trained.ts";
import { DuelEnding } from "./duel.ts";
import { worthOf } from "./ending.ts";
import { endsPlainly } from "./last-tile.ts";
import { bestEnding, isWorthSolving } from "./solver.ts";
import { TableEnding } from "./table.ts";

const unlimited = () => new Budget(Infinity, Infinity);

/** The computer's own game, in which followers are still free and fields fought over. Tiles are thrown away to keep it small. */
function ending(options, seed, toCome, laid = 45) {
  const evaluator = newEvaluatorAt({ players: 2, ...options }, []);
  const { position } = evaluator;
  const [deck, random] = [new Deck(), new Random(seed)];
  deck.fill(position);
  while (position.board.tileCount < laid || position.phase !== TILE_PHASE)
    playPlan(evaluator, bestPlanWith(evaluator, deck.draw(position, random), coarseSieve(2)));
  while (position.pile.size > toCome + 1) position.pile.take(deck.draw(position, random));
  return { evaluator, position, plans: plansWith(evaluator, [deck.draw(position, random)]) };
}

function expectSame({ evaluator, position }, plans) {
  const [duel, table] = [DuelEnding, TableEnding].map((Ending) => new Ending(position, evaluator.senses, unlimited()));
  for (const { moves } of plans) {
    const { chance, lead } = table.solve(moves);
    expect(duel.solve(moves)).toMatchObject({ chance: expect.closeTo(chance, 6), lead: expect.closeTo(lead, 4) });
  }
}

test.each([
  [true, {}],
  [true, { expansions: ["german-cathedrals"] }],
  [true, { expansions: ["german-cathedrals", "inns-and-cathedrals"], rules: { twoTileCity: 2 } }],
  [false, { rules: { fieldScoring: "first-edition" } }],
  [false, { expansions: ["abbot", "traders-and-builders", "king-and-robber"] }],
])("with one tile to come, the short cuts give what trying everything does (%s, %o)", (isPlain, options) => {
  for (let seed = 0; seed < (isPlain ? 8 : 2); seed++) {
    const state = ending(options, seed, 1, 30 + 4 * seed);
    expect(endsPlainly(state.position)).toBe(isPlain);
    expectSame(state, state.plans.slice(0, 25));
  }
});

test.each([
  [1, 2, 20],
  [2, 2, 20],
  [3, 3, 4],
])("and so they do with more (game %i, %i to come)", (seed, toCome, laid) => {
  const state = ending({ expansions: ["german-cathedrals"] }, seed, toCome, laid);
  expectSame(state, state.plans.slice(0, toCome === 3 ? 1 : 4));
});

test.each([1, 2, 3])("and in a short game whose starter loses a tie (%i)", (seed) => {
  const state = ending({ expansions: ["german-cathedrals"] }, seed, 4, 4 * seed);
  state.position.pile.spare = 3;
  state.position.handicaps[0] = -0.5;
  expectSame(state, state.plans.slice(0, 25));
});

test.each([1, 2, 3, 4])("passing over plans loses none that is better (%i)", (seed) => {
  const { evaluator, position, plans } = ending({}, seed, 2, 25);
  const solver = new DuelEnding(position, evaluator.senses, unlimited());
  const best = Math.max(...plans.map(({ moves }) => worthOf(solver.solve(moves))));
  const found = bestEnding(evaluator, plans.toReversed(), unlimited());
  expect([found.isWhole, worthOf(found)]).toEqual([true, expect.closeTo(best, 4)]);
});

test("a larger budget solves from further out, and one that runs out leaves the position as it was", () => {
  const worthTrying = (toCome, nodes) => isWorthSolving(ending({}, 1, toCome).position, new Budget(Infinity, nodes));
  expect([worthTrying(3, 30_000), worthTrying(4, 30_000), worthTrying(4, 1e6)]).toEqual([true, false, true]);
  const { evaluator, position, plans } = ending({}, 1, 2);
  const { moveCount } = position;
  expect(bestEnding(evaluator, plans, new Budget(Infinity, 5))).toBeUndefined();
  expect(position.moveCount).toBe(moveCount);
});
