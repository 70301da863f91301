// A title is worth more than it pays now, as more is finished, and less, as it may still be lost.
import type { ExpansionSense } from "../../ai/senses.ts";
import kingAndRobber from "./rules.ts";

/** How many cities, and as many roads, a tile finishes on average. */
const FINISHED_A_TILE = 0.13;
/** The size at which a record is e times as hard to beat as the first. */
const HARD_TO_BEAT = 9;

export const kingAndRobberSense: ExpansionSense = {
  id: kingAndRobber.id,
  attach({ ruleSet, slots, pile }) {
    const titles = ruleSet.handleOf(kingAndRobber);
    if (!titles) return undefined;
    return {
      expected(_, player) {
        let points = 0;
        for (const { holder, size, finished } of titles) {
          if (slots[holder] !== player) continue;
          const keeps = Math.exp((-pile.toCome / 25) * Math.exp(-((slots[size] / HARD_TO_BEAT) ** 2)));
          points += keeps * (slots[finished] + pile.toCome * FINISHED_A_TILE) - slots[finished];
        }
        return points;
      },
    };
  },
};
