// Finds the best of a decision's plans. It knows which tiles are left, never their order.
import { drawableKinds } from "../engine/legal.ts";
import type { Position } from "../engine/position.ts";
import type { Budget } from "./budget.ts";
import { scaleOf } from "./chances.ts";
import { Draws } from "./draws.ts";
import { worthOf } from "./endgame/ending.ts";
import { bestEnding, tilesToCome } from "./endgame/solver.ts";
import type { Evaluator } from "./evaluation/evaluator.ts";
import { type Evidence, SOLVED } from "./findings.ts";
import type { Hand } from "./hand.ts";
import { type Line, Lookahead, type Prospect } from "./lookahead.ts";
import type { Plan } from "./plans.ts";
import { race } from "./race.ts";
import { spreadAt } from "./trained.ts";

export interface Weighed extends Evidence, Line {}

/** Plans further behind the best than this, by the evaluation, are not searched. Like every worth here, it is to scale. */
const WINDOW = 2.5;
/** The evaluation errs more as the end nears: twice as much with about this many tiles left. */
const LATE_TILES = 5;
const MOST_CANDIDATES = 12;
/** With more kinds of tile to draw than this, a reply to each would take all the time, so they are only sampled. */
const MOST_REPLIES = 48;
/** Roughly what a reply costs in a base game, and how much of the budget all of them may take. */
const NODES_A_REPLY = 18;
const REPLIES_SHARE = 0.4;
/** What a point is worth besides its effect on winning, so that a decided game is still played well. */
const POINT_IN_CHANCE = 0.002;
/** With this many nodes in a base game a sample is two turns, and it is two more for each fivefold. */
const FEWEST_NODES = 800;
const MOST_TURNS = 10;

const NO_EVIDENCE: Evidence = { worth: 0, depth: 0, samples: 0, sum: 0, squares: 0 };

export function canWeighReplies(position: Position): boolean {
  return drawableKinds(position).length <= MOST_REPLIES;
}

function affordsReplies(position: Position, plans: number, budget: Budget): boolean {
  const nodes = NODES_A_REPLY * plans * drawableKinds(position).length * dearness(position);
  return canWeighReplies(position) && nodes < REPLIES_SHARE * budget.size;
}

/** What a turn costs beside one of a base game: a larger board has more placements, and more features in each. */
function dearness(position: Position): number {
  return scaleOf(position) ** 3 * (position.players - 1);
}

/** A longer sample sees more of what the evaluation misses, but is dearer and noisier. */
function turnsASample(position: Position, budget: Budget): number {
  const plenty = budget.size / (FEWEST_NODES * dearness(position));
  const turns = Math.min(MOST_TURNS, 2 + 2 * Math.max(0, Math.round(Math.log(plenty) / Math.log(5))));
  // The final score is worth a few turns more.
  return tilesToCome(position) <= 1.5 * turns ? tilesToCome(position) : turns;
}

/** Weighs plans, which come best first, for as long as the budget lasts or until one is clearly best. */
export function search(
  evaluator: Evaluator,
  plans: readonly Plan[],
  hand: Hand,
  budget: Budget,
  seed: number,
): Weighed[] {
  const { position } = evaluator;
  const lookahead = new Lookahead(evaluator, budget, hand);

  // 1. With only a few tiles left, solve the game.
  const solved = bestEnding(evaluator, plans, budget, hand);
  if (solved) return [{ ...NO_EVIDENCE, ...solved, worth: worthOf(solved), depth: SOLVED }];

  // 2. Look at each likely plan by itself. The aim is to win, so a chance is turned into the points that would buy it.
  const scale = scaleOf(position) * (1 + LATE_TILES / (2 + tilesToCome(position)));
  const weighed: Weighed[] = plans
    .slice(0, MOST_CANDIDATES)
    .filter(({ lead }) => lead >= plans[0].lead - WINDOW * scale)
    .map((plan) => ({ ...NO_EVIDENCE, ...lookahead.glance(plan) }));
  let [yardstick] = weighed;
  if (weighed.length === 1) return weighed;
  const slope = (yardstick.chance * (1 - yardstick.chance)) / spreadAt(evaluator) + POINT_IN_CHANCE;
  const gain = (one: Prospect, other: Prospect): number =>
    (one.chance - other.chance + POINT_IN_CHANCE * (one.lead - other.lead)) / slope / scale;
  for (const candidate of weighed) candidate.worth = gain(candidate, yardstick);

  // 3. Weigh the best reply to every tile that could come next.
  for (const candidate of affordsReplies(position, weighed.length, budget) ? weighed : []) {
    const line = lookahead.weighReplies(candidate.plan);
    if (!line) return weighed;
    Object.assign(candidate, line, { depth: 1 });
    candidate.worth = gain(candidate, yardstick);
  }
  yardstick = weighed.reduce((best, candidate) => (candidate.worth > best.worth ? candidate : best));
  for (const candidate of weighed) candidate.worth = gain(candidate, yardstick);

  // 4. Play the candidates a few turns on, all on the same draws, each game measured against the yardstick's.
  const draws = new Draws(position, hand, seed);
  const turns = turnsASample(position, budget);
  const measures: (Prospect | undefined)[] = [];
  race(weighed, budget, (candidate, game) => {
    if (budget.isSpent) return undefined;
    measures[game] ??= lookahead.sample(yardstick, draws, game, turns);
    const measure = measures[game];
    const end = candidate === yardstick ? measure : lookahead.sample(candidate, draws, game, turns);
    return end && measure && gain(end, measure);
  });
  return weighed;
}
