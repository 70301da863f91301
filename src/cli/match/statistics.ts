// What a match shows, and how surely. The games of one deck are not independent, so each sample is a deck's mean.

/** A value with its 95% interval. What the samples cannot bound is infinite. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export interface SequentialTest {
  elo: [number, number];
  /** The log-likelihood ratio of the higher Elo difference to the lower, and the size at which it decides. */
  llr: number;
  bound: number;
  verdict: "high" | "low" | "undecided";
}

const Z = 1.96;
const SMALL_SAMPLE_T = [Number.POSITIVE_INFINITY, 12.706, 4.303, 3.182, 2.776];
/** Either wrong verdict has a chance of 5%. */
const LLR_BOUND = Math.log(0.95 / 0.05);

export function mean(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
}

function variance(samples: readonly number[]): number {
  const centre = mean(samples);
  return samples.reduce((sum, sample) => sum + (sample - centre) ** 2, 0) / Math.max(samples.length - 1, 1);
}

/** Student's t for a 95% interval: from the table, and then by its series in 1 / degrees. */
function studentT(degrees: number): number {
  return SMALL_SAMPLE_T[degrees] ?? Z + 2.372 / degrees + 2.823 / degrees ** 2 + 2.556 / degrees ** 3;
}

export function estimateMean(samples: readonly number[]): Estimate {
  const value = mean(samples);
  const count = samples.length;
  const reach = count < 2 ? Number.POSITIVE_INFINITY : studentT(count - 1) * Math.sqrt(variance(samples) / count);
  return { value, low: value - reach, high: value + reach };
}

/**
 * Wilson's interval, which stays between 0 and 1, for as many independent games as would give the decks' variance.
 * Decks that all came out alike have no variance to go by, and count as one game each.
 */
export function estimateShare(shares: readonly number[]): Estimate {
  const value = mean(shares);
  const spread = value * (1 - value);
  const measured = variance(shares);
  const weight = (measured > 1e-12 ? (studentT(shares.length - 1) ** 2 * measured) / spread : Z ** 2) / shares.length;
  const centre = (value + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * spread + weight ** 2 / 4) / (1 + weight);
  return { value, low: value === 0 ? 0 : centre - reach, high: value === 1 ? 1 : centre + reach };
}

/** For a share whose samples may stray beyond 0 and 1, as they do once luck is taken out. */
export function asShare(estimate: Estimate): Estimate {
  const [value, low, high] = [estimate.value, estimate.low, estimate.high].map((part) =>
    Math.min(1, Math.max(0, part)),
  );
  return { value, low, high };
}

/** The Elo difference at which one player among `players` would take this share of first places. */
export function eloOfShare(share: number, players: number): number {
  return 400 * Math.log10(((players - 1) * share) / (1 - share));
}

function shareOfElo(elo: number, players: number): number {
  return 1 / (1 + (players - 1) * 10 ** (-elo / 400));
}

/** The generalised sequential probability ratio test, in its normal approximation. */
export function sequentialTest(shares: readonly number[], elo: [number, number], players: number): SequentialTest {
  const [low, high] = elo.map((difference) => shareOfElo(difference, players));
  // A lost and a won deck are added, or the first few decks, if alike, would seem to have no variance at all.
  const llr = (shares.length * (high - low) * (2 * mean(shares) - low - high)) / (2 * variance([0, 1, ...shares]));
  const verdict = llr >= LLR_BOUND ? "high" : llr <= -LLR_BOUND ? "low" : "undecided";
  return { elo, llr, bound: LLR_BOUND, verdict };
}
