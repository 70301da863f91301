// Games that the evaluation plays without search, and what can be learnt from them by temporal differences.
import { spreadTerms } from "../src/ai/chances.ts";
import type { Evaluator } from "../src/ai/evaluation/evaluator.ts";
import { type Sieve, takeOutlook } from "../src/ai/hunches/sieve.ts";
import { bestPlanWith, type Plan, plansWith, plansWithoutTile } from "../src/ai/plans.ts";
import { lastMover } from "../src/ai/turn-order.ts";
import { Deck } from "../src/engine/deck.ts";
import type { Random } from "../src/engine/random.ts";
import { GAME_OVER, TILE_PHASE } from "../src/engine/steps.ts";
import { play } from "../src/engine/turn.ts";
import { type Choice, type Example, takeExample } from "./learner.ts";

/**
 * In how many turns of a game every plan is evaluated. That teaches the hunches, and one other than the best is then
 * tried, so that the network also learns what is wrong with those.
 */
const EXPLORATIONS = 3;
const SIEVE: Sieve = { most: 3, window: 1.25 };
/** With many players only some rivals are studied, as each costs as much as a whole turn of two. */
const RIVALS_STUDIED = 2;

/** A turn, seen as a contest with one rival. */
interface Moment {
  mover: number;
  rival: number;
  /** Missing for a rival who is not studied. */
  example?: Example;
  leadNow: number;
  expectedLead: number;
  spreadTerms: number[];
  /** By player: the points given up by exploring, up to and with this turn. */
  squandered: number[];
}

export interface Lesson {
  examples: Example[];
  choices: Choice[];
  /** From games as they were played, for learning how far a lead can be trusted. */
  forecasts: { terms: number[]; lead: number; result: number }[];
}

const deck = new Deck();

/** The plans for the decision at hand, best first: all of them, or else at least the best. */
function plansNow(evaluator: Evaluator, draws: Random, wantsAll: boolean): Plan[] {
  const { position, senses } = evaluator;
  if (position.phase === TILE_PHASE) {
    const kind = deck.draw(position, draws);
    return wantsAll ? plansWith(evaluator, [kind]) : [bestPlanWith(evaluator, kind, SIEVE)];
  }
  const reflex = senses.reflexes[position.phase];
  return reflex ? [{ moves: [reflex.answer(position)], lead: 0 }] : plansWithoutTile(evaluator);
}

/** Each seat has an evaluator, all on one position. Gives the final scores. */
export function playEachOther(seats: readonly Evaluator[], draws: Random): number[] {
  const [{ position }] = seats;
  position.undoTo(0);
  deck.fill(position);
  while (position.stage !== GAME_OVER)
    for (const move of plansNow(seats[position.toMove], draws, false)[0].moves) play(position, move);
  return [...position.scores.subarray(0, position.players)];
}

function momentsNow(evaluator: Evaluator, random: Random, squandered: number[]): Moment[] {
  const { position } = evaluator;
  const mover = lastMover(position);
  evaluator.evaluateAfresh();
  const terms = spreadTerms(evaluator);
  return [...Array(position.players).keys()]
    .filter((rival) => rival !== mover)
    .map((rival) => {
      const leadNow = evaluator.describe(rival);
      const isStudied = random.below(position.players - 1) < RIVALS_STUDIED;
      const example = isStudied ? takeExample(evaluator.rows.network) : undefined;
      return {
        mover,
        rival,
        example,
        leadNow,
        expectedLead: -evaluator.margins[rival],
        spreadTerms: terms,
        squandered,
      };
    });
}

/** From all the plans with one tile, best first. */
function takeChoice(evaluator: Evaluator, plans: readonly Plan[]): Choice {
  const leads = new Map<number, number>();
  for (const { moves, lead } of plans) if (!leads.has(moves[0])) leads.set(moves[0], lead);
  takeOutlook(evaluator);
  for (const placement of leads.keys()) evaluator.hunches.of(placement);
  return { words: takeExample(evaluator.rows.network).words, leads: [...leads.values()] };
}

function playGame(
  evaluator: Evaluator,
  random: Random,
): { moments: Moment[]; choices: Choice[]; squandered: number[] } {
  const { position } = evaluator;
  const moments: Moment[] = [];
  const choices: Choice[] = [];
  let squandered: number[] = Array(position.players).fill(0);
  position.undoTo(0);
  deck.fill(position);
  while (position.stage !== GAME_OVER) {
    const { toMove: player, turnNumber } = position;
    const explores = random.next() < EXPLORATIONS / position.ruleSet.mostTiles;
    const plans = plansNow(evaluator, random, explores);
    if (explores && position.phase === TILE_PHASE && plans.length > 1) choices.push(takeChoice(evaluator, plans));
    const plan = plans[explores ? Math.floor(plans.length * random.next() ** 3) : 0];
    squandered = squandered.with(player, squandered[player] + plans[0].lead - plan.lead);
    for (const move of plan.moves) play(position, move);
    if (position.turnNumber !== turnNumber && position.stage !== GAME_OVER)
      moments.push(...momentsNow(evaluator, random, squandered));
  }
  return { moments, choices, squandered };
}

/** `trace` is λ: 0 learns from the next estimate alone, 1 from the final score alone. */
export function selfPlay(evaluator: Evaluator, random: Random, trace: number): Lesson {
  const { moments, choices, squandered } = playGame(evaluator, random);
  const { scores, players } = evaluator.position;
  // By pair of players, had nobody ever explored: what the later turns say of the first one's lead.
  const later = new Map<number, { target: number; lead: number; variance: number }>();
  const forecasts = moments.toReversed().map((moment) => {
    const { mover, rival, example } = moment;
    const finalLead = scores[mover] - scores[rival] + squandered[mover] - squandered[rival];
    const handicap = moment.squandered[mover] - moment.squandered[rival];
    const lead = moment.expectedLead + handicap;
    const next = later.get(mover * players + rival) ?? { target: finalLead, lead: finalLead, variance: 0 };
    const variance = next.variance + (next.lead - lead) ** 2;
    if (example) Object.assign(example, { target: next.target - handicap - moment.leadNow, variance });
    const target = trace * next.target + (1 - trace) * lead;
    later.set(mover * players + rival, { target, lead, variance });
    later.set(rival * players + mover, { target: -target, lead: -lead, variance });
    return {
      terms: moment.spreadTerms,
      lead: moment.expectedLead,
      result: (Math.sign(Math.round(finalLead - handicap)) + 1) / 2,
    };
  });
  return { examples: moments.flatMap(({ example }) => example ?? []), choices, forecasts };
}
