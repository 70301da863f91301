import type { Change } from "../../review/change.ts";
import type { Effect } from "../../review/effect.ts";
import type { ExpansionReview } from "../../review/expansion.ts";
import type { Feature } from "../../rules/types.ts";

function effectsOf({ after, mover, moves, events, laid }: Change): Effect[] {
  const taken = events.map((event) => (event.kind === "notice" && event.cause === "goods" ? (event.count ?? 0) : 0));
  const count = laid ? taken.reduce((sum, goods) => sum + goods, 0) : 0;
  const placed = moves.flatMap((move): Effect[] => {
    if (move.kind !== "builder" && move.kind !== "pig") return [];
    const feature = after.featureAt(move);
    const stays = feature?.figures.some(({ figure, player }) => figure === move.kind && player === mover);
    const pays = move.kind === "pig" ? feature?.holders.includes(mover) : after.tilesLeft > after.players;
    const owners = feature?.holders.includes(mover) ? [mover] : [];
    return stays && pays ? [{ kind: move.kind, isMerit: true, feature, owners, weight: 3 }] : [];
  });
  return count > 0 ? [{ kind: "goods", isMerit: true, count, weight: 2 * count }, ...placed] : placed;
}

/** A sole holder's pig is in the field's points already. */
function bonusOf({ holders, figures, terms }: Feature, player: number): number {
  const hasPig = figures.some((figure) => figure.figure === "pig" && figure.player === player);
  return hasPig && holders.length > 1 ? terms[0].count : 0;
}

export default {
  effectsOf,
  bonusOf,
  companions: ["builder", "pig"],
  words: {
    en: {
      effect: {
        goods_one: "takes one of the goods",
        goods_other: "takes {{count}} goods",
        builder: "puts the builder on {{feature}}, so that adding to it earns an extra turn",
        pig: "puts the pig on {{feature}}, for one more a city",
      },
    },
    de: {
      effect: {
        goods_one: "bringt eine Ware ein",
        goods_other: "bringt {{count}} Waren ein",
        builder: "stellt den Baumeister auf {{feature}}, sodass Anbauen einen Extrazug bringt",
        pig: "stellt das Schwein auf {{feature}}, für einen Punkt mehr pro Stadt",
      },
    },
  },
} satisfies ExpansionReview;
