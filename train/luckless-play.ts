// Plain games of two in which each position is held against the mean of the tiles that could come next, and not against
// the one that came. A position costs several times as much, but its lesson has far less noise.
import { spreadTerms } from "../src/ai/chances.ts";
import { nextDraws } from "../src/ai/draws.ts";
import type { Evaluator } from "../src/ai/evaluation/evaluator.ts";
import type { Sieve } from "../src/ai/hunches/sieve.ts";
import { bestPlanWith, isDiscard, likelyPlansWith, type Plan, playPlan } from "../src/ai/plans.ts";
import { lastMover } from "../src/ai/turn-order.ts";
import { Deck } from "../src/engine/deck.ts";
import type { Random } from "../src/engine/random.ts";
import { GAME_OVER } from "../src/engine/steps.ts";
import { type Example, takeExample } from "./learner.ts";
import type { Lesson } from "./self-play.ts";

export const REPLY_SIEVE: Sieve = { most: 4, window: 1.5, dropsIdleClaims: true };
const PLAY_SIEVE: Sieve = { most: 5, window: 2.5 };
/** A kind of tile is always tried if it would come once in so many draws. A rarer one is tried less, and counts for more. */
const DRAWS = 12;
/** A plan that is this many points worse is e times less likely to be played: as a rule, and in the odd wild turn. */
const TEMPERATURE = 0.35;
const WILD_TEMPERATURE = 2;
const WILD_SHARE = 0.04;

/** Of the lead of whoever has just moved, over the next turn. */
interface Change {
  mean: number;
  meanSquare: number;
}

interface Moment extends Change {
  example: Example;
  leadNow: number;
  expectedLead: number;
  terms: number[];
  /** How much worse than the best plan this turn's was. */
  squandered: number;
}

const deck = new Deck();

/** `lead` is the evaluation's, for whoever has just moved. */
export function nextChange(evaluator: Evaluator, lead: number, random: Random): Change {
  const change = { mean: 0, meanSquare: 0 };
  for (const { kind, share } of nextDraws(evaluator.position)) {
    const chance = Math.min(1, share * DRAWS);
    if (random.next() >= chance) continue;
    const reply = bestPlanWith(evaluator, kind, REPLY_SIEVE);
    const gain = isDiscard(reply) ? 0 : -reply.lead - lead;
    change.mean += (share / chance) * gain;
    change.meanSquare += (share / chance) * gain * gain;
  }
  return change;
}

/** No lesson depends on the plan that is played, so the games may stray to wherever a search would look. */
function pickPlan(plans: readonly Plan[], random: Random): Plan {
  const temperature = random.next() < WILD_SHARE ? WILD_TEMPERATURE : TEMPERATURE;
  const odds = plans.map(({ lead }) => Math.exp((lead - plans[0].lead) / temperature));
  let roll = random.next() * odds.reduce((sum, each) => sum + each);
  for (const [at, plan] of plans.entries()) {
    roll -= odds[at];
    if (roll < 0) return plan;
  }
  return plans[0];
}

function playGame(evaluator: Evaluator, random: Random): Moment[] {
  const { position } = evaluator;
  const moments: Moment[] = [];
  position.undoTo(0);
  deck.fill(position);
  for (;;) {
    const plans = likelyPlansWith(evaluator, deck.draw(position, random), PLAY_SIEVE);
    const plan = pickPlan(plans, random);
    playPlan(evaluator, plan);
    if (position.stage === GAME_OVER) return moments;
    if (isDiscard(plan)) continue;
    evaluator.evaluateAfresh();
    const expectedLead = evaluator.leadOf(lastMover(position));
    moments.push({
      terms: spreadTerms(evaluator),
      leadNow: evaluator.describe(position.toMove),
      example: takeExample(evaluator.rows.network),
      expectedLead,
      squandered: plans[0].lead - plan.lead,
      ...nextChange(evaluator, expectedLead, random),
    });
  }
}

/** `trace` is λ, as in `selfPlay`. */
export function lucklessPlay(evaluator: Evaluator, random: Random, trace: number): Lesson {
  const moments = playGame(evaluator, random);
  const { scores } = evaluator.position;
  const lastToBeStudied = (moments.length - 1) % 2;
  // Each turn is the other player's, so what the later turns say changes its sign.
  let finalLead = scores[1 - lastToBeStudied] - scores[lastToBeStudied];
  let [error, variance] = [0, 0];
  const forecasts = moments.toReversed().map((moment) => {
    finalLead = -finalLead;
    error = moment.mean - trace * error;
    variance += moment.meanSquare;
    Object.assign(moment.example, { target: moment.expectedLead + error - moment.leadNow, variance });
    const result = (Math.sign(Math.round(finalLead)) + 1) / 2;
    finalLead += moment.squandered;
    return { terms: moment.terms, lead: moment.expectedLead, result };
  });
  return { examples: moments.map(({ example }) => example), choices: [], forecasts };
}
