// The engine's integers. Each is a plain number at run time, but one kind cannot be passed for another.

type Numbered<Name extends string> = number & { readonly numbers?: Name };

/** A square of the table, as an index into the board's grid. */
export type Cell = Numbered<"cells">;
/** A kind of tile, numbered within a rule set. */
export type KindId = Numbered<"kinds">;
/** A kind of tile in one rotation. */
export type Shape = Numbered<"shapes">;
/** A tile on the table, numbered in the order laid. */
export type TileId = Numbered<"tiles">;
/** One road, city, field or building of a tile on the table. */
export type SegmentId = Numbered<"segments">;
/** One figure of one player. */
export type FigureId = Numbered<"figures">;

/** A typed array whose entries are ids. */
export type IdArray<Id extends number> = Int16Array & Record<number, Id>;

export const SEGMENTS_A_TILE = 16;
export const FIGURES_A_PLAYER = 16;

/** No tile, segment or cell. */
export const NOWHERE = -1;
/** No figure or player. */
export const NOBODY = -1;

export function shapeOf(kind: KindId, quarterTurns: number): Shape {
  return (kind << 2) | quarterTurns;
}

export function kindOfShape(shape: Shape): KindId {
  return shape >> 2;
}

export function turnsOfShape(shape: Shape): number {
  return shape & 3;
}

export function segmentAt(tile: TileId, index: number): SegmentId {
  return (tile << 4) | index;
}

export function tileOf(segment: SegmentId): TileId {
  return segment >> 4;
}

export function indexOnTile(segment: SegmentId): number {
  return segment & 15;
}

export function figureOf(player: number, index: number): FigureId {
  return (player << 4) | index;
}

export function ownerOf(figure: FigureId): number {
  return figure >> 4;
}

/** Which of its owner's figures it is. */
export function indexOfFigure(figure: FigureId): number {
  return figure & 15;
}

/** Sides are numbered clockwise from the north. */
export function opposite(side: number): number {
  return side ^ 2;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** Throws in place of letting a packed number wrap. */
export function assertFits(what: string, needed: number, room: number): void {
  if (needed > room)
    throw new RangeError(`This rule set needs ${needed} ${what}, and the engine has room for ${room}.`);
}
