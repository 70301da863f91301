// One thread's share of a decision. This file brings in the weights, so the page loads it in a worker.
import { mixSeed, Random } from "../engine/random.ts";
import { refuseDraw } from "../engine/referee.ts";
import { GAME_OVER, TILE_PHASE } from "../engine/steps.ts";
import { Budget } from "./budget.ts";
import { bestEnding, isWorthSolving } from "./endgame/solver.ts";
import type { Evaluator } from "./evaluation/evaluator.ts";
import type { Findings, Job } from "./findings.ts";
import { Hand } from "./hand.ts";
import { isDiscard, type Plan, plansWith, plansWithoutTile, spellPlan, withoutTwins } from "./plans.ts";
import { Search } from "./search.ts";
import { asJudgedBy } from "./temperament.ts";
import { evaluatorAt } from "./trained.ts";

/** Best first. `tiles` are those in hand, when a tile is due. */
export function plansFor(evaluator: Evaluator, tiles: readonly string[], budget?: Budget): Plan[] {
  const { position } = evaluator;
  if (position.stage === GAME_OVER) throw new RangeError("The game is over.");
  if (position.phase !== TILE_PHASE) return plansWithoutTile(evaluator, budget);
  if (tiles.length === 0 || tiles.some((tile) => refuseDraw(position, tile)))
    throw new RangeError("The turn needs a tile that can be drawn.");
  return plansWith(
    evaluator,
    tiles.map((tile) => position.ruleSet.kindNamed(tile)),
    budget,
  );
}

/** With an evaluator that stands at the job's position. */
export function thinkWith(evaluator: Evaluator, job: Job): Findings {
  const { position } = evaluator;
  const seed = mixSeed(job.seed, job.moves.length);
  const budget = new Budget(job.deadline, Math.min(job.nodes, job.style.mostNodes ?? Infinity));
  const all = plansFor(evaluator, job.tiles, budget);
  // Near the end the evaluation cannot tell twins from plans that differ, and the solver can.
  const distinct = job.style.searches && !isWorthSolving(position, budget) ? withoutTwins(all) : all;
  const judged = isDiscard(all[0]) ? all : asJudgedBy(job.style, evaluator, distinct, new Random(seed), budget);
  const hand = Hand.of(position, job.tiles);
  const isSearched = job.style.searches && !budget.isLate && judged.length > 1;
  // With only a few tiles left, the game is solved.
  const chosen = isSearched ? bestEnding(evaluator, judged, budget, hand)?.plan : judged[0];
  const runners = chosen
    ? [{ plan: chosen, worth: 0, surprises: [], isFinalist: true }]
    : new Search(evaluator, judged, hand, budget, mixSeed(seed, job.thread)).run();
  const candidates = runners.map(({ plan, worth, surprises, isFinalist }) => {
    return { moves: spellPlan(position, plan), worth, surprises, isFinalist };
  });
  return { candidates, nodes: budget.used };
}

export function think(job: Job): Findings {
  return thinkWith(evaluatorAt(job.options, job.moves, job.finale), job);
}
