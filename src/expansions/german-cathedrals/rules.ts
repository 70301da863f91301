// German Cathedrals: the whole of its scoring.
//
//   a tile of a road to a cathedral    highwayman   archbishop
//   finished                               2            1
//   finished, with an inn                  3            2
//   unfinished at the end                  1            1
//   unfinished at the end, with an inn     0            0
import { openSquaresOf } from "../../engine/describe.ts";
import { type IdArray, type SegmentId, segmentAt, tileOf } from "../../engine/ids.ts";
import type { ExpansionRules, SegmentType } from "../../engine/parts.ts";
import type { Position } from "../../engine/position.ts";
import { roadLength, roadRate } from "../../engine/segments.ts";
import { ROAD } from "../../engine/shapes.ts";
import { faceOf, placesOf } from "../../engine/spelling.ts";
import type { Mark } from "../../engine/tally.ts";
import tiles from "./tiles.json" with { type: "json" };

declare module "../../engine/vocabulary.ts" {
  interface Vocabulary {
    "german-cathedrals": { feature: "cathedral"; building: "cathedral"; reason: "cathedral" };
  }
}

const roads: IdArray<SegmentId> = new Int16Array(4);

/** Writes the root of each of a cathedral's roads, and gives their number. A loop is one road. */
export function cathedralRoads({ features }: Position, cathedral: SegmentId, roots: IdArray<SegmentId>): number {
  const tile = tileOf(cathedral);
  let count = 0;
  for (let segment = segmentAt(tile, 0), end = features.endOfTile(tile); segment < end; segment++) {
    if (features.kindOf(segment) !== ROAD) continue;
    let at = 0;
    while (at < count && roots[at] !== features.root[segment]) at++;
    if (at === count) roots[count++] = features.root[segment];
  }
  return count;
}

/** Each road segment on a cathedral's tile counts as a tile, so a road that comes back to it counts it again. */
function returnsToCathedral({ features, shapes }: Position, road: SegmentId, ends: Mark): number {
  if (features.count(ends, road) < 2) return 0;
  const root = features.root[road];
  let returns = 0;
  let segment = road;
  do {
    if (ends.countIn(shapes.segmentMarks[features.entryOf(segment)]) > 0) {
      let earlier = segmentAt(tileOf(segment), 0);
      while (features.root[earlier] !== root) earlier++;
      if (earlier < segment) returns++;
    }
    segment = features.next[segment];
  } while (segment !== road);
  return returns;
}

const CATHEDRAL: SegmentType = {
  name: "cathedral",
  rank: 5,

  isFinished({ features }, cathedral) {
    const tile = tileOf(cathedral);
    for (let segment = segmentAt(tile, 0), end = features.endOfTile(tile); segment < end; segment++) {
      if (!features.isClosed(segment) && features.kindOf(segment) === ROAD) return false;
    }
    return true;
  },

  /** The archbishop scores each road as if it had no cathedral, whoever holds it. */
  addWorth(position, cathedral, sum) {
    for (let at = 0, count = cathedralRoads(position, cathedral, roads); at < count; at++) {
      const rate = roadRate(position, roads[at], sum) - Number(position.features.isClosed(roads[at]));
      sum.notBecause("cathedral");
      sum.add("tiles", roadLength(position, roads[at]), rate);
    }
  },

  describe(position, cathedral) {
    const roots = [...roads.subarray(0, cathedralRoads(position, cathedral, roads))];
    const described = roots.map((root) => ({
      places: placesOf(position, root),
      finished: position.features.isClosed(root),
    }));
    return {
      cathedral: faceOf(position, tileOf(cathedral))[0].id,
      roads: described,
      counted: described.flatMap((road) => road.places),
      openSquares: openSquaresOf(position, roots),
    };
  },
};

const germanCathedrals: ExpansionRules<void> = {
  id: "german-cathedrals",
  pileRank: 4,
  tiles,
  segments: [CATHEDRAL],
  install(ruleSet) {
    const ends = ruleSet.addMark((segment, tile) =>
      Number(segment.kind === "road" && tile.set === "german-cathedrals"),
    );
    // A finished road scores one more a tile if it ends at a cathedral, at one end or at both.
    ruleSet.hooks.roadRate.push(({ features }, road, rate, sum) => {
      if (features.count(ends, road) === 0 || !features.isClosed(road)) return rate;
      sum.because("cathedral");
      return rate + 1;
    });
    ruleSet.hooks.extraRoadTiles.push((position, road) => returnsToCathedral(position, road, ends));
  },
};

export default germanCathedrals;
