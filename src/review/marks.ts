// How bad a turn was. What counts is the chance of winning, so a decided game earns no blunders for small change.

export const MARKS = ["best", "good", "inaccuracy", "mistake", "blunder"] as const;
export type Mark = (typeof MARKS)[number];

export const SYMBOLS: Readonly<Record<Mark, string>> = {
  best: "★",
  good: "✓",
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};

/** What a turn gave up against the best one. Neither is negative. */
export interface Cost {
  /** Expected points, off the mover's mean lead over the others. */
  loss: number;
  /** Of winning, from 0 to 1. */
  chanceLost: number;
}

/** What a point is worth besides its effect on winning, so that throwing many away is marked in any game. */
const POINT_IN_CHANCE = 0.01;
const FLOORS: Readonly<Record<Mark, number>> = { best: 0, good: 0, inaccuracy: 0.05, mistake: 0.1, blunder: 0.2 };
const NEAR_BEST_POINTS = 1;

/** A chance of winning and some points, as one number. */
export function stakeOf(chance: number, points: number): number {
  return chance + POINT_IN_CHANCE * points;
}

/** For a turn that is not the best. */
export function markOf({ loss, chanceLost }: Cost): Mark {
  return MARKS.findLast((mark) => stakeOf(chanceLost, loss) >= FLOORS[mark]) as Mark;
}

export function isError(mark: Mark): boolean {
  return FLOORS[mark] > 0;
}

/** Good enough to solve a puzzle. Points count here even in a decided game, or any turn would do. */
export function isNearBest(cost: Cost): boolean {
  return cost.loss <= NEAR_BEST_POINTS && !isError(markOf(cost));
}
