// Ranks every plan of a decision, and refines the ranking for as long as it is asked to. It brings in the weights.
import type { GameOptions, Move } from "../rules/types.ts";
import { Budget } from "./budget.ts";
import { Draws } from "./draws.ts";
import { worthOf } from "./endgame/ending.ts";
import { depthOfEnding, SOLVABLE_TILES, solverFor } from "./endgame/solver.ts";
import type { Evaluator } from "./evaluation/evaluator.ts";
import type { Finale } from "./finale.ts";
import { PRIOR_GAMES } from "./findings.ts";
import { Hand } from "./hand.ts";
import { type Line, Lookahead, NOTHING, type Prospect, plus } from "./lookahead.ts";
import { spellPlan } from "./plans.ts";
import { plansFor } from "./think.ts";
import { newEvaluatorAt } from "./trained.ts";

export interface RankedTurn {
  moves: Move[];
  /** The mover's expected final lead over the best other player, and their chance of winning. */
  margin: number;
  chance: number;
  /** Solved to the end of the game. */
  exact: boolean;
  /** How many games it has been played on in. */
  samples: number;
}

interface Entry {
  moves: Move[];
  glance: Line;
  solved?: Prospect;
  /** By how much its samples beat its own estimate, in all, with each round's common luck taken out. */
  surplus: Prospect;
  samples: number;
}

/** How many of the best plans get a closer look at a time. */
const FIELD = 8;
const SAMPLE_TURNS = 6;
/** With up to this many tiles to come, at least half of the effort goes on solving. */
const WORTH_SOLVING = SOLVABLE_TILES + 2;

export class Ranking {
  private readonly evaluator: Evaluator;
  private readonly entries: Entry[];
  private readonly hand: Hand;
  private readonly draws: Draws;
  private rounds = 0;
  private isGuessed = false;

  /** `tiles` are those in hand, if a tile is due. Throws a `RangeError` if one cannot be drawn, or the game is over. */
  constructor(options: GameOptions, moves: readonly Move[], tiles: readonly string[] = [], finale?: Finale) {
    this.evaluator = newEvaluatorAt(options, moves, finale);
    const lookahead = new Lookahead(this.evaluator, new Budget(Infinity, 0));
    this.entries = plansFor(this.evaluator, tiles).map((plan) => ({
      moves: spellPlan(this.evaluator.position, plan),
      glance: lookahead.glance(plan),
      surplus: NOTHING,
      samples: 0,
    }));
    this.hand = Hand.of(this.evaluator.position, tiles);
    this.draws = new Draws(this.evaluator.position, this.hand, 1);
  }

  /** Nothing more can be learnt. */
  get isDone(): boolean {
    return this.entries.every(({ solved }) => solved);
  }

  /** Best first. */
  get turns(): RankedTurn[] {
    return this.ranked().map(({ entry: { moves, solved, samples }, estimate: { margin, chance } }) => {
      return {
        moves,
        margin,
        chance: Math.min(1, Math.max(0, chance)),
        exact: solved !== undefined && !this.isGuessed,
        samples,
      };
    });
  }

  /**
   * Works until one of the limits is reached. With nodes alone, the same calls give the same ranking. A step that is cut
   * short is begun again by the next call, so let the limits grow from call to call.
   */
  refine({ timeMs = Infinity, nodes = Infinity }: { timeMs?: number; nodes?: number }): void {
    const start = Date.now();
    const depth = depthOfEnding(this.evaluator.position);
    const solving = depth <= SOLVABLE_TILES + 1 ? 0.9 : depth <= WORTH_SOLVING ? 0.5 : 0;
    if (solving > 0) this.solve(new Budget(start + timeMs * solving, nodes * solving));
    const budget = new Budget(start + timeMs, nodes * (1 - solving));
    while (!budget.isSpent && this.lookCloser(budget));
  }

  private ranked(): { entry: Entry; estimate: Prospect }[] {
    const estimates = this.entries.map((entry) => {
      return { entry, estimate: entry.solved ?? plus(entry.glance, entry.surplus, 1 / (entry.samples + PRIOR_GAMES)) };
    });
    return estimates.sort((one, other) => worthOf(other.estimate) - worthOf(one.estimate));
  }

  private solve(budget: Budget): void {
    const solver = solverFor(this.evaluator, budget, this.hand);
    for (const { entry } of this.ranked()) {
      entry.solved ??= solver.solve(entry.glance.plan.moves);
      this.isGuessed ||= solver.hasGuessed;
      if (!entry.solved) return;
    }
  }

  /** A sample of each of the best plans. False if there is no more to do. */
  private lookCloser(budget: Budget): boolean {
    const lookahead = new Lookahead(this.evaluator, budget, this.hand);
    const field = this.ranked()
      .filter(({ entry }) => !entry.solved)
      .slice(0, FIELD);
    const game = this.rounds++;
    let luck = NOTHING;
    const changes: Prospect[] = [];
    for (const { entry, estimate } of field) {
      const change = lookahead.sample(entry.glance, this.draws, game, SAMPLE_TURNS);
      if (!change) return false;
      changes.push(change);
      luck = plus(luck, plus(plus(entry.glance, change, 1), estimate, -1), 1 / field.length);
    }
    for (const [at, { entry }] of field.entries()) {
      entry.surplus = plus(entry.surplus, plus(changes[at], luck, -1), 1);
      entry.samples++;
    }
    return field.length > 0;
  }
}
