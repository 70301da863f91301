// Finds the best turn with a tile. It knows which tiles are left, never their order.
import { mixSeed } from "../rules/random.ts";
import type { Budget } from "./budget.ts";
import { SOLVABLE_TILES, solve, worthOf } from "./endgame.ts";
import type { Evaluator } from "./evaluation/evaluator.ts";
import { belief, type Evidence, SOLVED } from "./findings.ts";
import { type Line, Lookahead, type Prospect } from "./lookahead.ts";
import { spreadAt } from "./mind.ts";
import { playTurn, type Turn, undoTo } from "./turns.ts";

export interface Weighed extends Evidence, Prospect {
  turn: Turn;
}

/** Turns further behind the best than this, by the evaluation, are not searched. */
const WINDOW = 3;
const MOST_CANDIDATES = 10;
/** Near the end every turn is tried, but a portal can have ten times as many as this. */
const MOST_SOLVED = 1500;
/** How many turns a sample plays past the reply. */
const SAMPLE_TURNS = 3;
const SAMPLES_A_ROUND = 4;
const MOST_SAMPLES = 2000;
/** A candidate is dropped when it trails by this many standard errors. */
const CONFIDENCE = 2;
/** What a point is worth besides its effect on winning, so that a decided game is still played well. */
const POINT_IN_CHANCE = 0.002;

/** The turns worth searching, from all of them, best first. */
export function shortlist(turns: readonly Turn[], tilesAfter: number): Turn[] {
  if (tilesAfter <= SOLVABLE_TILES) return turns.slice(0, MOST_SOLVED);
  return turns.slice(0, MOST_CANDIDATES).filter((turn) => turn.lead >= turns[0].lead - WINDOW);
}

/** Weighs turns against the first of them, for as long as the budget lasts or until one is clearly best. */
export function search(evaluator: Evaluator, turns: readonly Turn[], budget: Budget, seed: number): Weighed[] {
  const { position } = evaluator;
  const lookahead = new Lookahead(evaluator, budget);

  // 1. Look at each turn by itself. The aim is to win, so a chance is turned into the points that would buy it.
  const weighed: Weighed[] = [];
  for (const turn of turns) {
    if (weighed.length >= MOST_CANDIDATES && budget.isLate) break;
    weighed.push({ turn, ...lookahead.glance(turn), worth: 0, depth: 0, samples: 0, sum: 0, squares: 0 });
  }
  const [first] = weighed;
  const slope = (first.chance * (1 - first.chance)) / spreadAt(position) + POINT_IN_CHANCE;
  const gain = (one: Prospect, other: Prospect): number =>
    (one.chance - other.chance + POINT_IN_CHANCE * (one.lead - other.lead)) / slope;
  for (const candidate of weighed) candidate.worth = gain(candidate, first);

  // 2. With only a few tiles left, solve the game instead.
  if (position.pile.size - 1 <= SOLVABLE_TILES) {
    solveEach(evaluator, weighed, budget);
    return weighed;
  }

  // 3. Weigh the best reply to every tile that could come next.
  const lines = new Map<Weighed, Line>();
  for (const candidate of weighed) {
    const line = lookahead.weighReplies(candidate.turn);
    if (!line) return weighed;
    lines.set(candidate, line);
    Object.assign(candidate, { lead: line.lead, chance: line.chance, depth: 1 });
    candidate.worth = gain(candidate, first);
  }

  // 4. Play the candidates a few turns on, all on the same draws, dropping those that fall behind.
  let racing = contenders(weighed);
  for (let sample = 0; racing.length > 1 && sample < MOST_SAMPLES; sample++) {
    const playOn = (candidate: Weighed): Prospect =>
      lookahead.sample(lines.get(candidate) as Line, mixSeed(seed, sample), SAMPLE_TURNS);
    if (budget.isSpent) break;
    const yardstick = playOn(first);
    for (const candidate of racing) {
      if (budget.isSpent) break;
      const worth = candidate === first ? 0 : gain(playOn(candidate), yardstick);
      if (budget.wasCutShort) break;
      candidate.samples++;
      candidate.sum += worth;
      candidate.squares += worth * worth;
    }
    if (sample % SAMPLES_A_ROUND === 0) racing = contenders(racing);
  }
  return weighed;
}

function contenders(candidates: readonly Weighed[]): Weighed[] {
  const beliefs = candidates.map(belief);
  const best = Math.max(...beliefs.map(({ mean }) => mean));
  return candidates.filter((_, at) => beliefs[at].mean + CONFIDENCE * beliefs[at].doubt >= best);
}

function solveEach({ position }: Evaluator, weighed: readonly Weighed[], budget: Budget): void {
  const { turnPlayer: player, moveCount } = position;
  for (const candidate of weighed) {
    playTurn(position, candidate.turn);
    const outcome = solve(position, budget);
    undoTo(position, moveCount);
    if (!outcome) return;
    const [lead, chance] = [outcome.leads[player], outcome.chances[player]];
    Object.assign(candidate, { lead, chance, worth: worthOf(outcome, player), depth: SOLVED });
  }
}
