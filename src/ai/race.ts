// Spends a budget of games played on where they may still change which candidate is best.
import type { Budget } from "./budget.ts";
import { belief, type Evidence } from "./findings.ts";

const GAMES_A_ROUND = 4;
const MOST_GAMES = 2000;
/** A candidate sits a round out when it trails by this many standard errors: at first, and as the budget runs out. */
const FIRST_CONFIDENCE = 2.4;
const LAST_CONFIDENCE = 0.8;
/** The race is over when all others trail by this many. */
const CERTAINTY = 2.8;

function contenders<Runner extends Evidence>(runners: readonly Runner[], confidence: number): Runner[] {
  const beliefs = runners.map(belief);
  const best = Math.max(...beliefs.map(({ mean }) => mean));
  // The evaluation is seldom far out, but then by much, so each gets one round whatever is believed of it.
  return runners.filter(
    ({ samples }, at) => samples === 0 || beliefs[at].mean + confidence * beliefs[at].doubt >= best,
  );
}

/** `worthIn` plays a runner's game of that number, or gives nothing once the budget is spent. */
export function race<Runner extends Evidence>(
  runners: readonly Runner[],
  budget: Budget,
  worthIn: (runner: Runner, game: number) => number | undefined,
): void {
  for (;;) {
    const likely = contenders(runners, FIRST_CONFIDENCE + (LAST_CONFIDENCE - FIRST_CONFIDENCE) * budget.shareUsed);
    const racing = likely.length > 1 ? likely : contenders(runners, CERTAINTY);
    if (racing.length < 2 || racing.some(({ samples }) => samples >= MOST_GAMES)) return;
    for (let round = 0; round < GAMES_A_ROUND; round++) {
      for (const runner of racing) {
        const worth = worthIn(runner, runner.samples);
        if (worth === undefined) return;
        runner.samples++;
        runner.sum += worth;
        runner.squares += worth * worth;
      }
    }
  }
}
