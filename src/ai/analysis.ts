// The computer's opinion of a position, of a decision and of a draw, for review. It brings in the weights.
// Limits are in nodes, never in time, so the same question always has the same answer.
import { drawableKinds } from "../engine/legal.ts";
import type { Position } from "../engine/position.ts";
import { mixSeed } from "../engine/random.ts";
import { FIGURE_PHASE } from "../engine/steps.ts";
import type { Game } from "../rules/game.ts";
import type { Move } from "../rules/types.ts";
import { Budget } from "./budget.ts";
import { scaleOf, winChance } from "./chances.ts";
import { depthOfEnding, SOLVABLE_TILES, solverFor } from "./endgame/solver.ts";
import type { Evaluator } from "./evaluation/evaluator.ts";
import { finaleOf, type Terms } from "./finale.ts";
import { winnerOf } from "./findings.ts";
import { fitsSomewhere, Hand } from "./hand.ts";
import { Lookahead, type Prospect } from "./lookahead.ts";
import { bestFirst, bestPlanWith, type Plan, plansWithoutTile, spellPlan, withoutTwins } from "./plans.ts";
import { answerSteps } from "./reflexes.ts";
import { prospectBeside, Search } from "./search.ts";
import { plansFor } from "./think.ts";
import { evaluatorAt, playChecked, spreadAt } from "./trained.ts";

/** A player's moves for one decision, with what they leave that player. */
export interface WeighedTurn extends Prospect {
  moves: Move[];
}

type Weighed = Prospect & { plan: Plan };

/** How many plans are glanced at, where no more can be afforded. */
const MOST_CANDIDATES = 8;
/** A played plan that is too far behind to be in the race meets its winner in up to this many games. */
const GAMES_OF_PLAYED = 12;
/** One that was in the race, and lost, meets it again for up to this many times the nodes. */
const REMATCH_FACTOR = 3;
/** A search is not begun with fewer nodes a player than this, in a base game: about twenty games of one round. */
const FEWEST_NODES = 200;
/** Only a game's last three turns can be solved, so they may take this many times the usual nodes. */
const ENDGAME_FACTOR = 6;
/** However dear they are, a draw is compared with this many others. */
const FEWEST_DRAWS = 4;

function evaluatorFor(game: Game, terms?: Terms): Evaluator {
  return evaluatorAt(
    game.options,
    game.history.map(({ move }) => move),
    finaleOf(game, terms),
  );
}

/** By player, by the evaluation alone. In the middle of a turn, it is as if nothing more were done in it. */
export function winChances(game: Game, terms?: Terms): number[] {
  const evaluator = evaluatorFor(game, terms);
  const { position, margins } = evaluator;
  if (position.phase === FIGURE_PHASE) playChecked(position, { kind: "pass" });
  answerSteps(position, evaluator.senses);
  evaluator.evaluateAfresh();
  return game.scores.map((_, player) => winChance(position, margins, player, spreadAt(evaluator)));
}

/** Moves that stop short of a whole plan stand for the best one that begins with them. */
function planOf(evaluator: Evaluator, all: readonly Plan[], moves: readonly Move[]): Plan {
  const { position, senses } = evaluator;
  const { moveCount, toMove: player } = position;
  const packed = moves.map((move) => playChecked(position, move));
  const goesOn =
    position.phase === FIGURE_PHASE ||
    (position.pendingCount > 0 && senses.isPlanned[position.phase] && position.toMove === player);
  const rest = goesOn ? plansWithoutTile(evaluator)[0].moves : [];
  position.undoTo(moveCount);
  const whole = [...packed, ...rest];
  const listed = all.find(
    (plan) => plan.moves.length === whole.length && plan.moves.every((move, at) => move === whole[at]),
  );
  return (
    listed ?? {
      moves: whole,
      lead: new Lookahead(evaluator, new Budget(Infinity, 0)).glance({ moves: whole, lead: 0 }).lead,
    }
  );
}

function affordsSearch(position: Position, nodes: number): boolean {
  return nodes >= FEWEST_NODES * position.players * scaleOf(position) ** 2;
}

/** A winner has had some luck, and a stronger player sees further. So the two race again, for longer and on new draws. */
function rematched(evaluator: Evaluator, played: Plan, winner: Plan, hand: Hand, nodes: number): Weighed[] {
  const budget = new Budget(Infinity, nodes * REMATCH_FACTOR);
  const runners = new Search(evaluator, bestFirst([played, winner]), hand, budget, 2).run();
  const [own, other] = runners[0].plan === played ? runners : runners.toReversed();
  return [{ ...prospectBeside(own, other), plan: played }, other];
}

