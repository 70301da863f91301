import type { Change } from "../../review/change.ts";
import type { Effect } from "../../review/effect.ts";
import type { ExpansionReview } from "../../review/expansion.ts";

function effectsOf({ before, after, mover, laid }: Change): Effect[] {
  const held = before.inventory(mover).map(({ kind }) => kind);
  const won = after
    .inventory(mover)
    .filter(({ kind }) => (kind === "king" || kind === "robber") && !held.includes(kind));
  return laid ? won.map(({ kind, size }) => ({ kind, isMerit: true, count: size, weight: 6 })) : [];
}

export default {
  effectsOf,
  words: {
    en: {
      effect: {
        king: "wins the king, with a city of {{count}} tiles",
        robber: "wins the robber, with a road of {{count}} tiles",
      },
    },
    de: {
      effect: {
        king: "holt den König, mit einer Stadt aus {{count}} Plättchen",
        robber: "holt den Räuber, mit einer Straße aus {{count}} Plättchen",
      },
    },
  },
} satisfies ExpansionReview;
