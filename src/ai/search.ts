// Finds the best of a decision's plans. It knows which tiles are left, never their order.
import { drawableKinds } from "../engine/legal.ts";
import type { Position } from "../engine/position.ts";
import { mixSeed } from "../engine/random.ts";
import { TILE_PHASE } from "../engine/steps.ts";
import type { Budget } from "./budget.ts";
import { SOLVABLE_TILES, Solver, worthOf } from "./endgame.ts";
import type { Evaluator } from "./evaluation/evaluator.ts";
import { belief, type Evidence, SOLVED } from "./findings.ts";
import { type Line, Lookahead, type Prospect } from "./lookahead.ts";
import type { Plan } from "./plans.ts";
import { spreadAt } from "./trained.ts";

export interface Weighed extends Evidence, Line {}

/** Plans further behind the best than this, by the evaluation, are not searched. */
const WINDOW = 3;
const MOST_CANDIDATES = 10;
/** Near the end every plan is tried, up to this many. */
const MOST_SOLVED = 1500;
/** With more kinds of tile to draw than this, a reply to each would take all the time, so they are only sampled. */
const MOST_REPLIES = 48;
/** How many turns a sample plays past the reply. */
const SAMPLE_TURNS = 3;
const SAMPLES_A_ROUND = 4;
const MOST_SAMPLES = 2000;
/** A candidate is dropped when it trails by this many standard errors. */
const CONFIDENCE = 2;
/** What a point is worth besides its effect on winning, so that a decided game is still played well. */
const POINT_IN_CHANCE = 0.002;

/** The tiles that will be drawn after the decision at hand. */
export function tilesToCome({ pile, phase }: Position): number {
  return pile.size - Number(phase === TILE_PHASE);
}

export function canWeighReplies(position: Position): boolean {
  return drawableKinds(position).length <= MOST_REPLIES;
}

/** The plans worth searching, from all of them, best first. */
export function shortlist(position: Position, plans: readonly Plan[]): Plan[] {
  if (tilesToCome(position) <= SOLVABLE_TILES) return plans.slice(0, MOST_SOLVED);
  return plans.slice(0, MOST_CANDIDATES).filter((plan) => plan.lead >= plans[0].lead - WINDOW);
}

/** Weighs plans against the first of them, for as long as the budget lasts or until one is clearly best. */
export function search(evaluator: Evaluator, plans: readonly Plan[], budget: Budget, seed: number): Weighed[] {
  const { position } = evaluator;
  const lookahead = new Lookahead(evaluator, budget);

  // 1. Look at each plan by itself. The aim is to win, so a chance is turned into the points that would buy it.
  const weighed: Weighed[] = [];
  for (const plan of plans) {
    if (weighed.length >= MOST_CANDIDATES && budget.isLate) break;
    weighed.push({ ...lookahead.glance(plan), worth: 0, depth: 0, samples: 0, sum: 0, squares: 0 });
  }
  const [first] = weighed;
  const slope = (first.chance * (1 - first.chance)) / spreadAt(position) + POINT_IN_CHANCE;
  const gain = (one: Prospect, other: Prospect): number =>
    (one.chance - other.chance + POINT_IN_CHANCE * (one.lead - other.lead)) / slope;
  for (const candidate of weighed) candidate.worth = gain(candidate, first);

  // 2. With only a few tiles left, solve the game instead.
  if (tilesToCome(position) <= SOLVABLE_TILES) {
    solveEach(evaluator, weighed, budget);
    return weighed;
  }

  // 3. Weigh the best reply to every tile that could come next.
  const hasReplies = canWeighReplies(position);
  for (const candidate of hasReplies ? weighed : []) {
    const line = lookahead.weighReplies(candidate.plan);
    if (!line) return weighed;
    Object.assign(candidate, line, { depth: 1 });
    candidate.worth = gain(candidate, first);
  }

  // 4. Play the candidates a few turns on, all on the same draws, dropping those that fall behind.
  let racing = contenders(weighed);
  for (let sample = 0; racing.length > 1 && sample < MOST_SAMPLES; sample++) {
    const playOn = (candidate: Weighed): Prospect | undefined =>
      budget.isSpent ? undefined : lookahead.sample(candidate, mixSeed(seed, sample), hasReplies ? SAMPLE_TURNS : 2);
    const yardstick = playOn(first);
    if (!yardstick) break;
    for (const candidate of racing) {
      const end = candidate === first ? yardstick : playOn(candidate);
      if (!end) return weighed;
      const worth = gain(end, yardstick);
      candidate.samples++;
      candidate.sum += worth;
      candidate.squares += worth * worth;
    }
    if (sample % SAMPLES_A_ROUND === 0) racing = contenders(racing);
  }
  return weighed;
}

function contenders(candidates: readonly Weighed[]): Weighed[] {
  const beliefs = candidates.map(belief);
  const best = Math.max(...beliefs.map(({ mean }) => mean));
  return candidates.filter((_, at) => beliefs[at].mean + CONFIDENCE * beliefs[at].doubt >= best);
}

function solveEach({ position, senses }: Evaluator, weighed: readonly Weighed[], budget: Budget): void {
  const solver = new Solver(position, senses, budget);
  for (const candidate of weighed) {
    const prospect = solver.solve(candidate.plan);
    if (!prospect) return;
    Object.assign(candidate, prospect, { worth: worthOf(prospect), depth: SOLVED });
  }
}
