// Finds the best of a decision's plans. It knows which tiles are left, never their order.
import type { Budget } from "./budget.ts";
import { scaleOf } from "./chances.ts";
import { Draws } from "./draws.ts";
import { tilesToCome } from "./endgame/solver.ts";
import type { Evaluator } from "./evaluation/evaluator.ts";
import type { Evidence } from "./findings.ts";
import type { Hand } from "./hand.ts";
import { type Line, Lookahead, NOTHING, type Prospect, plus } from "./lookahead.ts";
import type { Plan } from "./plans.ts";
import { race } from "./race.ts";
import { expectedGap, gapsBetween, ROUNDS, reachOver, roundsOfGame } from "./rounds.ts";
import { spreadAt } from "./trained.ts";

export interface Runner extends Evidence, Line {
  /** Its surprises, before each was made one number. */
  changes: Prospect[][];
}

/** Plans further behind the best than this, by the evaluation, are not searched. Like every worth here, it is to scale. */
const WINDOW = 4;
/** The evaluation errs more as the end nears: twice as much with about this many tiles left. */
const LATE_TILES = 5;
const MOST_CANDIDATES = 30;
/** What a point is worth besides its effect on winning, so that a decided game is still played well. */
const POINT_IN_CHANCE = 0.004;

export function gamesOf({ changes }: Runner): number {
  return changes[0].length;
}

/** What `runner` leaves its player beside `other`, by the evaluation and the games that both have played. */
export function prospectBeside(runner: Runner, other: Runner): Prospect {
  const expected = (part: keyof Prospect): number => {
    const [own, others] = [runner, other].map(({ changes }) => changes.map((games) => games.map((each) => each[part])));
    return runner[part] + expectedGap(gapsBetween(own, others));
  };
  return { lead: expected("lead"), margin: expected("margin"), chance: expected("chance") };
}

/** Plays plans a few turns on, all on the same draws. */
export class Search {
  /** The likely plans, in the evaluation's order. */
  readonly runners: Runner[];
  private readonly lookahead: Lookahead;
  private readonly budget: Budget;
  private readonly draws: Draws;
  private readonly players: number;
  /** The most that a game may have. */
  private readonly rounds: number;
  /** What a game's changes are multiplied by. */
  private readonly weight: number;
  /** The chance of winning that a point of a base game buys. */
  private readonly slope: number;

  /** The plans come best first. */
  constructor(evaluator: Evaluator, plans: readonly Plan[], hand: Hand, budget: Budget, seed: number) {
    const { position } = evaluator;
    const toCome = tilesToCome(position);
    const scale = scaleOf(position) * (1 + LATE_TILES / (2 + toCome));
    this.lookahead = new Lookahead(evaluator, budget, hand);
    this.budget = budget;
    this.players = position.players;
    this.rounds = Math.min(ROUNDS.length, Math.max(1, Math.ceil(toCome / this.players)));
    this.weight = hand.keepsTiles ? 1 / reachOver(this.rounds) : 1;
    this.draws = new Draws(position, hand, this.rounds * this.players, seed);
    const { chance } = this.lookahead.glance(plans[0]);
    this.slope = scale * ((chance * (1 - chance)) / spreadAt(evaluator) + POINT_IN_CHANCE);
    this.runners = plans
      .slice(0, MOST_CANDIDATES)
      .filter(({ lead }) => lead >= plans[0].lead - WINDOW * scale)
      .map((plan) => this.runnerFor(plan));
  }

  runnerFor(plan: Plan): Runner {
    const line = this.lookahead.glance(plan);
    const byRound = (): never[][] => Array.from({ length: this.rounds }, () => []);
    return { ...line, worth: this.worthOf(line), surprises: byRound(), changes: byRound(), isFinalist: false };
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
    const { players } = this;
    const game = gamesOf(runner);
    const rounds = Math.min(this.rounds, roundsOfGame(game));
    const turns = this.lookahead.sample(runner, this.draws, game, rounds * players);
    if (!turns) return false;
    for (let round = 0; round < rounds; round++) {
      const ofRound = turns.slice(round * players, (round + 1) * players);
      const change = ofRound.reduce((sum, each) => plus(sum, each, this.weight), NOTHING);
      runner.changes[round].push(change);
      runner.surprises[round].push(this.worthOf(change));
    }
    return true;
  }

  /** The aim is to win, so a chance is turned into the points that would buy it. */
  private worthOf({ chance, lead }: Prospect): number {
    return (chance + POINT_IN_CHANCE * lead) / this.slope;
  }
}
