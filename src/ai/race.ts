// Spends a budget of games played on where they may still change which candidate is best.
import type { Budget } from "./budget.ts";
import { advantage, type Evidence, PRIOR_GAMES, winnerOf } from "./findings.ts";

const FIRST_GAMES = 4;
const GAMES_A_ROUND = 2;
const MOST_GAMES = 2000;
/**
 * Runners enter until their number, times the share of the budget that their first games took, comes to this. So the
 * field grows as the root of the budget, whatever the game and the device.
 */
const ENTRY_LIMIT = 2.7;
/** A runner leaves when it trails by this many standard errors: at first, and as the budget runs out. */
const FIRST_CONFIDENCE = 2;
const LAST_CONFIDENCE = 0.3;
/** The nearest to the leader stays until it trails by this many. */
const CERTAINTY = 2.8;
/** How far two runners' games scatter is guessed until there are enough to measure it. */
const GUESSED_VARIANCE = 14;
const GUESS_WEIGHT = 4;

/** In standard errors. Both have played the same games. */
function deficit(runner: Evidence, leader: Evidence): number {
  const games = runner.surprises.length;
  const squares = runner.surprises.reduce((sum, surprise, game) => sum + (surprise - leader.surprises[game]) ** 2, 0);
  const variance = (squares + GUESSED_VARIANCE * GUESS_WEIGHT) / (games + GUESS_WEIGHT);
  return advantage([leader], [runner]) / Math.sqrt(variance / (games + PRIOR_GAMES));
}

function thinOut(racing: readonly Evidence[], confidence: number): void {
  const leader = racing[winnerOf([racing])];
  const others = racing.filter((runner) => runner !== leader);
  const deficits = others.map((runner) => deficit(runner, leader));
  const limit = Math.min(CERTAINTY, Math.max(confidence, Math.min(...deficits)));
  for (const [at, runner] of others.entries()) runner.isFinalist = deficits[at] <= limit;
}

/**
 * Of runners that come likeliest first, leaves the finalists marked. `playNext` adds a runner's next game to its
 * evidence, or gives false once the budget is spent.
 */
export function race<Runner extends Evidence>(
  runners: readonly Runner[],
  budget: Budget,
  playNext: (runner: Runner) => boolean,
): void {
  const before = budget.shareUsed;
  const shareUsed = (): number => (budget.shareUsed - before) / (1 - before);
  for (const [entered, runner] of runners.entries()) {
    if (entered * shareUsed() >= ENTRY_LIMIT) break;
    runner.isFinalist = true;
    while (runner.surprises.length < FIRST_GAMES) if (!playNext(runner)) return;
  }
  const finalists = (): Runner[] => runners.filter(({ isFinalist }) => isFinalist);
  for (let games = FIRST_GAMES; games < MOST_GAMES; games += GAMES_A_ROUND) {
    thinOut(finalists(), FIRST_CONFIDENCE + (LAST_CONFIDENCE - FIRST_CONFIDENCE) * shareUsed());
    const racing = finalists();
    for (let game = 0; game < GAMES_A_ROUND; game++) if (racing.length < 2 || !racing.every(playNext)) return;
  }
}
