// The ending of three or more players, each of whom plays for their own result. No move can be passed over.
import type { KindId } from "../../engine/ids.ts";
import { listTileMoves } from "../../engine/legal.ts";
import type { Position } from "../../engine/position.ts";
import { GAME_OVER, TILE_PHASE } from "../../engine/steps.ts";
import { play } from "../../engine/turn.ts";
import { leadOf, marginOf, winChance } from "../chances.ts";
import { nextDraws } from "../draws.ts";
import { NOTHING, type Prospect, plus } from "../lookahead.ts";
import { COST_A_MOVE, Ending, WIN, worthOf } from "./ending.ts";

/** By player. */
type Outcome = Prospect[];

function finalWorth(position: Position, player: number): number {
  return WIN * winChance(position, position.scores, player, 1) + leadOf(position, position.scores, player);
}

function finalOutcome(position: Position): Outcome {
  const outcome: Outcome = [];
  for (let player = 0; player < position.players; player++) {
    outcome.push({
      chance: winChance(position, position.scores, player, 1),
      lead: leadOf(position, position.scores, player),
      margin: marginOf(position, position.scores, player),
    });
  }
  return outcome;
}

export class TableEnding extends Ending {
  solve(moves: readonly number[]): Prospect | undefined {
    const { position } = this;
    const player = position.toMove;
    this.hand = this.firstHand.after(moves);
    for (const move of moves) play(position, move);
    const outcome = this.outcome();
    position.undoTo(this.root);
    return outcome?.[player];
  }

  private outcome(): Outcome | undefined {
    const { position, list } = this;
    if (position.stage === GAME_OVER) return finalOutcome(position);
    if (position.phase !== TILE_PHASE) return this.best(list, this.listAnswers(list));
    const held = this.hand.choiceAt(position);
    if (held.length > 0) return this.bestOfHand(held);
    let mean: Outcome = Array(position.players).fill(NOTHING);
    for (const { kind, share } of nextDraws(position, this.hand)) {
      const outcome = this.best(list, listTileMoves(position, kind, list));
      if (!outcome) return undefined;
      mean = mean.map((sum, player) => plus(sum, outcome[player], share));
    }
    return mean;
  }

  private bestOfHand(held: readonly KindId[]): Outcome | undefined {
    const { position, list, hand } = this;
    const player = position.toMove;
    let best: Outcome | undefined;
    for (const kind of held) {
      this.hand = hand.without(kind, player);
      const outcome = this.best(list, listTileMoves(position, kind, list));
      this.hand = hand;
      if (!outcome) return undefined;
      if (!best || worthOf(outcome[player]) > worthOf(best[player])) best = outcome;
    }
    return best;
  }

  private best(moves: Int32Array, count: number): Outcome | undefined {
    const { position, budget } = this;
    const player = position.toMove;
    let best: Outcome | undefined;
    let bestWorth = -Infinity;
    for (let at = count - 1; at >= 0; at--) {
      if (budget.isSpent) return undefined;
      play(position, moves[at]);
      budget.used += COST_A_MOVE;
      const isWorse = position.stage === GAME_OVER && finalWorth(position, player) <= bestWorth;
      const outcome = isWorse ? best : this.outcome();
      position.undo();
      if (!outcome) return undefined;
      if (worthOf(outcome[player]) <= bestWorth) continue;
      best = outcome;
      bestWorth = worthOf(outcome[player]);
    }
    return best;
  }
}
