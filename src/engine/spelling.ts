// Between the engine's numbers and the plain data of the API.
import {
  type Cell,
  type FigureId,
  indexOnTile,
  kindOfShape,
  NOWHERE,
  ownerOf,
  type SegmentId,
  type Shape,
  segmentAt,
  shapeOf,
  type TileId,
  tileOf,
  turnsOfShape,
} from "./ids.ts";
import { DISCARD, END, PASS, PLACE, PUT_FOLLOWER, subjectOf, targetOf, typeOf } from "./moves.ts";
import type { Position } from "./position.ts";
import { segmentIndexAt, spotsOf, type TileKind } from "./tiles.ts";
import type { Move, Place, PlacedFigure, PlacedTile, Rotation, Square } from "./types.ts";

function rotationOf(shape: Shape): Rotation {
  return (turnsOfShape(shape) * 90) as Rotation;
}

/** A tile's data, and its rotation on the table. */
export function faceOf({ board, ruleSet }: Position, tile: TileId): [TileKind, Rotation] {
  return [ruleSet.tiles[board.kindOf(tile)], rotationOf(board.shapeOf[tile])];
}

/** With the smallest rotation that gives the same tile. */
export function plainShape({ ruleSet, shapes }: Position, { tile, rotation }: PlacedTile): Shape {
  const kind = ruleSet.kindNamed(tile);
  return shapeOf(kind, (rotation / 90) % shapes.rotationCount[kind]);
}

export function placedTile({ board, ruleSet }: Position, shape: Shape, cell: Cell): PlacedTile {
  return { tile: ruleSet.tiles[kindOfShape(shape)].id, ...board.squareOf(cell), rotation: rotationOf(shape) };
}

export function placeOf(position: Position, segment: SegmentId): Place {
  const [kind, rotation] = faceOf(position, tileOf(segment));
  const [spot] = spotsOf(kind.segments[indexOnTile(segment)], rotation);
  return { ...position.board.squareOfTile(tileOf(segment)), spot };
}

export function placedFigure(position: Position, figure: FigureId): PlacedFigure {
  const place = placeOf(position, position.figures.segmentOf[figure]);
  return { ...place, player: ownerOf(figure), figure: position.ruleSet.kindOfFigure(figure).name };
}

/** A feature's segments, in the order in which they were laid. */
export function segmentsOf({ features }: Position, start: SegmentId): SegmentId[] {
  const segments = [start];
  for (let segment = features.next[start]; segment !== start; segment = features.next[segment]) segments.push(segment);
  return segments.sort((one, other) => one - other);
}

export function placesOf(position: Position, start: SegmentId): Place[] {
  return segmentsOf(position, start).map((segment) => placeOf(position, segment));
}

/** The segment that a place names, or `NOWHERE`. */
export function findSegment(position: Position, place: Place): SegmentId {
  const tile = position.board.findTile(place);
  if (tile < 0) return NOWHERE;
  const index = segmentIndexAt(...faceOf(position, tile), place.spot);
  return index < 0 ? NOWHERE : segmentAt(tile, index);
}

// For expansions: how to spell a move whose target is a segment, or a tile.
export function spellSegment(position: Position, move: number): Place {
  return placeOf(position, targetOf(move));
}

export function spellTile({ board }: Position, move: number): Square {
  return board.squareOfTile(targetOf(move));
}

/** A move that is legal in the position, in its plain spelling. */
export function unpackMove(position: Position, move: number): Move {
  const { ruleSet } = position;
  const subject = subjectOf(move);
  switch (typeOf(move)) {
    case PASS:
      return { kind: "pass" };
    case END:
      return { kind: "end" };
    case PLACE:
      return { kind: "place", ...placedTile(position, subject, targetOf(move)) };
    case DISCARD:
      return { kind: "discard", tile: ruleSet.tiles[kindOfShape(subject)].id };
    case PUT_FOLLOWER:
      return { kind: ruleSet.kindOfFigure(subject).name, ...spellSegment(position, move) } as Move;
    default: {
      const type = ruleSet.moveTypes[typeOf(move)];
      return { kind: type.name, ...type.spell(position, move) } as Move;
    }
  }
}
