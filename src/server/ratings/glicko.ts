// Glicko-2, with each game as a rating period of its own, and a further one for each idle week.
import glicko2 from "glicko2-lite";

export interface Glicko {
  rating: number;
  deviation: number;
  volatility: number;
}

export interface Outcome {
  rival: Pick<Glicko, "rating" | "deviation">;
  /** 1 for a win, 0.5 for a draw, 0 for a loss. */
  score: number;
}

export const NEWCOMER: Glicko = { rating: 1500, deviation: 350, volatility: 0.06 };

const WEEK_MS = 7 * 86_400_000;
/** Rating points in one unit of the paper's inner scale. */
const SCALE = 173.7178;

export function rate({ rating, deviation, volatility }: Glicko, outcomes: readonly Outcome[]): Glicko {
  const rivals = outcomes.map(({ rival, score }): glicko2.Opponent => [rival.rating, rival.deviation, score]);
  const next = glicko2(rating, deviation, volatility, rivals, { tau: 0.5 });
  return { rating: next.rating, deviation: Math.min(next.rd, NEWCOMER.deviation), volatility: next.vol };
}

/** A rating grows less certain while its player is away. */
export function afterRest({ rating, deviation, volatility }: Glicko, restMs: number): Glicko {
  const weeks = Math.max(0, Math.floor(restMs / WEEK_MS));
  const grown = Math.sqrt(deviation ** 2 + weeks * (volatility * SCALE) ** 2);
  return { rating, deviation: Math.min(grown, NEWCOMER.deviation), volatility };
}

/** The rest after which the deviation is above `limit`; 0 if it is already. */
export function restUntilAbove({ deviation, volatility }: Glicko, limit: number): number {
  if (deviation > limit) return 0;
  return (Math.floor((limit ** 2 - deviation ** 2) / (volatility * SCALE) ** 2) + 1) * WEEK_MS;
}
