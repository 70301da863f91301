// A kind of tile, as data. The engine and the art are both derived from this.
import {
  type EdgeKind,
  type Expansion,
  HALF_SIDES,
  type HalfSide,
  type Rotation,
  SIDES,
  type Side,
  type Spot,
} from "./types.ts";
import type { Marks, Names } from "./vocabulary.ts";

export interface Segment extends Marks {
  kind: EdgeKind | Names<"building">;
  /** Sides, or half sides for a field. */
  edges: readonly (Side | HalfSide)[];
  /** The cities that a field touches on this tile, each named by one of its sides. */
  cities?: readonly Side[];
  /** The name of a segment with no edges. */
  spot?: Spot;
}

export interface TileKind {
  id: string;
  set: "base" | Expansion;
  name?: string;
  count: number;
  /** How many of its copies show a garden, where those are in play. */
  gardens?: number;
  symbol?: Names<"symbol">;
  /** At rotation 0. */
  segments: readonly Segment[];
}

/** A tile as a `tiles.json` lists it. */
export interface TileData {
  id: string;
  count: number;
  segments: { kind: string; edges?: string[] }[];
}

const INNER_FIELDS: readonly Spot[] = ["field:inner", "field:inner2"];

export function readTiles(set: TileKind["set"], tiles: readonly TileData[]): TileKind[] {
  return tiles.map((tile) => {
    let innerFields = 0;
    const segments = tile.segments.map(({ edges = [], ...segment }) => {
      if (edges.length > 0) return { ...segment, edges };
      return { ...segment, edges, spot: segment.kind === "field" ? INNER_FIELDS[innerFields++] : segment.kind };
    });
    return { ...tile, set, segments: segments as Segment[] };
  });
}

/** A segment's edges once its tile is turned, in clockwise order from the north. */
export function turnedEdges(segment: Segment, rotation: Rotation): (Side | HalfSide)[] {
  const names: readonly (Side | HalfSide)[] = segment.kind === "field" ? HALF_SIDES : SIDES;
  const shift = (rotation / 360) * names.length;
  return names.filter((_, index) => segment.edges.includes(names[(index - shift + names.length) % names.length]));
}

/** Every spot that names a segment once its tile is turned, the plain one first. Water has none. */
export function spotsOf(segment: Segment, rotation: Rotation): Spot[] {
  if (segment.spot) return [segment.spot];
  if (segment.kind !== "road" && segment.kind !== "city" && segment.kind !== "field") return [];
  return turnedEdges(segment, rotation).map((edge) => `${segment.kind}:${edge}` as Spot);
}

/** The index of the segment that a spot names on a turned tile, or -1. */
export function segmentIndexAt(kind: TileKind, rotation: Rotation, spot: Spot): number {
  return kind.segments.findIndex((segment) => spotsOf(segment, rotation).includes(spot));
}

/** The index of the segment that reaches a side or half side of a turned tile, or -1. */
export function segmentWithEdge(kind: TileKind, rotation: Rotation, edge: Side | HalfSide): number {
  return kind.segments.findIndex((segment) => turnedEdges(segment, rotation).includes(edge));
}

export function edgeKindAt(kind: TileKind, rotation: Rotation, side: Side): EdgeKind {
  return (kind.segments[segmentWithEdge(kind, rotation, side)]?.kind ?? "field") as EdgeKind;
}
