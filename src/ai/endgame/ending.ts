// What both solvers share: how an ending is valued, and which moves a decision has.
import { listFollowUps } from "../../engine/legal.ts";
import { MAX_LEGAL_MOVES } from "../../engine/moves.ts";
import type { Position } from "../../engine/position.ts";
import type { Budget } from "../budget.ts";
import { Hand } from "../hand.ts";
import type { Prospect } from "../lookahead.ts";
import type { Senses } from "../senses.ts";

/** Winning comes first. The lead only breaks ties. */
export const WIN = 1000;
/** What a move costs the budget, an evaluation costing 1. */
export const COST_A_MOVE = 0.1;

const lists: Int32Array[] = [];

export function worthOf({ chance, lead }: Prospect): number {
  return WIN * chance + lead;
}

/** A search to the end of the game: every draw by its chance, and every move. Only dear steps are left to reflexes. */
export abstract class Ending {
  /** Whether a reflex has stood in for best play, so that the outcomes are not quite exact. */
  hasGuessed = false;
  budget: Budget;
  protected readonly position: Position;
  protected readonly root: number;
  protected readonly senses: Senses;
  /** As it is at the root, and in the position being searched. */
  protected readonly firstHand: Hand;
  protected hand = Hand.NONE;

  constructor(position: Position, senses: Senses, budget: Budget, hand = Hand.NONE) {
    this.position = position;
    this.senses = senses;
    this.budget = budget;
    this.firstHand = hand;
    this.root = position.moveCount;
  }

  /**
   * What some moves leave their player with best play, or nothing if the budget runs out first. If they are worth no more
   * than `toBeat`, the answer may be any that is worth no more.
   */
  abstract solve(moves: readonly number[], toBeat?: Prospect): Prospect | undefined;

  /** Room for the moves of the decision at hand. */
  protected get list(): Int32Array {
    const depth = this.position.moveCount - this.root;
    lists[depth] ??= new Int32Array(MAX_LEGAL_MOVES);
    return lists[depth];
  }

  protected listAnswers(moves: Int32Array): number {
    const { position } = this;
    const reflex = position.pendingCount > 0 ? this.senses.reflexes[position.phase] : undefined;
    if (!reflex?.isDear) return listFollowUps(position, moves);
    this.hasGuessed = true;
    moves[0] = reflex.answer(position);
    return 1;
  }
}
