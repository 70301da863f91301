// Looks past a plan, along games played a few turns on.
import type { KindId } from "../engine/ids.ts";
import type { Position } from "../engine/position.ts";
import { TILE_PHASE } from "../engine/steps.ts";
import type { Budget } from "./budget.ts";
import { marginOf, winChance } from "./chances.ts";
import type { Draws } from "./draws.ts";
import type { Evaluator } from "./evaluation/evaluator.ts";
import { fitsSomewhere, Hand } from "./hand.ts";
import { coarseSieve, FINE_SIEVE, type Sieve, widened } from "./hunches/sieve.ts";
import { bestPlanWith, isDiscard, type JudgedPlan, type Plan, playPlan } from "./plans.ts";
import { spreadAt } from "./trained.ts";

/** For the player who is searching. */
export interface Prospect {
  /** Their expected mean lead over the others, and over the best of them. */
  lead: number;
  margin: number;
  chance: number;
}

interface Turn {
  kind: KindId;
  plan: JudgedPlan;
}

/** A plan with its evaluation. */
export interface Line extends Prospect {
  plan: Plan;
  /** The turn that follows each draw, as far as games have needed it. */
  replies: Map<KindId, Turn>;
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

/**
 * What the evaluation overlooks in one round, it mostly overlooks in the next as well. So the first round's changes also
 * stand for those that a game is too short to show, while the later ones are mostly luck.
 */
const FIRST_WEIGHT = 1.5;
const WEIGHT_A_ROUND = 0.77;
const LEAST_WEIGHT = 0.75;

function weightOfTurn(turn: number, players: number): number {
  return Math.max(LEAST_WEIGHT, FIRST_WEIGHT * WEIGHT_A_ROUND ** Math.floor(turn / players));
}

/** The evaluation errs in another way for each mover. After whole rounds it is the same one again, and that cancels. */
function inWholeRounds(turns: number, players: number): number {
  return Math.max(players, turns - (turns % players));
}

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
    this.evaluator.evaluateAfresh();
    const prospect = this.prospect();
    this.position.undoTo(this.root);
    return { plan, replies: new Map(), ...prospect };
  }

  /** How a line's prospect changes over about so many turns, in one game of the draws, or nothing if time runs out. */
  sample(line: Line, draws: Draws, game: number, wanted: number): Prospect | undefined {
    const { evaluator, position, budget } = this;
    const turns = inWholeRounds(wanted, position.players);
    playPlan(evaluator, line.plan);
    const isToTheEnd = position.pile.toCome <= turns;
    let hand = this.hand.after(line.plan.moves);
    let before: Prospect = line;
    let change = NOTHING;
    for (let turn = 0; turn < turns && position.phase === TILE_PHASE; turn++) {
      const drawn = draws.draw(game, turn, turns);
      const known = turn === 0 ? line.replies.get(drawn) : undefined;
      const { kind, plan } = known ?? this.bestTurn(hand, drawn, turn === 0 ? FINE_SIEVE : coarseSieve(wanted));
      if (budget.isLate) break;
      if (turn === 0) line.replies.set(drawn, { kind, plan });
      hand = hand.without(kind, position.toMove);
      playPlan(evaluator, plan);
      if (isDiscard(plan)) evaluator.evaluateAfresh();
      else evaluator.recall(plan);
      const after = this.prospect();
      change = plus(change, plus(after, before, -1), isToTheEnd ? 1 : weightOfTurn(turn, position.players));
      before = after;
    }
    // A sample may be no more than its reply, and must still count.
    budget.used++;
    position.undoTo(this.root);
    return budget.isLate ? undefined : change;
  }

  /** With the tile drawn, or a better one that the player is known to hold. */
  private bestTurn(hand: Hand, drawn: KindId, sieve: Sieve): Turn {
    const { position } = this;
    const held = hand.choiceAt(position);
    const hasDrawn = held.length === 0 || (!hand.seesAll && !held.includes(drawn) && fitsSomewhere(position, drawn));
    return (hasDrawn ? [...held, drawn] : held)
      .map((kind) => ({ kind, plan: this.bestWith(kind, sieve) }))
      .reduce((one, other) => (isDiscard(one.plan) || other.plan.lead > one.plan.lead ? other : one));
  }

  private bestWith(kind: KindId, sieve: Sieve): JudgedPlan {
    const before = this.evaluator.evaluations;
    const plan = bestPlanWith(this.evaluator, kind, widened(sieve, this.position), this.budget);
    this.budget.used += this.evaluator.evaluations - before;
    return plan;
  }

  /** By the latest evaluation. */
  private prospect(): Prospect {
    const { evaluator, position, player } = this;
    const { margins } = evaluator;
    return {
      lead: evaluator.leadOf(player),
      margin: marginOf(position, margins, player),
      chance: winChance(position, margins, player, spreadAt(evaluator)),
    };
  }
}
