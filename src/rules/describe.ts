// A feature as data, with each term of its sum. The rates are the ones that the scoring itself uses.
import { cellAround, cellBeside, squareBeside } from "./board.ts";
import { archbishopRate, cathedralRoads, roadLength } from "./expansions/german-cathedrals.ts";
import { NOBODY } from "./figures.ts";
import type { Position } from "./position.ts";
import { CATHEDRAL, CITY, FIELD, ROAD, SEGMENT_KINDS, SIDE_KIND, SIDE_SEGMENTS } from "./shapes.ts";
import { placedFigure, placeOf, squareOfTile } from "./spelling.ts";
import { cathedralEndsIn, cityCathedralsIn, innsIn, openEdgesIn, pennantsIn } from "./tally.ts";
import { TILE_KINDS } from "./tiles.ts";
import type { Feature, FeatureKind, Place, RateReason, Square, Term } from "./types.ts";
import { cityRate, isFinished, MAX_CITIES, POINTS_A_CITY, pointsOf, roadRate } from "./worth.ts";

type Particulars = Pick<Feature, "terms" | "openSquares"> & Partial<Feature>;

export function playersIn(bits: number): number[] {
  return [0, 1, 2, 3, 4, 5].filter((player) => bits & (1 << player));
}

function segmentsOf({ features }: Position, start: number): number[] {
  const segments = [start];
  for (let segment = features.next[start]; segment !== start; segment = features.next[segment]) segments.push(segment);
  return segments.sort((one, other) => one - other);
}

function placesOf(position: Position, start: number): Place[] {
  return segmentsOf(position, start).map((segment) => placeOf(position, segment));
}

function reachesSide(shape: number, side: number, index: number): boolean {
  const packed = SIDE_SEGMENTS[shape * 4 + side];
  if ((packed & 15) === index) return true;
  return SIDE_KIND[shape * 4 + side] >= ROAD && (((packed >> 4) & 15) === index || packed >> 8 === index);
}

function openSquaresOf(position: Position, starts: readonly number[]): Square[] {
  const { board } = position;
  const byCell = new Map<number, Square>();
  for (const segment of starts.flatMap((start) => segmentsOf(position, start))) {
    const tile = segment >> 4;
    for (let side = 0; side < 4; side++) {
      const cell = cellBeside(board.cellOf[tile], side);
      if (board.tileAt(cell) >= 0 || !reachesSide(board.shapeOf[tile], side, segment & 15)) continue;
      byCell.set(cell, squareBeside(squareOfTile(position, tile), side));
    }
  }
  return [...byCell.values()];
}

function reasonsThatHold(reasons: Partial<Record<RateReason, boolean>>): RateReason[] {
  return (Object.keys(reasons) as RateReason[]).filter((reason) => reasons[reason]);
}

function describeRoad(position: Position, road: number): Particulars {
  const tally = position.features.tallyOf(road);
  const unfinished = openEdgesIn(tally) > 0;
  const cathedral = cathedralEndsIn(tally) > 0 && !unfinished;
  const reasons = reasonsThatHold({ inn: innsIn(tally) > 0, cathedral, unfinished });
  return {
    terms: [{ unit: "tiles", count: roadLength(position.features, road), rate: roadRate(tally), reasons }],
    openSquares: openSquaresOf(position, [road]),
  };
}

function describeCity(position: Position, city: number): Particulars {
  const tally = position.features.tallyOf(city);
  const rate = cityRate(tally);
  const reasons = reasonsThatHold({
    "city-cathedral": cityCathedralsIn(tally) > 0,
    unfinished: openEdgesIn(tally) > 0,
  });
  const terms: Term[] = [{ unit: "tiles", count: position.features.tileCount(city), rate, reasons }];
  if (pennantsIn(tally) > 0) terms.push({ unit: "pennants", count: pennantsIn(tally), rate, reasons });
  return { terms, openSquares: openSquaresOf(position, [city]) };
}

function describeField(position: Position, field: number): Particulars {
  const { features } = position;
  const roots = new Int16Array(MAX_CITIES);
  const cities = [...roots.subarray(0, features.citiesBeside(field, roots))].filter((city) => features.isClosed(city));
  const counted = cities.map((city) => segmentsOf(position, city)).sort(([one], [other]) => one - other);
  return {
    terms: [{ unit: "cities", count: cities.length, rate: POINTS_A_CITY, reasons: [] }],
    openSquares: openSquaresOf(position, [field]),
    counted: counted.flat().map((segment) => placeOf(position, segment)),
  };
}

function describeCathedral(position: Position, cathedral: number): Particulars {
  const { board, features } = position;
  const buffer = new Int16Array(4);
  const roots = [...buffer.subarray(0, cathedralRoads(features, cathedral, buffer))];
  const roads = roots.map((root) => ({ places: placesOf(position, root), finished: features.isClosed(root) }));
  const terms = roots.map((root): Term => {
    const tally = features.tally[root];
    const reasons = reasonsThatHold({ inn: innsIn(tally) > 0, unfinished: openEdgesIn(tally) > 0 });
    return { unit: "tiles", count: roadLength(features, root), rate: archbishopRate(tally), reasons };
  });
  return {
    cathedral: TILE_KINDS[board.shapeOf[cathedral >> 4] >> 2].id,
    terms,
    roads,
    counted: roads.flatMap((road) => road.places),
    openSquares: openSquaresOf(position, roots),
  };
}

function describeCloister(position: Position, cloister: number): Particulars {
  const { board } = position;
  const { x, y } = squareOfTile(position, cloister >> 4);
  const openSquares = [0, 1, 2, 3, 5, 6, 7, 8]
    .filter((_, index) => board.tileAt(cellAround(board.cellOf[cloister >> 4], index)) < 0)
    .map((ninth) => ({ x: x + (ninth % 3) - 1, y: y + Math.floor(ninth / 3) - 1 }));
  const reasons = reasonsThatHold({ unfinished: openSquares.length > 0 });
  return { terms: [{ unit: "tiles", count: 9 - openSquares.length, rate: 1, reasons }], openSquares };
}

const DESCRIBERS: Readonly<Record<number, typeof describeRoad>> = {
  [ROAD]: describeRoad,
  [CITY]: describeCity,
  [FIELD]: describeField,
  [CATHEDRAL]: describeCathedral,
};

export function describeFeature(position: Position, segment: number): Feature {
  const { board, features, figures } = position;
  const kind = features.kindOf(segment);
  const occupants = segmentsOf(position, segment).map((member) => figures.occupant[member]);
  return {
    kind: SEGMENT_KINDS[kind] as FeatureKind,
    places: placesOf(position, segment),
    finished: isFinished(features, board, segment),
    figures: occupants.filter((figure) => figure !== NOBODY).map((figure) => placedFigure(position, figure)),
    holders: playersIn(figures.holders(segment)),
    points: pointsOf(features, board, segment),
    counted: [],
    ...(DESCRIBERS[kind] ?? describeCloister)(position, segment),
  };
}

/** Every feature on the table, in the order in which they were begun. */
export function describeFeatures(position: Position): Feature[] {
  const { board, features } = position;
  const roots = new Set<number>();
  for (let tile = 0; tile < board.tileCount; tile++) {
    for (let segment = tile * 16; segment < features.endOfTile(tile); segment++) {
      if (SEGMENT_KINDS[features.kindOf(segment)] !== "river") roots.add(features.root[segment]);
    }
  }
  return [...roots].map((root) => describeFeature(position, root));
}
