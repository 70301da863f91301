// Looks past a plan: at the best reply to every draw, and along games played a few turns on.
import type { KindId } from "../engine/ids.ts";
import type { Position } from "../engine/position.ts";
import { TILE_PHASE } from "../engine/steps.ts";
import type { Budget } from "./budget.ts";
import { marginOf, winChance } from "./chances.ts";
import { type Draws, nextDraws } from "./draws.ts";
import type { Evaluator } from "./evaluation/evaluator.ts";
import { fitsSomewhere, Hand } from "./hand.ts";
import { coarseSieve, FINE_SIEVE, type Sieve, widened } from "./hunches/sieve.ts";
import { bestPlanWith, isDiscard, type Plan, playPlan } from "./plans.ts";
import { spreadAt } from "./trained.ts";

/** For the player who is searching. */
export interface Prospect {
  /** Their expected mean lead over the others, and over the best of them. */
  lead: number;
  margin: number;
  chance: number;
}

/** A plan, with the best reply to each kind of tile and what that leaves, if those have been weighed. */
export interface Line extends Prospect {
  plan: Plan;
  replies?: Map<KindId, Prospect & { plan: Plan }>;
}

/** `one` + `other` × `factor`. */
export function plus(one: Prospect, other: Prospect, factor: number): Prospect {
  return {
    lead: one.lead + other.lead * factor,
    margin: one.margin + other.margin * factor,
    chance: one.chance + other.chance * factor,
  };
}

export const NOTHING: Prospect = { lead: 0, margin: 0, chance: 0 };

export class Lookahead {
  private readonly evaluator: Evaluator;
  private readonly position: Position;
  private readonly budget: Budget;
  private readonly hand: Hand;
  private readonly player: number;
  private readonly root: number;

  /** The evaluator's position is at a decision, and is left there by every method. */
  constructor(evaluator: Evaluator, budget: Budget, hand = Hand.NONE, player = evaluator.position.toMove) {
    this.evaluator = evaluator;
    this.position = evaluator.position;
    this.budget = budget;
    this.hand = hand;
    this.player = player;
    this.root = this.position.moveCount;
  }

  /** By the evaluation alone, after the steps that follow it. */
  glance(plan: Plan): Line {
    playPlan(this.evaluator, plan);
    const prospect = this.prospect();
    this.position.undoTo(this.root);
    return { plan, ...prospect };
  }

  /** The mean over every draw of what the best reply leaves, or nothing if the budget runs out. */
  weighReplies(plan: Plan): Line | undefined {
    const { position } = this;
    playPlan(this.evaluator, plan);
    const { moveCount } = position;
    const hand = this.hand.after(plan.moves);
    const isDrawn = position.phase === TILE_PHASE && hand.choiceAt(position).length === 0;
    const draws = isDrawn ? nextDraws(position, hand) : [];
    const replies: Line["replies"] = new Map();
    let mean = draws.length === 0 ? this.prospect() : NOTHING;
    for (const { kind, share } of draws) {
      if (this.budget.isSpent) break;
      const reply = this.bestWith(kind, FINE_SIEVE);
      playPlan(this.evaluator, reply);
      const prospect = this.prospect();
      position.undoTo(moveCount);
      replies.set(kind, { ...prospect, plan: reply });
      mean = plus(mean, prospect, share);
    }
    position.undoTo(this.root);
    return replies.size === draws.length && !this.budget.isLate ? { plan, replies, ...mean } : undefined;
  }

  /**
   * Plays a line `turns` turns on, as one game of the draws, or gives nothing if time runs out. The luck of the first
   * draw is taken out, where `weighReplies` has shown it.
   */
  sample(line: Line, draws: Draws, game: number, turns: number): Prospect | undefined {
    const { evaluator, position } = this;
    playPlan(evaluator, line.plan);
    const reply = position.phase === TILE_PHASE ? line.replies?.get(draws.draw(game, 0, turns)) : undefined;
    if (reply) playPlan(evaluator, reply.plan);
    let hand = this.hand.after(line.plan.moves);
    let isInTime = true;
    for (let turn = reply ? 1 : 0; turn < turns && position.phase === TILE_PHASE && isInTime; turn++) {
      hand = this.playTurn(hand, draws.draw(game, turn, turns), coarseSieve(turns));
      isInTime = !this.budget.isLate;
    }
    // A sample may be no more than its reply, and must still count.
    this.budget.used++;
    const end = this.prospect();
    position.undoTo(this.root);
    if (!isInTime) return undefined;
    return reply ? plus(plus(line, end, 1), reply, -1) : end;
  }

  /** With the tile drawn, or a better one that the player is known to hold. Gives what is left of the hand. */
  private playTurn(hand: Hand, drawn: KindId, sieve: Sieve): Hand {
    const { evaluator, position } = this;
    const { toMove } = position;
    const held = hand.choiceAt(position);
    const hasDrawn = held.length === 0 || (!hand.seesAll && !held.includes(drawn) && fitsSomewhere(position, drawn));
    const best = (hasDrawn ? [...held, drawn] : held)
      .map((kind) => ({ kind, plan: this.bestWith(kind, sieve) }))
      .reduce((one, other) => (isDiscard(one.plan) || other.plan.lead > one.plan.lead ? other : one));
    playPlan(evaluator, best.plan);
    return hand.without(best.kind, toMove);
  }

  private bestWith(kind: KindId, sieve: Sieve): Plan {
    const before = this.evaluator.evaluations;
    const plan = bestPlanWith(this.evaluator, kind, widened(sieve, this.position), this.budget);
    this.budget.used += this.evaluator.evaluations - before;
    return plan;
  }

  private prospect(): Prospect {
    const { evaluator, position, player } = this;
    const { margins } = evaluator;
    evaluator.evaluateAfresh();
    return {
      lead: evaluator.leadOf(player),
      margin: marginOf(position, margins, player),
      chance: winChance(position, margins, player, spreadAt(evaluator)),
    };
  }
}
