// Between the engine's numbers and the plain data of the API.
import { figureKindOf, ownerOf } from "./figures.ts";
import {
  DISCARD,
  DRAGON,
  END,
  FAIRY,
  PLACE,
  PRINCESS,
  PUT_FIGURE,
  RECALL,
  subjectOf,
  targetOf,
  typeOf,
} from "./moves.ts";
import type { Position } from "./position.ts";
import { ROTATION_COUNT } from "./shapes.ts";
import { segmentIndexAt, spotsOf, TILE_KINDS } from "./tiles.ts";
import type { Move, Place, PlacedFigure, PlacedTile, Rotation, Square } from "./types.ts";

function rotationOf(shape: number): Rotation {
  return ((shape & 3) * 90) as Rotation;
}

/** The smallest rotation that gives the same tile. */
export function plainShape(kind: number, rotation: Rotation): number {
  return kind * 4 + ((rotation / 90) % ROTATION_COUNT[kind]);
}

export function squareOfTile({ board }: Position, tile: number): Square {
  return board.squareOf(board.cellOf[tile]);
}

export function placedTile({ board }: Position, shape: number, cell: number): PlacedTile {
  return { tile: TILE_KINDS[shape >> 2].id, ...board.squareOf(cell), rotation: rotationOf(shape) };
}

export function placeOf(position: Position, segment: number): Place {
  const shape = position.board.shapeOf[segment >> 4];
  const [spot] = spotsOf(TILE_KINDS[shape >> 2].segments[segment & 15], rotationOf(shape));
  return { ...squareOfTile(position, segment >> 4), spot };
}

export function placedFigure(position: Position, figure: number): PlacedFigure {
  const place = placeOf(position, position.figures.segmentOf[figure]);
  return { ...place, player: ownerOf(figure), figure: figureKindOf(figure) };
}

/** The tile on a square, or a negative number. */
export function findTile({ board }: Position, square: Square): number {
  const cell = board.findCell(square);
  return cell < 0 ? -1 : board.tileAt(cell);
}

/** The segment that a place names, or a negative number. */
export function findSegment(position: Position, place: Place): number {
  const tile = findTile(position, place);
  if (tile < 0) return -1;
  const shape = position.board.shapeOf[tile];
  const index = segmentIndexAt(TILE_KINDS[shape >> 2], rotationOf(shape), place.spot);
  return index < 0 ? -1 : tile * 16 + index;
}

/** A move that is legal in the position, in its plain spelling. */
export function unpackMove(position: Position, move: number): Move {
  const subject = subjectOf(move);
  const target = targetOf(move);
  switch (typeOf(move)) {
    case PLACE:
      return { kind: "place", ...placedTile(position, subject, target) };
    case DISCARD:
      return { kind: "discard", tile: TILE_KINDS[subject >> 2].id };
    case PUT_FIGURE:
      return { kind: figureKindOf(subject), ...placeOf(position, target) };
    case FAIRY:
      return { kind: "fairy", ...placeOf(position, target) };
    case PRINCESS:
      return { kind: "princess", ...placeOf(position, target) };
    case DRAGON:
      return { kind: "dragon", ...squareOfTile(position, target) };
    case RECALL:
      return { kind: "recall" };
    case END:
      return { kind: "end" };
    default:
      return { kind: "pass" };
  }
}
