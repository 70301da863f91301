import type { Forfeit } from "../record/record.ts";

export interface Standing {
  player: number;
  /** From 1. Tied players share one. */
  rank: number;
  score: number;
  forfeited: boolean;
}

/** Best first. Whoever left ranks below all who stayed, and below those who left later. */
export function rankPlayers(scores: readonly number[], forfeits: readonly Forfeit[] = []): Standing[] {
  const stayedUntil = (player: number): number =>
    forfeits.find((forfeit) => forfeit.player === player)?.at ?? Number.MAX_SAFE_INTEGER;
  const isAhead = (one: number, other: number): boolean =>
    (stayedUntil(one) - stayedUntil(other) || scores[one] - scores[other]) > 0;
  const standings = scores.map((score, player) => ({
    player,
    rank: 1 + scores.filter((_, other) => isAhead(other, player)).length,
    score,
    forfeited: forfeits.some((forfeit) => forfeit.player === player),
  }));
  return standings.sort((one, other) => one.rank - other.rank);
}
