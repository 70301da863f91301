// Finds the best of a decision's plans. It knows which tiles are left, never their order.
import type { Position } from "../engine/position.ts";
import type { Budget } from "./budget.ts";
import { scaleOf } from "./chances.ts";
import { Draws } from "./draws.ts";
import { tilesToCome } from "./endgame/solver.ts";
import type { Evaluator } from "./evaluation/evaluator.ts";
import { type Evidence, PRIOR_GAMES } from "./findings.ts";
import type { Hand } from "./hand.ts";
import { type Line, Lookahead, NOTHING, type Prospect, plus } from "./lookahead.ts";
import type { Plan } from "./plans.ts";
import { race } from "./race.ts";
import { spreadAt } from "./trained.ts";

export interface Runner extends Evidence, Line {
  /** Its surprises, before each was made one number. */
  changes: Prospect[];
}

/** Plans further behind the best than this, by the evaluation, are not searched. Like every worth here, it is to scale. */
const WINDOW = 2.8;
/** The evaluation errs more as the end nears: twice as much with about this many tiles left. */
const LATE_TILES = 5;
const MOST_CANDIDATES = 20;
/** What a point is worth besides its effect on winning, so that a decided game is still played well. */
const POINT_IN_CHANCE = 0.004;
/** With this many nodes in a base game a sample is two turns, and it is two more for each fivefold. */
const FEWEST_NODES = 800;
const MOST_TURNS = 10;

/** A longer sample sees more of what the evaluation misses, but is dearer and noisier. */
function turnsASample(position: Position, budget: Budget): number {
  // A larger board has more placements, and more features in each.
  const plenty = budget.size / (FEWEST_NODES * scaleOf(position) ** 3 * (position.players - 1));
  return Math.min(MOST_TURNS, 2 + 2 * Math.max(0, Math.round(Math.log(plenty) / Math.log(5))));
}

/** What `runner` leaves its player beside `other`, by the evaluation and the games that both have played. */
export function prospectBeside(runner: Runner, other: Runner): Prospect {
  const games = Math.min(runner.changes.length, other.changes.length);
  const gaps = runner.changes.slice(0, games).map((change, game) => plus(change, other.changes[game], -1));
  return gaps.reduce((sum, gap) => plus(sum, gap, 1 / (games + PRIOR_GAMES)), plus(NOTHING, runner, 1));
}

/** Plays plans a few turns on, all on the same draws. */
export class Search {
  /** The likely plans, in the evaluation's order. */
  readonly runners: Runner[];
  private readonly lookahead: Lookahead;
  private readonly budget: Budget;
  private readonly draws: Draws;
  private readonly turns: number;
  /** The chance of winning that a point of a base game buys. */
  private readonly slope: number;

  /** The plans come best first. */
  constructor(evaluator: Evaluator, plans: readonly Plan[], hand: Hand, budget: Budget, seed: number) {
    const { position } = evaluator;
    const scale = scaleOf(position) * (1 + LATE_TILES / (2 + tilesToCome(position)));
    this.lookahead = new Lookahead(evaluator, budget, hand);
    this.budget = budget;
    this.draws = new Draws(position, hand, seed);
    this.turns = turnsASample(position, budget);
    const { chance } = this.lookahead.glance(plans[0]);
    this.slope = scale * ((chance * (1 - chance)) / spreadAt(evaluator) + POINT_IN_CHANCE);
    this.runners = plans
      .slice(0, MOST_CANDIDATES)
      .filter(({ lead }) => lead >= plans[0].lead - WINDOW * scale)
      .map((plan) => this.runnerFor(plan));
  }

  runnerFor(plan: Plan): Runner {
    const line = this.lookahead.glance(plan);
    return { ...line, worth: this.worthOf(line), surprises: [], changes: [], isFinalist: false };
  }

  /** For as long as the budget lasts, or until one is clearly best. */
  run(): Runner[] {
    const { runners, budget } = this;
    if (runners.length === 1) runners[0].isFinalist = true;
    else race(runners, budget, (runner) => !budget.isSpent && this.playNext(runner));
    return runners;
  }

  /** Gives false if the time ran out. */
  playNext(runner: Runner): boolean {
    const change = this.lookahead.sample(runner, this.draws, runner.changes.length, this.turns);
    if (!change) return false;
    runner.changes.push(change);
    runner.surprises.push(this.worthOf(change));
    return true;
  }

  /** The aim is to win, so a chance is turned into the points that would buy it. */
  private worthOf({ chance, lead }: Prospect): number {
    return (chance + POINT_IN_CHANCE * lead) / this.slope;
  }
}
