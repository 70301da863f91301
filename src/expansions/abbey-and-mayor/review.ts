import type { Change } from "../../review/change.ts";
import type { Effect } from "../../review/effect.ts";
import type { ExpansionReview } from "../../review/expansion.ts";
import { BARN_POINTS_A_CITY } from "./barn.ts";

function effectsOf({ before, after, mover, moves: [first, ...rest] }: Change): Effect[] {
  // In the last round, an abbey that is kept is lost.
  if (first.kind === "keep")
    return before.turnKind === "last" ? [] : [{ kind: "keepsAbbey", isMerit: true, weight: 1 }];
  const barn = after.figures.find(({ figure, player }) => figure === "barn" && player === mover);
  const feature = barn && rest.some(({ kind }) => kind === "barn") ? after.featureAt(barn) : undefined;
  const count = BARN_POINTS_A_CITY * (feature?.terms[0].count ?? 0);
  return feature ? [{ kind: "barn", isMerit: true, feature, count, weight: count + 2 }] : [];
}

export default {
  effectsOf,
  companions: ["barn"],
  isSettled: ({ figures }) => figures.some(({ figure }) => figure === "barn"),
  mayFillAnySquare: (game) =>
    game.phase !== "over" &&
    game.scores.some((_, player) => game.inventory(player).some(({ kind, count }) => kind === "abbey" && count > 0)),
  words: {
    en: {
      decision: { abbey: "Abbey", wagon: "Wagon" },
      effect: { keepsAbbey: "keeps the abbey for later", barn: "builds the barn, worth {{count}} so far" },
    },
    de: {
      decision: { abbey: "Abtei", wagon: "Wagen" },
      effect: {
        keepsAbbey: "spart die Abtei für später auf",
        barn: "baut den Gutshof (bisheriger Wert\u00a0{{count}})",
      },
    },
  },
} satisfies ExpansionReview;
