// A rule set's tiles, compiled into tables.
import { assertFits, type KindId, SEGMENTS_A_TILE, type Shape, shapeOf } from "./ids.ts";
import { ONE_SEGMENT, OPEN_EDGE } from "./tally.ts";
import { edgeKindAt, segmentWithEdge, type TileKind, turnedEdges } from "./tiles.ts";
import { HALF_SIDES, type Rotation, SIDES } from "./types.ts";

// The kinds of segment. The first four are also the kinds of edge.
export const FIELD = 0;
export const CITY = 1;
export const ROAD = 2;
/** Kept for an expansion's own kind of edge, which divides fields as a road does. */
export const EXTRA_EDGE = 3;
/** This kind and those after it are buildings, which stand on one tile and join nothing. */
export const MONASTERY = 4;
/** A side that no segment reaches. It fits anything, and ends whatever meets it. */
export const SEALED = 4;

/** An empty square's needs have one digit in base 5 for each side: 0 for no neighbour, else its edge's kind + 1. */
export const NEEDS_COUNT = 625;
export const SIDE_DIGIT = Int16Array.of(1, 5, 25, 125);

/** The kind of edge that a square needs on a side, or -1. */
export function neededAt(needs: number, side: number): number {
  return (Math.floor(needs / SIDE_DIGIT[side]) % 5) - 1;
}

/** An index into the `segment…` tables. */
export function segmentEntry(kind: KindId, index: number): number {
  return (kind << 4) | index;
}

/** An index into the `side…` tables. */
export function sideEntry(shape: Shape, side: number): number {
  return (shape << 2) | side;
}

// An entry of `sideSegments` holds the segment in the middle of the side, and the fields beside a road, clockwise.
export function middleOf(segments: number): number {
  return segments & 15;
}

export function firstBankOf(segments: number): number {
  return (segments >> 4) & 15;
}

export function secondBankOf(segments: number): number {
  return segments >> 8;
}

function appearance(kind: TileKind, rotation: Rotation): string {
  const looks = kind.segments.map((segment) => {
    const cities = segment.cities?.map((side) =>
      turnedEdges(kind.segments[segmentWithEdge(kind, 0, side)], rotation).join(),
    );
    return JSON.stringify({
      ...segment,
      spot: undefined,
      edges: turnedEdges(segment, rotation),
      cities: cities?.sort(),
    });
  });
  return looks.sort().join();
}

const knownRotations = new Map<string, number>();

function countRotations(kind: TileKind): number {
  let count = knownRotations.get(kind.id);
  if (count === undefined) {
    const upright = appearance(kind, 0);
    count = appearance(kind, 90) === upright ? 1 : appearance(kind, 180) === upright ? 2 : 4;
    knownRotations.set(kind.id, count);
  }
  return count;
}

export class Shapes {
  /** By kind of tile: its segments, and how many rotations give different tiles (the first 1, 2 or 4). */
  readonly segmentCount: Uint8Array;
  readonly rotationCount: Uint8Array;

  readonly segmentKind: Uint8Array;
  readonly segmentTally: Int32Array;
  readonly segmentMarks: Int32Array;
  /** The city segments that a field touches on its tile, a bit each. */
  readonly segmentCities: Uint16Array;

  readonly sideKind: Uint8Array;
  readonly sideSegments: Uint16Array;

  /** By kind of tile, and then by a square's needs: the distinct rotations that fit, a bit each. */
  readonly fitsOf: readonly Uint8Array[];

  /** `kindNames` names the kinds of segment by their numbers. */
  constructor(tiles: readonly TileKind[], kindNames: readonly (string | undefined)[]) {
    const entries = tiles.length * SEGMENTS_A_TILE;
    this.segmentCount = Uint8Array.from(tiles, (tile) => tile.segments.length);
    this.rotationCount = Uint8Array.from(tiles, countRotations);
    this.segmentKind = new Uint8Array(entries);
    this.segmentTally = new Int32Array(entries).fill(ONE_SEGMENT);
    this.segmentMarks = new Int32Array(entries);
    this.segmentCities = new Uint16Array(entries);
    this.sideKind = new Uint8Array(entries).fill(SEALED);
    this.sideSegments = new Uint16Array(entries);
    this.fitsOf = tiles.map(() => new Uint8Array(NEEDS_COUNT));
    tiles.forEach((tile, kind) => {
      assertFits("segments on one tile", tile.segments.length, SEGMENTS_A_TILE);
      this.compileSegments(tile, kind, kindNames);
      if (tile.segments.every(({ edges }) => edges.length === 0)) return;
      this.compileSides(tile, kind, kindNames);
      this.compileFits(kind);
    });
  }

  private compileSegments(tile: TileKind, kind: KindId, kindNames: readonly (string | undefined)[]): void {
    tile.segments.forEach((segment, index) => {
      const entry = segmentEntry(kind, index);
      if (!kindNames.includes(segment.kind)) throw new RangeError(`No rule says what a ${segment.kind} is.`);
      this.segmentKind[entry] = kindNames.indexOf(segment.kind);
      for (const side of segment.cities ?? []) this.segmentCities[entry] |= 1 << segmentWithEdge(tile, 0, side);
    });
  }

  private compileSides(tile: TileKind, kind: KindId, kindNames: readonly (string | undefined)[]): void {
    SIDES.forEach((side, at) => {
      const edge = kindNames.indexOf(edgeKindAt(tile, 0, side));
      const banks = [0, 1].map((half) => segmentWithEdge(tile, 0, HALF_SIDES[at * 2 + half]));
      const middle = edge === FIELD ? banks[0] : segmentWithEdge(tile, 0, side);
      const segments = edge >= ROAD ? [middle, ...banks] : [middle];
      for (const index of segments) this.segmentTally[segmentEntry(kind, index)] += OPEN_EDGE;
      for (let turns = 0; turns < 4; turns++) {
        const entry = sideEntry(shapeOf(kind, turns), (at + turns) & 3);
        this.sideKind[entry] = edge;
        this.sideSegments[entry] = segments.reduce((packed, index, place) => packed | (index << (place * 4)), 0);
      }
    });
  }

  private compileFits(kind: KindId): void {
    for (let turns = 0; turns < this.rotationCount[kind]; turns++) {
      for (let neighbours = 1; neighbours < 16; neighbours++) {
        let needs = 0;
        for (let side = 0; side < 4; side++) {
          if (neighbours & (1 << side))
            needs += (this.sideKind[sideEntry(shapeOf(kind, turns), side)] + 1) * SIDE_DIGIT[side];
        }
        this.fitsOf[kind][needs] |= 1 << turns;
      }
    }
  }
}
