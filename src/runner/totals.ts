import type { Game } from "../rules/game.ts";
import type { Category } from "../rules/types.ts";

/** One line of a table of results. */
export interface Total {
  category: Category;
  /** By player. Payments can make it negative. */
  points: number[];
}

const BASE_CATEGORIES: readonly Category[] = ["road", "city", "monastery", "field"];

/** The points so far, by what earned them: the base game's kinds first, and only those that somebody has any of. */
export function totalsOf(game: Game): Total[] {
  const scorings = game.history.flatMap(({ events }) => events).filter((event) => event.kind === "scoring");
  const categories = new Set([...BASE_CATEGORIES, ...scorings.map(({ category }) => category)]);
  const totals = new Map([...categories].map((category) => [category, game.scores.map(() => 0)]));
  for (const { category, players, points } of scorings) {
    for (const player of players) (totals.get(category) as number[])[player] += points;
  }
  return [...totals].map(([category, points]) => ({ category, points })).filter(({ points }) => points.some(Boolean));
}
