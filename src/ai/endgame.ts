// Exact play for the last few tiles: every draw by its chance, and every move. Only dear steps are left to reflexes.
import { drawableKinds, listFollowUps, listTileMoves } from "../engine/legal.ts";
import { MAX_LEGAL_MOVES } from "../engine/moves.ts";
import type { Position } from "../engine/position.ts";
import { GAME_OVER, TILE_PHASE } from "../engine/steps.ts";
import { play } from "../engine/turn.ts";
import type { Budget } from "./budget.ts";
import { marginOf, winChance } from "./chances.ts";
import type { Prospect } from "./lookahead.ts";
import type { Plan } from "./plans.ts";
import type { Senses } from "./senses.ts";

/** The most tiles, after the one in hand, with which solving is tried in an ordinary turn's time. */
export const SOLVABLE_TILES = 2;
/** Winning comes first. The lead only breaks ties. */
const WIN = 1000;
/** What a move costs the budget, an evaluation costing 1. */
const COST_A_MOVE = 0.2;

/** By player. */
type Outcome = Prospect[];

const lists: Int32Array[] = [];

export function worthOf({ chance, lead }: Prospect): number {
  return WIN * chance + lead;
}

function finalLead({ scores, players }: Position, player: number): number {
  let total = 0;
  for (let other = 0; other < players; other++) total += scores[other];
  return (scores[player] * players - total) / (players - 1);
}

function finalWorth(position: Position, player: number): number {
  return WIN * winChance(position, position.scores, player, 1) + finalLead(position, player);
}

function finalOutcome(position: Position): Outcome {
  const outcome: Outcome = [];
  for (let player = 0; player < position.players; player++) {
    outcome.push({
      chance: winChance(position, position.scores, player, 1),
      lead: finalLead(position, player),
      margin: marginOf(position, position.scores, player),
    });
  }
  return outcome;
}

export class Solver {
  /** Whether a reflex has stood in for best play, so that the outcomes are not quite exact. */
  hasGuessed = false;
  private readonly position: Position;
  private readonly senses: Senses;
  private readonly budget: Budget;
  private readonly root: number;

  constructor(position: Position, senses: Senses, budget: Budget) {
    this.position = position;
    this.senses = senses;
    this.budget = budget;
    this.root = position.moveCount;
  }

  /** What a plan leaves its player with best play, or nothing if the budget runs out first. */
  solve({ moves }: Plan): Prospect | undefined {
    const { position } = this;
    const player = position.toMove;
    for (const move of moves) play(position, move);
    const outcome = this.outcome(-Infinity, Infinity);
    position.undoTo(this.root);
    return outcome?.[player];
  }

  /**
   * Between two players it is enough to know that the first one's worth is at most `low` or at least `high`, and the
   * outcome may then be only a bound.
   */
  private outcome(low: number, high: number): Outcome | undefined {
    const { position } = this;
    if (position.stage === GAME_OVER) return finalOutcome(position);
    const depth = position.moveCount - this.root;
    lists[depth] ??= new Int32Array(MAX_LEGAL_MOVES);
    const moves = lists[depth];
    if (position.phase === TILE_PHASE) return this.meanOfDraws(moves, low, high);
    const reflex = position.pendingCount > 0 ? this.senses.reflexes[position.phase] : undefined;
    if (!reflex?.isDear) return this.best(moves, listFollowUps(position, moves), low, high);
    this.hasGuessed = true;
    moves[0] = reflex.answer(position);
    return this.best(moves, 1, low, high);
  }

  private meanOfDraws(moves: Int32Array, low: number, high: number): Outcome | undefined {
    const { position } = this;
    const { count } = position.pile;
    const kinds = drawableKinds(position);
    if (kinds.length === 1) return this.best(moves, listTileMoves(position, kinds[0], moves), low, high);
    const copies = kinds.reduce((sum, kind) => sum + count[kind], 0);
    const mean: Outcome = Array.from({ length: position.players }, () => ({ chance: 0, lead: 0, margin: 0 }));
    let known = 0;
    for (const kind of kinds) {
      // Once only one draw is unknown, the bounds on the mean are bounds on it.
      const share = count[kind] / copies;
      const isLast = kind === kinds.at(-1);
      const listed = listTileMoves(position, kind, moves);
      const outcome = isLast
        ? this.best(moves, listed, (low - known) / share, (high - known) / share)
        : this.best(moves, listed, -Infinity, Infinity);
      if (!outcome) return undefined;
      known += worthOf(outcome[0]) * share;
      for (const [player, { chance, lead, margin }] of outcome.entries()) {
        mean[player].chance += chance * share;
        mean[player].lead += lead * share;
        mean[player].margin += margin * share;
      }
    }
    return mean;
  }

  private best(moves: Int32Array, count: number, lowest: number, highest: number): Outcome | undefined {
    const { position, budget } = this;
    const { toMove: player, players } = position;
    if (position.phase === TILE_PHASE ? budget.isSpent : count > 64 && budget.isLate) return undefined;
    let [low, high] = [lowest, highest];
    let best: Outcome | undefined;
    let bestWorth = -Infinity;
    for (let at = count - 1; at >= 0 && (low < high || !best); at--) {
      play(position, moves[at]);
      budget.used += COST_A_MOVE;
      const isWorse = position.stage === GAME_OVER && finalWorth(position, player) <= bestWorth;
      const outcome = isWorse ? best : this.outcome(low, high);
      position.undo();
      if (!outcome) return undefined;
      if (worthOf(outcome[player]) <= bestWorth) continue;
      best = outcome;
      bestWorth = worthOf(outcome[player]);
      if (players > 2) continue;
      if (player === 0) low = Math.max(low, bestWorth);
      else high = Math.min(high, WIN - bestWorth);
    }
    return best;
  }
}
