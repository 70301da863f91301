// German Cathedrals: the whole of its scoring.
//
//   a tile of a road to a cathedral    highwayman   archbishop
//   finished                               2            1
//   finished, with an inn                  3            2
//   unfinished at the end                  1            1
//   unfinished at the end, with an inn     0            0
import type { Features } from "../features.ts";
import { ROAD, SEGMENT_TALLY } from "../shapes.ts";
import { cathedralEndsIn, openEdgesIn } from "../tally.ts";
import { roadRateWithInns } from "./inns-and-cathedrals.ts";

const roads = new Int16Array(4);

/** A finished road scores one more a tile if it ends at a cathedral, at one end or at both. */
export function roadRateWithCathedrals(rate: number, tally: number): number {
  return cathedralEndsIn(tally) > 0 && openEdgesIn(tally) === 0 ? rate + 1 : rate;
}

/** A road's tiles. One that leaves a cathedral and comes back to it counts that tile twice. */
export function roadLength(features: Features, road: number): number {
  const tiles = features.tileCount(road);
  if (cathedralEndsIn(features.tallyOf(road)) < 2) return tiles;
  const oneEnd = nextCathedralEnd(features, road);
  const otherEnd = nextCathedralEnd(features, oneEnd);
  return oneEnd >> 4 === otherEnd >> 4 ? tiles + 1 : tiles;
}

function nextCathedralEnd(features: Features, after: number): number {
  let segment = features.next[after];
  while (cathedralEndsIn(SEGMENT_TALLY[features.entryOf(segment)]) === 0) segment = features.next[segment];
  return segment;
}

/** Writes the root of each of a cathedral's roads, and gives their number. A loop is one road. */
export function cathedralRoads(features: Features, cathedral: number, roots: Int16Array): number {
  let count = 0;
  for (let segment = cathedral & ~15, end = features.endOfTile(cathedral >> 4); segment < end; segment++) {
    if (features.kindOf(segment) !== ROAD) continue;
    let at = 0;
    while (at < count && roots[at] !== features.root[segment]) at++;
    if (at === count) roots[count++] = features.root[segment];
  }
  return count;
}

/** A cathedral is finished when all its roads are. */
export function isCathedralFinished(features: Features, cathedral: number): boolean {
  for (let segment = cathedral & ~15, end = features.endOfTile(cathedral >> 4); segment < end; segment++) {
    if (!features.isClosed(segment) && features.kindOf(segment) === ROAD) return false;
  }
  return true;
}

/** The archbishop scores each road as if it had no cathedral, whoever holds it. */
export function archbishopRate(tally: number): number {
  return roadRateWithInns(1, tally);
}

export function archbishopPoints(features: Features, cathedral: number): number {
  let points = 0;
  for (let at = cathedralRoads(features, cathedral, roads) - 1; at >= 0; at--) {
    points += roadLength(features, roads[at]) * archbishopRate(features.tally[roads[at]]);
  }
  return points;
}
