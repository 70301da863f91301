// A solver's rating, and which puzzle comes next.
import { mixSeed } from "../rules/random.ts";
import type { PackedPuzzle, PuzzleTheme } from "./puzzle.ts";

type Listed = Pick<PackedPuzzle, "id" | "rating" | "theme">;

export interface Progress {
  rating: number;
  /** How many attempts there have been. */
  attempts: number;
  /** By puzzle: the number of its last attempt, and whether that solved it. */
  results: Record<string, { at: number; solved: boolean }>;
}

export const FIRST_PROGRESS: Progress = { rating: 1400, attempts: 0, results: {} };

/** A failed puzzle comes back after this many others. */
const COMES_BACK_AFTER = 5;
const DAY_MS = 86_400_000;

/** The same for everyone on one day of UTC. None comes again before all have been. */
export function puzzleOfTheDay<Puzzle extends Listed>(puzzles: readonly Puzzle[], now: number): Puzzle {
  const order = [...puzzles.keys()].sort((one, other) => mixSeed(1, one) - mixSeed(1, other));
  return puzzles[order[Math.floor(now / DAY_MS) % order.length]];
}

/** Only the first attempt at a puzzle is rated. The first few move the rating furthest. */
export function withResult(progress: Progress, { id, rating }: Listed, solved: boolean): Progress {
  const attempts = progress.attempts + 1;
  const expected = 1 / (1 + 10 ** ((rating - progress.rating) / 400));
  const weight = id in progress.results ? 0 : Math.max(24, 160 / Math.sqrt(1 + Object.keys(progress.results).length));
  return {
    rating: Math.round(progress.rating + weight * (Number(solved) - expected)),
    attempts,
    results: { ...progress.results, [id]: { at: attempts, solved } },
  };
}

/** A failed one that is due; or else the new one nearest the solver's rating; or else the one seen longest ago. */
export function nextPuzzle<Puzzle extends Listed>(
  puzzles: readonly Puzzle[],
  progress: Progress,
  theme?: PuzzleTheme,
): Puzzle {
  const { results, attempts, rating } = progress;
  const offered = puzzles.filter((puzzle) => !theme || puzzle.theme === theme);
  const seen = offered
    .filter(({ id }) => id in results)
    .sort((one, other) => results[one.id].at - results[other.id].at);
  const due = seen.find(({ id }) => !results[id].solved && attempts - results[id].at >= COMES_BACK_AFTER);
  const [nearest] = offered
    .filter(({ id }) => !(id in results))
    .sort((one, other) => Math.abs(one.rating - rating) - Math.abs(other.rating - rating));
  return due ?? nearest ?? seen[0];
}
