// Exact play for the last few tiles: every draw by its chance, and every turn. Only a flight is still guessed.
import { canDraw, listFigureMoves, listTileMoves } from "../rules/legal.ts";
import { DISCARD, MAX_LEGAL_MOVES, typeOf } from "../rules/moves.ts";
import { GAME_OVER, type Position } from "../rules/position.ts";
import { play } from "../rules/turn.ts";
import type { Budget } from "./budget.ts";
import { winChance } from "./chances.ts";
import { finishFlight } from "./flight.ts";
import { undoTo } from "./turns.ts";

/** The most tiles, after the one in hand, with which solving is tried. */
export const SOLVABLE_TILES = 2;
/** Winning comes first. The lead only breaks ties. */
const WIN = 1000;

/** By player: their chance of winning, and their mean lead over the others. */
export interface Outcome {
  chances: number[];
  leads: number[];
}

const lists = Array.from({ length: SOLVABLE_TILES + 1 }, () => [0, 1].map(() => new Int32Array(MAX_LEGAL_MOVES)));

export function worthOf({ chances, leads }: Outcome, player: number): number {
  return WIN * chances[player] + leads[player];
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
  const players = [...Array(position.players).keys()];
  return {
    chances: players.map((player) => winChance(position, position.scores, player, 1)),
    leads: players.map((player) => finalLead(position, player)),
  };
}

/** The mover's best with a tile, or the first turn found to be worth `enough` to them. */
function solveTile(position: Position, kind: number, budget: Budget, enough: number): Outcome | undefined {
  const { turnPlayer: mover, moveCount, players } = position;
  const [tileMoves, figureMoves] = lists[position.pile.size];
  const count = listTileMoves(position, kind, tileMoves);
  let best: Outcome | undefined;
  let bestWorth = -Infinity;
  for (let at = 0; at < count && bestWorth < enough; at++) {
    play(position, tileMoves[at]);
    if (typeOf(tileMoves[at]) === DISCARD) {
      best = solve(position, budget);
      position.undo();
      return best;
    }
    if (budget.cutsShort(position)) {
      position.undo();
      return undefined;
    }
    for (let step = listFigureMoves(position, figureMoves) - 1; step >= 0; step--) {
      play(position, figureMoves[step]);
      finishFlight(position);
      budget.used += 0.2;
      if (position.phase !== GAME_OVER || finalWorth(position, mover) > bestWorth) {
        // Between two players, a reply that leaves the mover no better off than before refutes this turn.
        const outcome = solve(position, budget, players === 2 ? WIN - bestWorth : Infinity);
        if (!outcome) {
          undoTo(position, moveCount);
          return undefined;
        }
        if (worthOf(outcome, mover) > bestWorth) [best, bestWorth] = [outcome, worthOf(outcome, mover)];
      }
      undoTo(position, moveCount + 1);
    }
    position.undo();
  }
  return best;
}

/** The outcome of best play from before a draw, or nothing if the budget runs out first. */
export function solve(position: Position, budget: Budget, enough = Infinity): Outcome | undefined {
  if (position.phase === GAME_OVER) return finalOutcome(position);
  if (budget.isSpent) return undefined;
  const { pile, players } = position;
  const kinds = pile.kinds.filter((kind) => canDraw(position, kind));
  if (kinds.length === 1) return solveTile(position, kinds[0], budget, enough);
  const copies = kinds.reduce((sum, kind) => sum + pile.count[kind], 0);
  const mean: Outcome = { chances: Array(players).fill(0), leads: Array(players).fill(0) };
  for (const kind of kinds) {
    const outcome = solveTile(position, kind, budget, Infinity);
    if (!outcome) return undefined;
    for (let player = 0; player < players; player++) {
      mean.chances[player] += (outcome.chances[player] * pile.count[kind]) / copies;
      mean.leads[player] += (outcome.leads[player] * pile.count[kind]) / copies;
    }
  }
  return mean;
}
