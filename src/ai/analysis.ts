// The computer's opinion of a position, of its turns and of a draw, for review. It brings in the weights.
// Limits are in nodes, never in time, so the same question always has the same answer.
import type { Game } from "../rules/game.ts";
import { canDraw, listTileMoves } from "../rules/legal.ts";
import { DISCARD, MAX_LEGAL_MOVES, typeOf } from "../rules/moves.ts";
import type { Position } from "../rules/position.ts";
import { mixSeed } from "../rules/random.ts";
import { kindIndex } from "../rules/tiles.ts";
import type { Move, PlacedTile } from "../rules/types.ts";
import { Budget } from "./budget.ts";
import { winChance } from "./chances.ts";
import { SOLVABLE_TILES, solve } from "./endgame.ts";
import type { Evaluator } from "./evaluation/evaluator.ts";
import { Lookahead, type Prospect } from "./lookahead.ts";
import { evaluatorAt, playChecked, spreadAt } from "./mind.ts";
import { allTurns, bestTurn, playTurn, spellTurn, type Turn, undoTo } from "./turns.ts";

/** Steps 1 and 2, with what they leave the mover. */
export interface WeighedTurn extends Prospect {
  moves: Move[];
}

/** Turns further behind the best than this, by the evaluation, get no second look. */
const WINDOW = 2;
const MOST_CANDIDATES = 8;
/** Only a game's last three turns can be solved, so they may take this many times the usual nodes. */
const ENDGAME_FACTOR = 6;
/** However dear they are, a draw is compared with this many others. */
const FEWEST_DRAWS = 4;

const tileMoves = new Int32Array(MAX_LEGAL_MOVES);

function evaluatorFor(game: Game): Evaluator {
  return evaluatorAt(
    game.options,
    game.history.map(({ move }) => move),
  );
}

function drawableKinds(position: Position): number[] {
  return [...position.pile.kinds].filter((kind) => canDraw(position, kind));
}

/** By player, by the evaluation alone. In the middle of a turn, it is as if the turn ended there. */
export function winChances(game: Game): number[] {
  const evaluator = evaluatorFor(game);
  const { position, margins } = evaluator;
  const waiting = game.phase === "tile" ? game.players - 1 : 0;
  evaluator.evaluateAfresh((game.turnPlayer + waiting) % game.players);
  return game.scores.map((_, player) => winChance(position, margins, player, spreadAt(position)));
}

/** A placement with no step 2 stands for the best turn that begins with it. */
function findTurn(position: Position, turns: readonly Turn[], moves: readonly Move[]): Turn {
  const { moveCount } = position;
  const [tileMove, figureMove] = moves.map((move) => playChecked(position, move));
  undoTo(position, moveCount);
  return turns.find(
    (turn) => turn.tileMove === tileMove && turn.figureMove === (figureMove ?? turn.figureMove),
  ) as Turn;
}

/** Weighs the best reply to every draw after each turn, for as many of them as the nodes allow. */
function afterReplies(evaluator: Evaluator, turns: readonly Turn[], nodes: number, stepsTwo: number): Prospect[] {
  const { position } = evaluator;
  const placements = drawableKinds(position).reduce((sum, kind) => sum + listTileMoves(position, kind, tileMoves), 0);
  const affordable = Math.floor(nodes / (placements * stepsTwo));
  if (Math.min(affordable, turns.length) < 2) return [];
  const lookahead = new Lookahead(evaluator, new Budget(Infinity, Infinity));
  return turns.slice(0, affordable).map((turn) => lookahead.weighReplies(turn) as Prospect);
}

/** Plays each turn out exactly, for as many of them as the nodes allow. */
function solved({ position }: Evaluator, turns: readonly Turn[], nodes: number): Prospect[] {
  const { turnPlayer: player, moveCount } = position;
  const budget = new Budget(Infinity, nodes * ENDGAME_FACTOR);
  const prospects: Prospect[] = [];
  for (const turn of turns) {
    playTurn(position, turn);
    const outcome = solve(position, budget);
    undoTo(position, moveCount);
    if (!outcome) break;
    prospects.push({ lead: outcome.leads[player], chance: outcome.chances[player] });
  }
  return prospects;
}

/**
 * A legal turn, followed by its likeliest rivals with the same tile, all judged to the same depth. When `nodes`
 * does not reach to two of them, that is by the evaluation alone.
 */
export function weighTurns(game: Game, moves: readonly Move[], nodes: number): WeighedTurn[] {
  const evaluator = evaluatorFor(game);
  const { position } = evaluator;
  const all = allTurns(evaluator, kindIndex((moves[0] as PlacedTile).tile));
  const played = findTurn(position, all, moves);
  const isSolvable = position.pile.size - 1 <= SOLVABLE_TILES;
  // Turns of the very same worth are twins, such as a meeple on either end of one road.
  const rivals = all.filter(({ lead }, at) => lead !== played.lead && lead !== all[at - 1]?.lead);
  const likely = rivals.filter(({ lead }) => lead >= all[0].lead - WINDOW).slice(0, MOST_CANDIDATES - 1);
  const turns = [played, ...(isSolvable ? all.filter((turn) => turn !== played) : likely)];

  const stepsTwo = all.length / new Set(all.map(({ tileMove }) => tileMove)).size;
  const deep = isSolvable ? solved(evaluator, turns, nodes) : afterReplies(evaluator, turns, nodes, stepsTwo);
  const glancing = new Lookahead(evaluator, new Budget(Infinity, 0));
  const prospects = deep.length > 1 ? deep : turns.slice(0, MOST_CANDIDATES).map((turn) => glancing.glance(turn));
  return prospects.map(({ lead, chance }, at) => ({ moves: spellTurn(position, turns[at]), lead, chance }));
}

/**
 * The points by which the best turn with a tile beats the best turn with an average draw. Tiles that fit nowhere are
 * left out, as they are drawn again. When `nodes` does not reach to every kind of tile, the average is of a sample.
 */
export function worthOfDraw(game: Game, tile: string, nodes: number): number {
  const evaluator = evaluatorFor(game);
  const { position } = evaluator;
  const { count, size } = position.pile;
  const drawn = kindIndex(tile);
  const others = drawableKinds(position)
    .filter((kind) => kind !== drawn && listTileMoves(position, kind, tileMoves) && typeOf(tileMoves[0]) !== DISCARD)
    .sort((one, other) => mixSeed(size, one) - mixSeed(size, other));
  if (others.length === 0) return 0;

  const limit = evaluator.evaluations + nodes;
  const { lead } = bestTurn(evaluator, drawn);
  let [sampled, advantage] = [0, 0];
  for (const [at, kind] of others.entries()) {
    if (at >= FEWEST_DRAWS && evaluator.evaluations >= limit) break;
    sampled += count[kind];
    advantage += count[kind] * (lead - bestTurn(evaluator, kind).lead);
  }
  const copies = others.reduce((sum, kind) => sum + count[kind], 0);
  return (advantage / sampled) * (copies / (copies + count[drawn]));
}