/** The played plan, and the winner of a search that takes no notice of it. So whoever plays the winner is not blamed. */
function searched(evaluator: Evaluator, played: Plan, all: readonly Plan[], hand: Hand, nodes: number): Weighed[] {
  const search = new Search(evaluator, withoutTwins(all), hand, new Budget(Infinity, nodes), 1);
  const runners = search.run();
  const winner = runners[winnerOf([runners])];
  const raced = runners.find(({ plan }) => plan.lead === played.lead);
  if (raced && raced !== winner) return rematched(evaluator, played, winner.plan, hand, nodes);
  const runner = raced ?? search.runnerFor(played);
  while (runner.changes.length < Math.min(GAMES_OF_PLAYED, winner.changes.length)) search.playNext(runner);
  return [{ ...prospectBeside(runner, winner), plan: played }, winner];
}

/** Plays each plan out exactly, for as many of them as the nodes allow. */
function solved(evaluator: Evaluator, plans: readonly Plan[], hand: Hand, nodes: number): Weighed[] {
  const solver = solverFor(evaluator, new Budget(Infinity, nodes * ENDGAME_FACTOR), hand);
  const weighed: Weighed[] = [];
  for (const plan of plans) {
    const prospect = solver.solve(plan.moves);
    if (!prospect) break;
    weighed.push({ ...prospect, plan });
  }
  return weighed;
}

/**
 * A player's legal moves for the decision at hand, followed by their best rivals, all judged alike. With too few `nodes`,
 * that is by the evaluation alone. `held` is a hand of three.
 */
export function weighTurns(
  game: Game,
  moves: readonly Move[],
  nodes: number,
  held: readonly string[] = [],
  terms?: Terms,
): WeighedTurn[] {
  const evaluator = evaluatorFor(game, terms);
  const { position } = evaluator;
  const tiles = "tile" in moves[0] && !held.includes(moves[0].tile) ? [moves[0].tile] : held;
  const all = plansFor(evaluator, tiles);
  const hand = Hand.of(position, tiles);
  const played = planOf(evaluator, all, moves);
  const isSolvable = depthOfEnding(position) <= SOLVABLE_TILES;
  const rivals = isSolvable
    ? all.filter((plan) => plan !== played)
    : withoutTwins(all).filter(({ lead }) => lead !== played.lead);
  const plans = [played, ...rivals];

  let weighed = isSolvable ? solved(evaluator, plans, hand, nodes) : [];
  if (!isSolvable && affordsSearch(position, nodes)) weighed = searched(evaluator, played, all, hand, nodes);
  const glancing = new Lookahead(evaluator, new Budget(Infinity, 0));
  if (weighed.length < 2) weighed = plans.slice(0, MOST_CANDIDATES).map((plan) => glancing.glance(plan));
  return weighed.map(({ plan, lead, margin, chance }) => ({ moves: spellPlan(position, plan), lead, margin, chance }));
}

/**
 * The points by which the best turn with a tile beats the best turn with an average draw. Tiles that fit nowhere are
 * left out, as they are drawn again. When `nodes` does not reach to every kind of tile, the average is of a sample.
 */
export function worthOfDraw(game: Game, tile: string, nodes: number, terms?: Terms): number {
  const evaluator = evaluatorFor(game, terms);
  const { position } = evaluator;
  const { count, size } = position.pile;
  const drawn = position.ruleSet.kindNamed(tile);
  const others = drawableKinds(position)
    .filter((kind) => kind !== drawn && fitsSomewhere(position, kind))
    .sort((one, other) => mixSeed(size, one) - mixSeed(size, other));
  if (others.length === 0) return 0;

  const limit = evaluator.evaluations + nodes;
  const { lead } = bestPlanWith(evaluator, drawn);
  let [sampled, advantage] = [0, 0];
  for (const [at, kind] of others.entries()) {
    if (at >= FEWEST_DRAWS && evaluator.evaluations >= limit) break;
    sampled += count[kind];
    advantage += count[kind] * (lead - bestPlanWith(evaluator, kind).lead);
  }
  const copies = others.reduce((sum, kind) => sum + count[kind], 0);
  return (advantage / sampled) * (copies / (copies + count[drawn]));
}
