import type { Change } from "../../review/change.ts";
import type { Effect } from "../../review/effect.ts";
import type { ExpansionReview } from "../../review/expansion.ts";
import { FIGURE_KINDS } from "../../rules/types.ts";

/** A capture needs no words here: the engine tells of it as of any figure that leaves the table. */
function effectsOf({ moves }: Change): Effect[] {
  return moves.flatMap((move): Effect[] => {
    if (move.kind === "ransom") return [{ kind: "ransoms", isMerit: true, rivals: [move.player], weight: 1 }];
    const isOnTop = "spot" in move && move.spot === "tower" && FIGURE_KINDS.some((kind) => kind === move.kind);
    return isOnTop ? [{ kind: "closesTower", isMerit: true, weight: 1 }] : [];
  });
}

export default {
  effectsOf,
  completing: ["capture", "exchange"],
  words: {
    en: {
      effect: {
        ransoms: "buys a prisoner back from {{rivals}}",
        closesTower: "closes a tower, with a meeple on top",
      },
    },
    de: {
      effect: {
        ransoms: "kauft einen Gefangenen von {{rivals}} frei",
        closesTower: "schließt einen Turm mit einem Meeple ab",
      },
    },
  },
} satisfies ExpansionReview;
