// The Abbot: gardens, which score like monasteries, where he may stand, and his recall.
import { type FigureId, figureOf, lowestBit } from "../../engine/ids.ts";
import type { ExpansionRules } from "../../engine/parts.ts";
import type { Position } from "../../engine/position.ts";
import type { FigureKindInGame } from "../../engine/rule-set.ts";
import { LIKE_A_MONASTERY } from "../../engine/segments.ts";
import { FIGURE_PHASE } from "../../engine/steps.ts";
import { isFinished, pointsOf } from "../../engine/sum.ts";
import type { Segment, TileKind } from "../../engine/tiles.ts";
import type { RefusalCode } from "../../engine/types.ts";

const REFUSALS = {
  "abbot-only": "Only the abbot may go on a garden.",
  "not-for-abbot": "The abbot goes only on a monastery or a garden.",
  "abbot-not-placed": "The player's abbot is not on the table.",
};

declare module "../../engine/vocabulary.ts" {
  interface Vocabulary {
    abbot: {
      figure: "abbot";
      feature: "garden";
      building: "garden";
      bareMove: "recall";
      featureScoring: "recall";
      refusal: keyof typeof REFUSALS;
    };
  }
}

const GARDEN: Segment = { kind: "garden", edges: [], spot: "garden" };

/** The copies that show a garden are a kind of their own. */
function withGardens(tile: TileKind): TileKind[] {
  const { id, count, gardens, segments } = tile;
  if (!gardens) return [tile];
  return [
    { ...tile, count: count - gardens },
    { ...tile, id: `${id}g`, count: gardens, segments: [...segments, GARDEN] },
  ];
}

const abbot: ExpansionRules<{ abbots: FigureKindInGame }> = {
  id: "abbot",
  varyTile: withGardens,
  segments: [{ name: "garden", rank: 4, notForMeeples: "abbot-only", ...LIKE_A_MONASTERY }],
  figures: ["abbot"],
  moves: { abbot: "spot", recall: "bare" },
  refusals: REFUSALS,
  install(ruleSet) {
    const abbots = ruleSet.addFigure({
      name: "abbot",
      count: 1,
      follower: {
        goesOn: ({ name }) => name === "monastery" || name === "garden",
        misplaced: "not-for-abbot",
        votes: () => 1,
      },
    });
    const abbotOf = ({ turnPlayer }: Position): FigureId => figureOf(turnPlayer, lowestBit(abbots.bits));

    function refuseRecall(position: Position): RefusalCode | undefined {
      const segment = position.figures.segmentOf[abbotOf(position)];
      if (segment < 0) return "abbot-not-placed";
      return isFinished(position, segment) ? "feature-finished" : undefined;
    }

    const recall: number = ruleSet.addMove({
      name: "recall",
      phase: FIGURE_PHASE,
      judge: (position) => refuseRecall(position) ?? recall,
      spell: () => ({}),
      // He scores his place as it stands. That is no scoring of the feature, so nothing else adds to it.
      play(position) {
        const segment = position.figures.segmentOf[abbotOf(position)];
        position.reporter?.featureScored("recall", segment, 1 << position.turnPlayer);
        position.addPoints(position.turnPlayer, pointsOf(position, segment));
        position.sendHome(abbotOf(position));
      },
    });
    ruleSet.hooks.listActions.push((position, moves, count) => {
      if (refuseRecall(position)) return count;
      moves[count] = recall;
      return count + 1;
    });
    return { abbots };
  },
};

export default abbot;
