// How a level's style bends the evaluation's ranking of the plans.
import { END, PLACE, PUT_FOLLOWER, subjectOf, targetOf, typeOf } from "../engine/moves.ts";
import type { Position } from "../engine/position.ts";
import type { Random } from "../engine/random.ts";
import { MONASTERY } from "../engine/shapes.ts";
import { EXTRA_TURN, GAME_OVER } from "../engine/steps.ts";
import { play } from "../engine/turn.ts";
import type { Budget } from "./budget.ts";
import type { Evaluator } from "./evaluation/evaluator.ts";
import { POINTS_A_TURN } from "./evaluation/rows/head.ts";
import type { Style } from "./levels.ts";
import { bestFirst, type Plan, playPlan } from "./plans.ts";

/** The points if the game ended now, and what even a beginner knows of the expansions' pieces. */
function leadInSight(evaluator: Evaluator, plan: Plan, rivalry: number): number {
  const { position, rows, senses } = evaluator;
  const { toMove: player, moveCount, scores, players } = position;
  playPlan(evaluator, plan);
  let pieces = position.turnKind === EXTRA_TURN && position.turnPlayer === player ? POINTS_A_TURN : 0;
  if (position.stage !== GAME_OVER) {
    if (senses.expected.length > 0) evaluator.evaluateAfresh();
    for (const { of } of senses.expected) pieces += of(rows, player);
    play(position, END);
  }
  const others = scores.reduce((sum, score) => sum + score, -scores[player]) / (players - 1);
  const lead = scores[player] + pieces - rivalry * others;
  position.undoTo(moveCount);
  return lead;
}

/** Nobody can share a building, so a follower that counts for more is wasted there while a meeple could go. */
function wastesVotes(position: Position, { moves }: Plan): boolean {
  const { figures, features, ruleSet, moveCount, turnPlayer } = position;
  const at = moves.findIndex((move) => typeOf(move) === PUT_FOLLOWER);
  if (at < 0 || (figures.free[turnPlayer] & ruleSet.meeples.bits) === 0) return false;
  const kind = ruleSet.kindOfFigure(subjectOf(moves[at]));
  if (kind === ruleSet.meeples) return false;
  for (const move of moves.slice(0, at)) play(position, move);
  const segment = targetOf(moves[at]);
  const isWasted = features.kindOf(segment) >= MONASTERY && (kind.follower?.votes(position, segment) ?? 0) > 1;
  position.undoTo(moveCount);
  return isWasted;
}

/** The square of a placement. Any other decision is taken in at a glance. */
function squareOf({ moves: [first] }: Plan): number {
  return typeOf(first) === PLACE ? targetOf(first) : -1;
}

/** The plans that a player of that style sees, as they judge them, best first. The `clock` may cut off the worst. */
export function asJudgedBy(
  style: Style,
  evaluator: Evaluator,
  plans: readonly Plan[],
  random: Random,
  clock?: Budget,
): Plan[] {
  const squares = [...new Set(plans.map(squareOf))];
  const noticed = new Set(squares.filter(() => random.next() < style.attention));
  const judged: Plan[] = [];
  for (const plan of plans) {
    if ((noticed.size > 0 && !noticed.has(squareOf(plan))) || wastesVotes(evaluator.position, plan)) continue;
    const inSight = style.foresight < 1 ? leadInSight(evaluator, plan, style.rivalry) : 0;
    const slip = style.error * (random.next() + random.next() - 1);
    judged.push({ moves: plan.moves, lead: style.foresight * plan.lead + (1 - style.foresight) * inSight + slip });
    if (clock?.isLate) break;
  }
  return bestFirst(judged);
}
