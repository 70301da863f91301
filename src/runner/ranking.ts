import type { Forfeit, GameRecord, House } from "../record/record.ts";

export interface Standing {
  player: number;
  /** From 1. Tied players share one. */
  rank: number;
  score: number;
  forfeited: boolean;
}

const STARTER = 0;

/** Best first. Whoever left ranks below all who stayed, and below those who left later. */
export function rankPlayers(
  scores: readonly number[],
  forfeits: readonly Forfeit[] = [],
  ties: House["ties"] = "shared",
): Standing[] {
  // The sort is stable, so of two who left at the same move the list says who was first.
  const leavers = forfeits.toSorted((one, other) => one.at - other.at).map(({ player }) => player);
  const stayedUntil = (player: number): number => (leavers.includes(player) ? leavers.indexOf(player) : leavers.length);
  const losesTies = (player: number): number => Number(ties === "starter-loses" && player === STARTER);
  const isAhead = (one: number, other: number): boolean =>
    (stayedUntil(one) - stayedUntil(other) || scores[one] - scores[other] || losesTies(other) - losesTies(one)) > 0;
  const standings = scores.map((score, player) => ({
    player,
    rank: 1 + scores.filter((_, other) => isAhead(other, player)).length,
    score,
    forfeited: leavers.includes(player),
  }));
  return standings.sort((one, other) => one.rank - other.rank);
}

/** By the record's own forfeits and rule for ties. */
export function rankRecord(record: Pick<GameRecord, "forfeits" | "house">, scores: readonly number[]): Standing[] {
  return rankPlayers(scores, record.forfeits, record.house?.ties);
}
