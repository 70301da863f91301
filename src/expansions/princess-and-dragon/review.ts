import type { Change } from "../../review/change.ts";
import type { Effect } from "../../review/effect.ts";
import type { ExpansionReview } from "../../review/expansion.ts";
import { tileKind } from "../../rules/tiles.ts";

/** Her point comes only to a meeple that is still there as its owner's next turn begins. */
function effectsOf({ after, mover, moves, drawsLeft }: Change): Effect[] {
  const move = moves.find(({ kind }) => kind === "fairy");
  if (!move || !("spot" in move)) return [];
  const feature = after.featureAt(move);
  const stays = after.figures.some(({ x, y, spot }) => x === move.x && y === move.y && spot === move.spot);
  const mayFly = after.phase === "dragon" || [...after.pile.keys()].some((tile) => tileKind(tile).symbol === "dragon");
  const facts = { kind: "fairy", isMerit: true, feature, owners: [mover] };
  if (!stays || feature?.finished || drawsLeft <= after.players)
    return feature ? [{ ...facts, variant: "bonus", weight: 3 }] : [];
  return [{ ...facts, variant: feature ? (mayFly ? "safety" : undefined) : "bare", weight: 2 }];
}

export default {
  effectsOf,
  words: {
    en: {
      decision: { dragon: "Dragon" },
      effect: {
        fairy: "brings the fairy to {{feature}}, for a point a turn",
        fairy_safety: "brings the fairy to {{feature}}, for a point a turn and safety from the dragon",
        fairy_bonus: "brings the fairy to {{feature}}, for 3 more when it is scored",
        fairy_bare: "moves the fairy, for a point a turn",
      },
    },
    de: {
      decision: { dragon: "Drache" },
      effect: {
        fairy: "stellt die Fee auf {{feature}}, für einen Punkt pro Zug",
        fairy_safety: "stellt die Fee auf {{feature}}, für einen Punkt pro Zug und Schutz vor dem Drachen",
        fairy_bonus: "stellt die Fee auf {{feature}}, für 3 Punkte mehr bei der Wertung",
        fairy_bare: "versetzt die Fee, für einen Punkt pro Zug",
      },
    },
  },
} satisfies ExpansionReview;
