// A tile's data, read by the numbers of its sides: 0 is north, and they go clockwise.
import type { Segment, TileKind } from "../../../rules/tiles.ts";
import { HALF_SIDES, SIDES, type Side } from "../../../rules/types.ts";
import { type Point, turn } from "./geometry.ts";

export const sideNumbers = (segment: Segment): number[] => segment.edges.map((edge) => SIDES.indexOf(edge as Side));
export const middleOfSide = (side: number): Point => turn([50, 0], side * 90);
/** Corner n is where side n begins. */
export const cornerAt = (corner: number): Point => turn([0, 0], corner * 90);

/** Side n has the halves 2n and 2n + 1. */
export function fieldAt(kind: TileKind, half: number): Segment | undefined {
  return kind.segments.find(({ edges }) => edges.includes(HALF_SIDES[(half + 8) % 8]));
}

export function cityAt(kind: TileKind, side: number): Segment | undefined {
  return kind.segments.find((segment) => segment.kind === "city" && segment.edges.includes(SIDES[(side + 4) % 4]));
}

export function touches(field?: Segment, city?: Segment): boolean {
  return field?.cities?.some((side) => city?.edges.includes(side)) ?? false;
}

export function indicesOf(kind: TileKind, wanted: string): number[] {
  return kind.segments.flatMap((segment, index) => (segment.kind === wanted ? [index] : []));
}
