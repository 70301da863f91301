import { type Change, featureAfter, samePlace, turnsLeft } from "../../review/change.ts";
import type { Effect } from "../../review/effect.ts";
import type { ExpansionReview } from "../../review/expansion.ts";
import { tileKind } from "../../rules/tiles.ts";

/** Her point comes only to a meeple that is still there as its owner's next turn begins. */
function effectsOf(change: Change): Effect[] {
  const { after, mover, moves } = change;
  const move = moves.find(({ kind }) => kind === "fairy");
  if (!move || !("spot" in move)) return [];
  const feature = featureAfter(change, move);
  const stays = after.figures.some((figure) => samePlace(figure, move)) && !feature?.finished;
  const mayFly = after.phase === "dragon" || [...after.pile.keys()].some((tile) => tileKind(tile).symbol === "dragon");
  const facts = { kind: "fairy", isMerit: true, feature, owners: [mover] };
  if (!stays || turnsLeft(change, mover) === 0) return feature ? [{ ...facts, variant: "bonus", weight: 3 }] : [];
  return [{ ...facts, variant: feature ? (mayFly ? "safety" : undefined) : "bare", weight: 2 }];
}

export default {
  effectsOf,
  words: {
    en: {
      effect: {
        fairy: "brings the fairy to {{feature}}, for a point a turn",
        fairy_safety: "brings the fairy to {{feature}}, for a point a turn and safety from the dragon",
        fairy_bonus: "brings the fairy to {{feature}}, for 3 more when it is scored",
        fairy_bare: "moves the fairy, for a point a turn",
      },
    },
    de: {
      effect: {
        fairy: "stellt die Fee auf {{feature}}, für einen Punkt pro Zug",
        fairy_safety: "stellt die Fee auf {{feature}}, für einen Punkt pro Zug und Schutz vor dem Drachen",
        fairy_bonus: "stellt die Fee auf {{feature}}, für 3 Punkte mehr bei der Wertung",
        fairy_bare: "versetzt die Fee, für einen Punkt pro Zug",
      },
    },
  },
} satisfies ExpansionReview;
