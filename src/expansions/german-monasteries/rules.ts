// German Monasteries: a follower may go on one as its prior, who stays to the end and scores its row and column.
import { squareBeside } from "../../engine/board.ts";
import { indexOnTile, NOWHERE, type SegmentId, segmentAt, type TileId, tileOf } from "../../engine/ids.ts";
import type { ExpansionRules, SegmentType } from "../../engine/parts.ts";
import type { Position } from "../../engine/position.ts";
import { LIKE_A_MONASTERY, never } from "../../engine/segments.ts";
import type { Segment, TileKind } from "../../engine/tiles.ts";
import tiles from "./tiles.json" with { type: "json" };

declare module "../../engine/vocabulary.ts" {
  interface Vocabulary {
    "german-monasteries": { feature: "priory"; building: "priory"; unit: "in-line" };
  }
  interface Marks {
    priory?: boolean;
  }
}

const PRIORY_SEGMENT: Segment = { kind: "priory", edges: [], spot: "priory" };

/** The last tile of the unbroken line that runs from a tile towards a side. */
function endOfLine({ board }: Position, start: TileId, side: number): TileId {
  let tile = start;
  while (board.tileBeside(tile, side) >= 0) tile = board.tileBeside(tile, side);
  return tile;
}

export const PRIORY: SegmentType = {
  name: "priory",
  rank: 4,
  isFinished: never,
  looksFinished: LIKE_A_MONASTERY.isFinished,
  addWorth(position, priory, sum) {
    const tile = tileOf(priory);
    let inLine = 0;
    for (let side = 0; side < 4; side++) inLine += position.board.stepsBetween(tile, endOfLine(position, tile, side));
    sum.add("tiles", 1, 1);
    sum.add("in-line", inLine, 1);
  },
  describe: (position, priory) => ({
    openSquares: [0, 1, 2, 3].map((side) =>
      squareBeside(position.board.squareOfTile(endOfLine(position, tileOf(priory), side)), side),
    ),
  }),
};

/** The prior has a segment of his own, beside the monk's. */
function withPriory(tile: TileKind): TileKind[] {
  return [
    tile.segments.some(({ priory }) => priory) ? { ...tile, segments: [...tile.segments, PRIORY_SEGMENT] } : tile,
  ];
}

const germanMonasteries: ExpansionRules<void> = {
  id: "german-monasteries",
  tiles,
  varyTile: withPriory,
  segments: [PRIORY],
  install(ruleSet) {
    const monks = Int8Array.from(ruleSet.tiles, ({ segments }) => segments.findIndex(({ priory }) => priory));
    const priors = Int8Array.from(ruleSet.tiles, ({ segments }) => segments.indexOf(PRIORY_SEGMENT));

    function otherSpot({ board }: Position, segment: SegmentId): SegmentId {
      const kind = board.kindOf(tileOf(segment));
      if (indexOnTile(segment) === monks[kind]) return segmentAt(tileOf(segment), priors[kind]);
      return indexOnTile(segment) === priors[kind] ? segmentAt(tileOf(segment), monks[kind]) : NOWHERE;
    }

    // A monk or a prior makes both spots taken.
    ruleSet.hooks.refuseSegment.push((position, segment) => {
      const other = otherSpot(position, segment);
      return other !== NOWHERE && position.features.isOccupied(other) ? "feature-occupied" : undefined;
    });
  },
};

export default germanMonasteries;
