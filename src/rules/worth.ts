// Whether a feature is finished, and what it pays as it stands. Each takes any segment of the feature.
import type { Board } from "./board.ts";
import {
  archbishopPoints,
  isCathedralFinished,
  roadLength,
  roadRateWithCathedrals,
} from "./expansions/german-cathedrals.ts";
import { cityRateWithCathedrals, roadRateWithInns } from "./expansions/inns-and-cathedrals.ts";
import type { Features } from "./features.ts";
import { CATHEDRAL, CITY, FIELD, ROAD } from "./shapes.ts";
import { openEdgesIn, pennantsIn } from "./tally.ts";

export const POINTS_A_CITY = 3;
/** More than any board has. */
export const MAX_CITIES = 160;

const cities = new Int16Array(MAX_CITIES);

export function roadRate(tally: number): number {
  return roadRateWithCathedrals(roadRateWithInns(1, tally), tally);
}

/** For a tile and for a pennant alike. */
export function cityRate(tally: number): number {
  return cityRateWithCathedrals(openEdgesIn(tally) === 0 ? 2 : 1, tally);
}

function finishedCitiesBeside(features: Features, field: number): number {
  let finished = 0;
  for (let at = features.citiesBeside(field, cities) - 1; at >= 0; at--) if (features.isClosed(cities[at])) finished++;
  return finished;
}

export function isFinished(features: Features, board: Board, segment: number): boolean {
  const kind = features.kindOf(segment);
  if (kind === FIELD) return false;
  if (kind === ROAD || kind === CITY) return features.isClosed(segment);
  if (kind === CATHEDRAL) return isCathedralFinished(features, segment);
  return board.neighbourCount(segment >> 4) === 8;
}

export function pointsOf(features: Features, board: Board, segment: number): number {
  const kind = features.kindOf(segment);
  const tally = features.tallyOf(segment);
  if (kind === FIELD) return finishedCitiesBeside(features, segment) * POINTS_A_CITY;
  if (kind === ROAD) return roadLength(features, segment) * roadRate(tally);
  if (kind === CITY) return (features.tileCount(segment) + pennantsIn(tally)) * cityRate(tally);
  if (kind === CATHEDRAL) return archbishopPoints(features, segment);
  return 1 + board.neighbourCount(segment >> 4);
}
