// A feature as data, with each term of its sum.
import { squareBeside } from "./board.ts";
import { indexOnTile, lowestBit, NOBODY, type SegmentId, type Shape, segmentAt, tileOf } from "./ids.ts";
import { holdersOf, playersIn } from "./majority.ts";
import type { Position } from "./position.ts";
import type { Feature } from "./reports.ts";
import { firstBankOf, middleOf, ROAD, SEALED, type Shapes, secondBankOf, sideEntry } from "./shapes.ts";
import { placedFigure, placesOf, segmentsOf } from "./spelling.ts";
import { termsOf, totalOf } from "./sum.ts";
import type { FeatureKind, Square } from "./types.ts";

function reachesSide(shapes: Shapes, shape: Shape, side: number, index: number): boolean {
  const edge = shapes.sideKind[sideEntry(shape, side)];
  const segments = shapes.sideSegments[sideEntry(shape, side)];
  if (edge === SEALED) return false;
  return (
    middleOf(segments) === index || (edge >= ROAD && [firstBankOf(segments), secondBankOf(segments)].includes(index))
  );
}

/** The empty squares that the features of some segments reach. */
export function openSquaresOf(position: Position, starts: readonly SegmentId[]): Square[] {
  const { board, shapes } = position;
  const byCell = new Map<number, Square>();
  for (const segment of starts.flatMap((start) => segmentsOf(position, start))) {
    const tile = tileOf(segment);
    for (let side = 0; side < 4; side++) {
      if (board.tileBeside(tile, side) >= 0 || !reachesSide(shapes, board.shapeOf[tile], side, indexOnTile(segment)))
        continue;
      byCell.set(board.cellBeside(board.cellOf[tile], side), squareBeside(board.squareOfTile(tile), side));
    }
  }
  return [...byCell.values()];
}

export function isFeature({ features, ruleSet }: Position, segment: SegmentId): boolean {
  return ruleSet.segmentTypes[features.kindOf(segment)].addWorth !== undefined;
}

/** Where holders are paid differently, the sum is that of a sole holder, and else the plain one. */
export function describeFeature(position: Position, segment: SegmentId): Feature {
  const { features, figures, ruleSet } = position;
  const type = ruleSet.segmentTypes[features.kindOf(segment)];
  const occupants = segmentsOf(position, segment).map((member) => figures.occupant[member]);
  const holders = holdersOf(position, segment);
  const terms = termsOf(position, segment, playersIn(holders).length === 1 ? lowestBit(holders) : NOBODY);
  const feature: Feature = {
    kind: type.name as FeatureKind,
    places: placesOf(position, segment),
    finished: type.isFinished(position, segment),
    figures: occupants.filter((figure) => figure !== NOBODY).map((figure) => placedFigure(position, figure)),
    holders: playersIn(holders),
    points: totalOf(terms),
    counted: [],
    terms,
    openSquares: openSquaresOf(position, [segment]),
    ...type.describe?.(position, segment),
  };
  for (const amend of position.hooks.describe) amend(position, segment, feature);
  return feature;
}

/** Every feature on the table, in the order in which they were begun. */
export function describeFeatures(position: Position): Feature[] {
  const { board, features } = position;
  const roots = new Set<SegmentId>();
  for (let tile = 0; tile < board.tileCount; tile++) {
    for (let segment = segmentAt(tile, 0); segment < features.endOfTile(tile); segment++) {
      if (isFeature(position, segment)) roots.add(features.root[segment]);
    }
  }
  return [...roots].map((root) => describeFeature(position, root));
}
