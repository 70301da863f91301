import type { Game } from "../rules/game.ts";

export const TOTAL_KINDS = ["road", "city", "monastery", "garden", "cathedral", "field", "fairy"] as const;
export type TotalKind = (typeof TOTAL_KINDS)[number];

type Totals = Record<TotalKind, number>;

/** Each player's points so far, by what earned them. */
export function totalsByKind(game: Game): Totals[] {
  const totals = game.scores.map(() => Object.fromEntries(TOTAL_KINDS.map((kind) => [kind, 0])) as Totals);
  for (const event of game.history.flatMap((played) => played.events)) {
    if (event.kind !== "scoring") continue;
    for (const player of event.players)
      totals[player]["feature" in event ? event.feature.kind : "fairy"] += event.points;
  }
  return totals;
}
