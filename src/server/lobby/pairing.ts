// Who plays whom, of those who wait. It has no I/O.
import { LEVEL_ELO, LEVELS, type Level } from "../../ai/levels.ts";

export interface Waiting {
  player: string;
  pool: string;
  rating: number;
  waitedMs: number;
}

const FIRST_RANGE = 100;
const RANGE_PER_SECOND = 30;
/** So many possible rivals above each rating are weighed, which keeps a round linear in a crowd. */
const RIVALS_WEIGHED = 8;

/** How far from their own a player lets a rival's rating be. */
export function rangeAfter(waitedMs: number): number {
  return FIRST_RANGE + (RANGE_PER_SECOND * Math.max(0, waitedMs)) / 1000;
}

function possiblePairs<T extends Waiting>(pool: readonly T[], mayMeet: (a: string, b: string) => boolean): [T, T][] {
  const sorted = pool.toSorted((a, b) => a.rating - b.rating || b.waitedMs - a.waitedMs);
  return sorted.flatMap((lower, index) => {
    const pairs: [T, T][] = [];
    for (let at = index + 1; at < sorted.length && pairs.length < RIVALS_WEIGHED; at++) {
      const higher = sorted[at];
      const gap = higher.rating - lower.rating;
      if (gap > rangeAfter(lower.waitedMs)) break;
      const willing = gap <= rangeAfter(higher.waitedMs) && lower.player !== higher.player;
      if (willing && mayMeet(lower.player, higher.player)) pairs.push([lower, higher]);
    }
    return pairs;
  });
}

/** The nearest ratings meet first, and among equals those who have waited longest. No player is in two pairs. */
export function pair<T extends Waiting>(seeks: readonly T[], mayMeet: (a: string, b: string) => boolean): [T, T][] {
  const gap = ([lower, higher]: [T, T]): number => higher.rating - lower.rating;
  const wait = ([lower, higher]: [T, T]): number => lower.waitedMs + higher.waitedMs;
  const paired = new Set<string>();
  return [...new Set(seeks.map(({ pool }) => pool))]
    .flatMap((name) =>
      possiblePairs(
        seeks.filter(({ pool }) => pool === name),
        mayMeet,
      ),
    )
    .sort((a, b) => gap(a) - gap(b) || wait(b) - wait(a))
    .filter((both) => {
      if (both.some(({ player }) => paired.has(player))) return false;
      for (const { player } of both) paired.add(player);
      return true;
    });
}

export function nearestLevel(rating: number): Level {
  const distance = (level: Level): number => Math.abs(LEVEL_ELO[level] - rating);
  return LEVELS.reduce((best, level) => (distance(level) < distance(best) ? level : best));
}
