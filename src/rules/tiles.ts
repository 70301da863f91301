// The kinds of tile, as data. The engine and the art are both derived from this.
import tileData from "./tiles.json" with { type: "json" };
import {
  type EdgeKind,
  type Expansion,
  type FeatureKind,
  HALF_SIDES,
  type HalfSide,
  type Rotation,
  SIDES,
  type Side,
  type Spot,
} from "./types.ts";

export interface Segment {
  kind: FeatureKind | "river";
  /** Sides, or half sides for a field. */
  edges: readonly (Side | HalfSide)[];
  /** The cities that a field touches on this tile, each named by one of its sides. */
  cities?: readonly Side[];
  pennant?: boolean;
  cityCathedral?: boolean;
  princess?: boolean;
  inn?: boolean;
}

export interface TileKind {
  id: string;
  set: "base" | Exclude<Expansion, "abbot">;
  /** Copies in a game without the abbot, and with him, when some of them show a garden instead. */
  count: number;
  countWithGardens: number;
  symbol?: "volcano" | "dragon" | "portal";
  /** At rotation 0. */
  segments: readonly Segment[];
}

interface TileData extends Omit<TileKind, "countWithGardens" | "segments"> {
  gardens?: number;
  segments: Partial<Segment>[];
}

function withGardenVariant({ id, set, count, symbol, gardens = 0, segments: listed }: TileData): TileKind[] {
  const segments = listed.map((segment) => ({ edges: [], ...segment }) as Segment);
  const plain: TileKind = { id, set, count, countWithGardens: count - gardens, symbol, segments };
  if (gardens === 0) return [plain];
  const garden: Segment = { kind: "garden", edges: [] };
  return [plain, { ...plain, id: `${id}g`, count: 0, countWithGardens: gardens, segments: [...segments, garden] }];
}

/** Every kind of tile. One with a garden is a kind of its own. */
export const TILE_KINDS: readonly TileKind[] = (tileData as TileData[]).flatMap(withGardenVariant);

const INDEX_BY_ID = new Map(TILE_KINDS.map((kind, index) => [kind.id, index]));

/** The position of a kind in `TILE_KINDS`, or -1. */
export function kindIndex(id: string): number {
  return INDEX_BY_ID.get(id) ?? -1;
}

export function tileKind(id: string): TileKind {
  const kind = TILE_KINDS[kindIndex(id)];
  if (!kind) throw new RangeError(`There is no tile ${id}.`);
  return kind;
}

export function copiesInGame(kind: TileKind, expansions: readonly Expansion[]): number {
  if (kind.set !== "base" && !expansions.includes(kind.set)) return 0;
  return expansions.includes("abbot") ? kind.countWithGardens : kind.count;
}

/** A segment's edges once its tile is turned, in clockwise order from the north. */
export function turnedEdges(segment: Segment, rotation: Rotation): (Side | HalfSide)[] {
  const names: readonly (Side | HalfSide)[] = segment.kind === "field" ? HALF_SIDES : SIDES;
  const shift = (rotation / 360) * names.length;
  return names.filter((_, index) => segment.edges.includes(names[(index - shift + names.length) % names.length]));
}

/** Every spot that names a segment once its tile is turned, the plain one first. A river has none. */
export function spotsOf(segment: Segment, rotation: Rotation): Spot[] {
  if (segment.kind === "river") return [];
  if (segment.edges.length === 0) return [segment.kind === "field" ? "field:inner" : (segment.kind as Spot)];
  return turnedEdges(segment, rotation).map((edge) => `${segment.kind}:${edge}` as Spot);
}

/** The index of the segment that a spot names on a turned tile, or -1. */
export function segmentIndexAt(kind: TileKind, rotation: Rotation, spot: Spot): number {
  return kind.segments.findIndex((segment) => spotsOf(segment, rotation).includes(spot));
}

export function edgeKindAt(kind: TileKind, rotation: Rotation, side: Side): EdgeKind {
  const segment = kind.segments.find((candidate) => turnedEdges(candidate, rotation).includes(side));
  return (segment?.kind ?? "field") as EdgeKind;
}
