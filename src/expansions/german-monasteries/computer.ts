// A prior's lines will still grow.
import type { ExpansionSense } from "../../ai/senses.ts";
import germanMonasteries, { PRIORY } from "./rules.ts";

/** The tiles that his lines gain, by the root of those left, since a board grows outwards. */
const GROWTH = 0.8;

export const germanMonasteriesSense: ExpansionSense = {
  id: germanMonasteries.id,
  attach({ ruleSet, features, pile }) {
    const priory = ruleSet.segmentTypes.indexOf(PRIORY);
    if (priory < 0) return undefined;
    return { holding: (_, root) => (features.kindOf(root) === priory ? GROWTH * Math.sqrt(pile.toCome) : 0) };
  },
};
