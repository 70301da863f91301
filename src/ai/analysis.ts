// The computer's opinion of a position and of its turns, for review and hints. It brings in the weights.
import type { Game } from "../rules/game.ts";
import { DISCARD, PASS, typeOf } from "../rules/moves.ts";
import { drawBar } from "../rules/refusals.ts";
import { kindIndex } from "../rules/tiles.ts";
import type { Move } from "../rules/types.ts";
import { Budget } from "./budget.ts";
import { winChance } from "./chances.ts";
import type { Evaluator } from "./evaluation/evaluator.ts";
import { belief, SOLVED } from "./findings.ts";
import { evaluatorAt, playChecked, spreadAt } from "./mind.ts";
import { search, shortlist, type Weighed } from "./search.ts";
import { allTurns, spellTurn, type Turn, undoTo } from "./turns.ts";

export interface Appraisal {
  /** By player: their expected mean lead over the others at the end. */
  margins: number[];
  /** By player. They add up to 1. */
  winChances: number[];
}

export interface RankedTurn {
  /** Steps 1 and 2, or a discard. */
  moves: Move[];
  /** The mover's, as in an `Appraisal`. */
  margin: number;
  winChance: number;
}

export interface RankOptions {
  /** How many turns may be evaluated. With 0, turns are ranked by the evaluation alone. */
  nodes: number;
  seed: number;
  /** Steps 1 and 2 of a turn that must be among those ranked. */
  include?: readonly Move[];
}

function evaluatorFor(game: Game): Evaluator {
  return evaluatorAt(
    game.options,
    game.history.map(({ move }) => move),
  );
}

/** By the evaluation alone, before the next draw. In the middle of a turn, it is as if the turn ended there. */
export function appraise(game: Game): Appraisal {
  const evaluator = evaluatorFor(game);
  const { position, margins } = evaluator;
  const waiting = game.phase === "tile" ? game.players - 1 : 0;
  evaluator.evaluateAfresh((game.turnPlayer + waiting) % game.players);
  const players = [...game.scores.keys()];
  return {
    margins: players.map((player) => evaluator.leadOf(player)),
    winChances: players.map((player) => winChance(position, margins, player, spreadAt(position))),
  };
}

function findTurn({ position }: Evaluator, turns: readonly Turn[], moves: readonly Move[]): Turn {
  const { moveCount } = position;
  const [tileMove, figureMove = PASS] = moves.slice(0, 2).map((move) => playChecked(position, move));
  undoTo(position, moveCount);
  const turn = turns.find((turn) => turn.tileMove === tileMove && turn.figureMove === figureMove);
  if (!turn) throw new RangeError("The turn to include is not made with this tile.");
  return turn;
}

/** The likeliest best turns with a tile, best first, all judged to the same depth. */
export function rankTurns(game: Game, tile: string, { nodes, seed, include }: RankOptions): RankedTurn[] {
  const evaluator = evaluatorFor(game);
  const { position } = evaluator;
  if (game.phase !== "tile" || drawBar(position, tile)) throw new RangeError("The tile cannot be drawn now.");
  const all = allTurns(evaluator, kindIndex(tile));
  if (typeOf(all[0].tileMove) === DISCARD) {
    const moves = spellTurn(position, all[0]);
    const { margins, winChances } = appraise(game);
    return [{ moves, margin: margins[game.turnPlayer], winChance: winChances[game.turnPlayer] }];
  }
  const included = include ? [findTurn(evaluator, all, include)] : [];
  const turns = [...new Set([all[0], ...included, ...shortlist(all, position.pile.size - 1)])];
  let weighed = search(evaluator, turns, new Budget(Infinity, nodes), seed);
  // If the budget reached the best turn but not the included one, they can only be compared at a glance.
  if (weighed[included.length]?.depth < weighed[0].depth)
    weighed = search(evaluator, turns, new Budget(Infinity, 0), seed);
  const correction = (turn: Weighed): number => (turn.depth === SOLVED ? 0 : belief(turn).mean - turn.worth);
  return weighed
    .filter((turn) => turn.depth === weighed[0].depth)
    .sort((one, other) => belief(other).mean - belief(one).mean)
    .map((turn) => ({
      moves: spellTurn(position, turn.turn),
      margin: turn.lead + correction(turn),
      winChance: turn.chance,
    }));
}
