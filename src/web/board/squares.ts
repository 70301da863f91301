// Positions on the table, in tiles: the tile at x,y covers x to x + 1 and y to y + 1.
import type { CSSProperties } from "react";
import type { Place, PlacedTile, Square } from "../../rules/types.ts";
import { anchorOf, type Shape, shapeOf } from "./art/shapes.ts";
import type { Anchor } from "./props.ts";

export type TilesBySquare = ReadonlyMap<string, PlacedTile>;

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const squareKey = ({ x, y }: Square): string => `${x},${y}`;

export function anchorKey(at: Anchor): string {
  const part = at.corner ? "corner" : at.spot;
  return part ? `${squareKey(at)} ${part}` : squareKey(at);
}

/** Of two tiles on one square, the later one counts. */
export function bySquare(tiles: readonly (PlacedTile | undefined)[]): TilesBySquare {
  return new Map(tiles.flatMap((tile) => (tile ? [[squareKey(tile), tile]] : [])));
}

/** The middle of a square, its corner, or where a figure stands on a spot. */
export function pointOf(at: Anchor, tiles: TilesBySquare): Square {
  if (at.corner) return { x: at.x, y: at.y };
  const tile = tiles.get(squareKey(at));
  const [x, y] = tile && at.spot ? anchorOf(tile, at.spot) : [50, 50];
  return { x: at.x + x / 100, y: at.y + y / 100 };
}

export function boundsOf(squares: readonly Square[], margin = 0): Bounds {
  const [xs, ys] = (["x", "y"] as const).map((axis) => (squares.length ? squares.map((at) => at[axis]) : [0]));
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + 1 + margin,
    bottom: Math.max(...ys) + 1 + margin,
  };
}

/** The element that holds the table is one tile in size, so percentages of it count tiles. */
export function positionAt({ x, y }: Square): CSSProperties {
  return { left: `${x * 100}%`, top: `${y * 100}%` };
}

/** The same, in SVG whose tiles are 100 units across. */
export const origin = ({ x, y }: Square): string => `translate(${x * 100} ${y * 100})`;

export const ARROWS: Readonly<Partial<Record<string, Square>>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

export function emptySquaresBeside(tiles: TilesBySquare): Square[] {
  const ways = Object.values(ARROWS) as Square[];
  const around = [...tiles.values()].flatMap(({ x, y }) => ways.map((way) => ({ x: x + way.x, y: y + way.y })));
  const empty = around.filter((square) => !tiles.has(squareKey(square)));
  return [...new Map(empty.map((square) => [squareKey(square), square])).values()];
}

/**
 * Where an arrow key leads: to the nearest thing that lies more in that direction than in another, or else to the
 * nearest that lies that way at all.
 */
export function nextTowards<Thing extends Square>(from: Square, way: Square, things: Thing[]): Thing | undefined {
  const cost = ({ x, y }: Square): number => {
    const ahead = (x - from.x) * way.x + (y - from.y) * way.y;
    const aside = Math.abs((x - from.x) * way.y - (y - from.y) * way.x);
    return ahead > 0 ? Math.hypot(ahead, aside) + (aside > ahead ? 1000 : aside / 100) : Infinity;
  };
  return things.filter((thing) => cost(thing) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
}

export function shapeOfAll(places: readonly Place[], tiles: TilesBySquare): Shape {
  const shapes = places.flatMap((place) => {
    const tile = tiles.get(squareKey(place));
    return tile ? [shapeOf(tile, place.spot)] : [];
  });
  return { area: shapes.map(({ area }) => area).join(""), rim: shapes.map(({ rim }) => rim).join("") };
}
