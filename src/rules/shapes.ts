// The tiles compiled into tables. A shape is a kind of tile in one rotation: kind × 4 + quarter turns.
import { CATHEDRAL_END, CITY_CATHEDRAL, INN, OPEN_EDGE, PENNANT } from "./tally.ts";
import { edgeKindAt, type Segment, TILE_KINDS, type TileKind, turnedEdges } from "./tiles.ts";
import { HALF_SIDES, type Rotation, SIDES, type Side } from "./types.ts";

export const SEGMENT_KINDS = ["field", "city", "road", "river", "monastery", "garden", "cathedral"] as const;
export const FIELD = 0;
export const CITY = 1;
export const ROAD = 2;
export const RIVER = 3;
/** This kind and those after it stand on one tile and join nothing. They are called sites. */
export const MONASTERY = 4;
export const GARDEN = 5;
export const CATHEDRAL = 6;

/** An empty square's needs have one digit in base 5 for each side: 0 for no neighbour, else its edge's kind + 1. */
export const NEEDS_COUNT = 625;
export const SIDE_DIGIT = Int16Array.of(1, 5, 25, 125);

export const KIND_COUNT = TILE_KINDS.length;

export const SEGMENT_COUNT = Uint8Array.from(TILE_KINDS, (kind) => kind.segments.length);
/** These three are indexed by kind × 16 + segment. */
export const SEGMENT_KIND = new Uint8Array(KIND_COUNT * 16);
export const SEGMENT_TALLY = new Int32Array(KIND_COUNT * 16);
/** The city segments that a field touches on its tile, a bit each. */
export const SEGMENT_CITIES = new Uint16Array(KIND_COUNT * 16);

/** These two are indexed by shape × 4 + side. */
export const SIDE_KIND = new Uint8Array(KIND_COUNT * 16);
/** Four bits each: the segment in the middle of the side, and the fields before and after a road or river. */
export const SIDE_SEGMENTS = new Uint16Array(KIND_COUNT * 16);

/** How many rotations give different tiles: 1, 2 or 4. They are the first ones. */
export const ROTATION_COUNT = Uint8Array.from(TILE_KINDS, countRotations);

/** By kind × `NEEDS_COUNT` + needs: the distinct rotations that fit, a bit each. */
export const FITS = new Uint8Array(KIND_COUNT * NEEDS_COUNT);

function segmentWithEdge(kind: TileKind, rotation: Rotation, edge: Segment["edges"][number]): number {
  return kind.segments.findIndex((segment) => turnedEdges(segment, rotation).includes(edge));
}

function cityNamed(kind: TileKind, side: Side): number {
  return segmentWithEdge(kind, 0, side);
}

function appearance(kind: TileKind, rotation: Rotation): string {
  const looks = kind.segments.map((segment) => {
    const cities = segment.cities?.map((side) => turnedEdges(kind.segments[cityNamed(kind, side)], rotation).join());
    return JSON.stringify({ ...segment, edges: turnedEdges(segment, rotation), cities: cities?.sort() });
  });
  return looks.sort().join();
}

function countRotations(kind: TileKind): number {
  const upright = appearance(kind, 0);
  if (appearance(kind, 90) === upright) return 1;
  return appearance(kind, 180) === upright ? 2 : 4;
}

function compileSegments(kind: TileKind, index: number): void {
  const hasCathedral = kind.segments.some((segment) => segment.kind === "cathedral");
  kind.segments.forEach((segment, at) => {
    const slot = index * 16 + at;
    SEGMENT_KIND[slot] = SEGMENT_KINDS.indexOf(segment.kind);
    if (segment.pennant) SEGMENT_TALLY[slot] += PENNANT;
    if (segment.inn) SEGMENT_TALLY[slot] += INN;
    if (segment.cityCathedral) SEGMENT_TALLY[slot] += CITY_CATHEDRAL;
    if (segment.kind === "road" && hasCathedral) SEGMENT_TALLY[slot] += CATHEDRAL_END;
    for (const side of segment.cities ?? []) SEGMENT_CITIES[slot] |= 1 << cityNamed(kind, side);
  });
}

function compileSides(kind: TileKind, index: number): void {
  SIDES.forEach((side, at) => {
    const edge = SEGMENT_KINDS.indexOf(edgeKindAt(kind, 0, side));
    const banks = [0, 1].map((half) => segmentWithEdge(kind, 0, HALF_SIDES[at * 2 + half]));
    const middle = edge === FIELD ? banks[0] : segmentWithEdge(kind, 0, side);
    const segments = edge >= ROAD ? [middle, ...banks] : [middle];
    for (const segment of segments) SEGMENT_TALLY[index * 16 + segment] += OPEN_EDGE;
    for (let turns = 0; turns < 4; turns++) {
      const slot = (index * 4 + turns) * 4 + ((at + turns) & 3);
      SIDE_KIND[slot] = edge;
      SIDE_SEGMENTS[slot] = segments.reduce((packed, segment, place) => packed | (segment << (place * 4)), 0);
    }
  });
}

function compileFits(index: number): void {
  for (let turns = 0; turns < ROTATION_COUNT[index]; turns++) {
    for (let neighbours = 1; neighbours < 16; neighbours++) {
      let needs = 0;
      for (let side = 0; side < 4; side++) {
        if (neighbours & (1 << side)) needs += (SIDE_KIND[(index * 4 + turns) * 4 + side] + 1) * SIDE_DIGIT[side];
      }
      FITS[index * NEEDS_COUNT + needs] |= 1 << turns;
    }
  }
}

TILE_KINDS.forEach((kind, index) => {
  compileSegments(kind, index);
  compileSides(kind, index);
  compileFits(index);
});
