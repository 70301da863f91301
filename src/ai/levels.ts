// The levels. The weak ones err as people do: they overlook squares, grab points, and spend meeples freely.

export const LEVELS = ["novice", "apprentice", "journeyman", "master", "warden", "architect"] as const;
export type Level = (typeof LEVELS)[number];

export interface Style {
  /** From 0, for the score if the game ended now, to 1, for the learnt evaluation. */
  foresight: number;
  /** What the others' points count for, beside its own, in the score if the game ended now. */
  rivalry: number;
  /** The chance that it looks at a square at all. */
  attention: number;
  /** By how many points it may misjudge a turn. */
  error: number;
  /** Whether it looks past its own turn. */
  searches: boolean;
  /** How many turns it then evaluates at most, on one thread, so that it is as strong on any device. */
  mostNodes?: number;
}

export const STYLES: Readonly<Record<Level, Style>> = {
  novice: { foresight: 0, rivalry: 0, attention: 0.35, error: 1.5, searches: false },
  apprentice: { foresight: 0.25, rivalry: 0.5, attention: 0.55, error: 1.5, searches: false },
  journeyman: { foresight: 0.6, rivalry: 1, attention: 0.67, error: 1.5, searches: false },
  master: { foresight: 1, rivalry: 1, attention: 0.92, error: 1.5, searches: false },
  warden: { foresight: 1, rivalry: 1, attention: 1, error: 0.05, searches: true, mostNodes: 300 },
  architect: { foresight: 1, rivalry: 1, attention: 1, error: 0.05, searches: true },
};

/** Each level's fixed rating, from matches between neighbours: see docs/benchmarks.md. */
export const LEVEL_ELO: Readonly<Record<Level, number>> = {
  novice: 400,
  apprentice: 1200,
  journeyman: 1750,
  master: 2080,
  warden: 2230,
  architect: 2360,
};
