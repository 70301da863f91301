// The base game's features: when each is finished, and what it pays as it stands.
import { type IdArray, type SegmentId, tileOf } from "./ids.ts";
import type { SegmentType } from "./parts.ts";
import type { Position } from "./position.ts";
import type { Feature } from "./reports.ts";
import { placeOf, segmentsOf } from "./spelling.ts";
import type { Sum } from "./sum.ts";
import { MOST_SEGMENTS } from "./tally.ts";

export const POINTS_A_CITY = 3;
export const FIRST_EDITION_POINTS_A_CITY = 4;

const cities: IdArray<SegmentId> = new Int16Array(MOST_SEGMENTS);

function isClosed({ features }: Position, segment: SegmentId): boolean {
  return features.isClosed(segment);
}

export function never(): boolean {
  return false;
}

export function roadLength(position: Position, road: SegmentId): number {
  const { extraRoadTiles } = position.hooks;
  let tiles = position.features.tileCount(road);
  for (let at = 0; at < extraRoadTiles.length; at++) tiles += extraRoadTiles[at](position, road);
  return tiles;
}

export function roadRate(position: Position, road: SegmentId, sum: Sum): number {
  const rate = sum.rate(1, position.hooks.roadRate, position, road);
  if (!position.features.isClosed(road)) sum.because("unfinished");
  return rate;
}

function addCity(position: Position, city: SegmentId, sum: Sum): void {
  const { features, ruleSet } = position;
  const finished = features.isClosed(city);
  const tiles = features.tileCount(city);
  const isSmall = finished && tiles === 2 && ruleSet.rules.twoTileCity === 2;
  const rate = isSmall ? 1 : sum.rate(finished ? 2 : 1, position.hooks.cityRate, position, city);
  if (isSmall) sum.because("two-tile-city");
  if (!finished) sum.because("unfinished");
  sum.add("tiles", tiles, rate);
  const pennants = features.count(ruleSet.pennants, city);
  if (pennants > 0) sum.add("pennants", pennants, rate);
}

export function countFinishedCities({ features }: Position, field: SegmentId): number {
  let finished = 0;
  for (let at = features.citiesBeside(field, cities) - 1; at >= 0; at--) if (features.isClosed(cities[at])) finished++;
  return finished;
}

/** The roots of the finished cities that a field touches. */
export function finishedCitiesBeside({ features }: Position, field: SegmentId): SegmentId[] {
  return [...cities.subarray(0, features.citiesBeside(field, cities))].filter((city) => features.isClosed(city));
}

/** What each finished city pays `sum.player` through a field. */
export function fieldRate(position: Position, field: SegmentId, sum: Sum): number {
  const isFirstEdition = position.ruleSet.rules.fieldScoring === "first-edition";
  const rate = sum.rate(
    isFirstEdition ? FIRST_EDITION_POINTS_A_CITY : POINTS_A_CITY,
    position.hooks.fieldRate,
    position,
    field,
  );
  if (isFirstEdition) sum.because("first-edition");
  return rate;
}

function describeField(position: Position, field: SegmentId): Partial<Feature> {
  const counted = finishedCitiesBeside(position, field).map((city) => segmentsOf(position, city));
  return {
    counted: counted
      .sort(([one], [other]) => one - other)
      .flat()
      .map((segment) => placeOf(position, segment)),
  };
}

/** The rules of a building that is finished once it is surrounded. */
export const LIKE_A_MONASTERY: Omit<SegmentType, "name" | "rank"> = {
  isFinished: ({ board }, segment) => board.neighbourCount(tileOf(segment)) === 8,
  addWorth({ board }, segment, sum) {
    const neighbours = board.neighbourCount(tileOf(segment));
    if (neighbours < 8) sum.because("unfinished");
    sum.add("tiles", 1 + neighbours, 1);
  },
  describe({ board }, segment) {
    const tile = tileOf(segment);
    const openSquares = [0, 1, 2, 3, 5, 6, 7, 8]
      .filter((_, index) => board.tileAt(board.cellAround(board.cellOf[tile], index)) < 0)
      .map((ninth) => ({ x: board.xOf(tile) + (ninth % 3) - 1, y: board.yOf(tile) + Math.floor(ninth / 3) - 1 }));
    return { openSquares };
  },
};

/** By the numbers in shapes.ts. The fourth keeps a place for an expansion's own kind of edge. */
export const BASE_SEGMENTS: readonly SegmentType[] = [
  {
    name: "field",
    rank: 9,
    isFinished: never,
    addWorth: (position, field, sum) =>
      sum.add("cities", countFinishedCities(position, field), fieldRate(position, field, sum)),
    describe: describeField,
  },
  { name: "city", rank: 2, isFinished: isClosed, addWorth: addCity },
  {
    name: "road",
    rank: 1,
    isFinished: isClosed,
    addWorth: (position, road, sum) => sum.add("tiles", roadLength(position, road), roadRate(position, road, sum)),
  },
  { name: "road", rank: 0, isFinished: never, notForMeeples: "no-such-spot" },
  { name: "monastery", rank: 3, ...LIKE_A_MONASTERY },
];
