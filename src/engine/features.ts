// Roads, cities and fields as a union-find that can be undone.
import type { Board } from "./board.ts";
import {
  type IdArray,
  indexOnTile,
  kindOfShape,
  lowestBit,
  opposite,
  SEGMENTS_A_TILE,
  type SegmentId,
  segmentAt,
  type TileId,
  tileOf,
} from "./ids.ts";
import {
  CITY,
  firstBankOf,
  middleOf,
  ROAD,
  SEALED,
  type Shapes,
  secondBankOf,
  segmentEntry,
  sideEntry,
} from "./shapes.ts";
import { followersIn, type Mark, MOST_SEGMENTS, OPEN_EDGE, openEdgesIn, segmentsIn } from "./tally.ts";

/** Two tiles meet on a side in at most three joins, and a board has fewer than two such sides a tile. */
const JOINS_A_TILE = 6;
/** In a join's place: the edge met a sealed side. */
const ENDED = 0xffff;

// Scratch space, to count things once each. Nothing is kept in it between calls.
const LAST_STAMP = MOST_SEGMENTS + 1;
const seenAt = new Float64Array(LAST_STAMP + 1);

export class Features {
  /** Every segment points straight at its feature's root. */
  readonly root: IdArray<SegmentId>;
  /** A feature's segments form a ring. */
  readonly next: IdArray<SegmentId>;
  /** These two hold at roots only. */
  readonly tally: Int32Array;
  readonly marks: Int32Array;

  private readonly joins: Int32Array;
  /** By tile: the number of joins made before it was laid. */
  private readonly joinsBefore: Int16Array;
  private readonly board: Board;
  private readonly shapes: Shapes;

  constructor(board: Board, shapes: Shapes, mostTiles: number) {
    this.root = new Int16Array(mostTiles * SEGMENTS_A_TILE);
    this.next = new Int16Array(this.root.length);
    this.tally = new Int32Array(this.root.length);
    this.marks = new Int32Array(this.root.length);
    this.joins = new Int32Array(mostTiles * JOINS_A_TILE);
    this.joinsBefore = new Int16Array(mostTiles + 1);
    this.board = board;
    this.shapes = shapes;
  }

  /** A segment's index in the `segment…` tables of the shapes. */
  entryOf(segment: SegmentId): number {
    return segmentEntry(this.board.kindOf(tileOf(segment)), indexOnTile(segment));
  }

  kindOf(segment: SegmentId): number {
    return this.shapes.segmentKind[this.entryOf(segment)];
  }

  /** One past the number of a tile's last segment. */
  endOfTile(tile: TileId): SegmentId {
    return segmentAt(tile, 0) + this.shapes.segmentCount[this.board.kindOf(tile)];
  }

  /** The segment in the middle of a tile's side. */
  segmentOnSide(tile: TileId, side: number): SegmentId {
    return segmentAt(tile, middleOf(this.shapes.sideSegments[sideEntry(this.board.shapeOf[tile], side)]));
  }

  tallyOf(segment: SegmentId): number {
    return this.tally[this.root[segment]];
  }

  /** How many of a mark a segment's feature has. */
  count(mark: Mark, segment: SegmentId): number {
    return mark.countIn(this.marks[this.root[segment]]);
  }

  isClosed(segment: SegmentId): boolean {
    return openEdgesIn(this.tallyOf(segment)) === 0;
  }

  isOccupied(segment: SegmentId): boolean {
    return followersIn(this.tallyOf(segment)) > 0;
  }

  isRoadOrCity(segment: SegmentId): boolean {
    const kind = this.kindOf(segment);
    return kind === ROAD || kind === CITY;
  }

  /** Joins the board's last tile to its neighbours. */
  attach(neighbours: number): void {
    const { board, root, next, tally, marks, shapes } = this;
    const tile = board.tileCount - 1;
    const shape = board.shapeOf[tile];
    const kind = kindOfShape(shape);
    for (let index = shapes.segmentCount[kind] - 1; index >= 0; index--) {
      const segment = segmentAt(tile, index);
      root[segment] = segment;
      next[segment] = segment;
      tally[segment] = shapes.segmentTally[segmentEntry(kind, index)];
      marks[segment] = shapes.segmentMarks[segmentEntry(kind, index)];
    }
    let joinCount = this.joinsBefore[tile];
    for (let rest = neighbours; rest !== 0; rest &= rest - 1) {
      const side = lowestBit(rest);
      const other = board.tileBeside(tile, side);
      const edge = shapes.sideKind[sideEntry(shape, side)];
      if (edge === SEALED) {
        joinCount = this.seal(joinCount, other, opposite(side));
        continue;
      }
      const ours = shapes.sideSegments[sideEntry(shape, side)];
      const theirs = shapes.sideSegments[sideEntry(board.shapeOf[other], opposite(side))];
      this.join(joinCount++, segmentAt(other, middleOf(theirs)), segmentAt(tile, middleOf(ours)));
      if (edge < ROAD) continue;
      this.join(joinCount++, segmentAt(other, secondBankOf(theirs)), segmentAt(tile, firstBankOf(ours)));
      this.join(joinCount++, segmentAt(other, firstBankOf(theirs)), segmentAt(tile, secondBankOf(ours)));
    }
    this.joinsBefore[tile + 1] = joinCount;
  }

  /** Undoes `attach`. */
  detach(): void {
    const { tally, marks } = this;
    const tile = this.board.tileCount - 1;
    for (let at = this.joinsBefore[tile + 1] - 1; at >= this.joinsBefore[tile]; at--) {
      const kept = this.joins[at] >> 16;
      const absorbed = this.joins[at] & 0xffff;
      tally[kept] += absorbed === ENDED ? OPEN_EDGE : 2 * OPEN_EDGE;
      if (kept === absorbed || absorbed === ENDED) continue;
      tally[kept] -= tally[absorbed];
      marks[kept] -= marks[absorbed];
      this.splice(kept, absorbed);
      this.relabel(absorbed, absorbed);
    }
  }

  /** A tile that a feature crosses twice counts once. */
  tileCount(start: SegmentId): number {
    const stamp = ++seenAt[LAST_STAMP];
    let count = 0;
    let segment = start;
    do {
      if (seenAt[tileOf(segment)] !== stamp) count++;
      seenAt[tileOf(segment)] = stamp;
      segment = this.next[segment];
    } while (segment !== start);
    return count;
  }

  /** Writes the root of each city that a field touches, once each, and gives their number. */
  citiesBeside(field: SegmentId, roots: IdArray<SegmentId>): number {
    const stamp = ++seenAt[LAST_STAMP];
    let count = 0;
    let segment = field;
    do {
      for (let rest = this.shapes.segmentCities[this.entryOf(segment)]; rest !== 0; rest &= rest - 1) {
        const city = this.root[segmentAt(tileOf(segment), lowestBit(rest))];
        if (seenAt[city] !== stamp) roots[count++] = city;
        seenAt[city] = stamp;
      }
      segment = this.next[segment];
    } while (segment !== field);
    return count;
  }

  private seal(start: number, tile: TileId, side: number): number {
    const entry = sideEntry(this.board.shapeOf[tile], side);
    const segments = this.shapes.sideSegments[entry];
    const banks = this.shapes.sideKind[entry] < ROAD ? [] : [firstBankOf(segments), secondBankOf(segments)];
    let at = start;
    for (const index of [middleOf(segments), ...banks]) {
      const root = this.root[segmentAt(tile, index)];
      this.joins[at++] = (root << 16) | ENDED;
      this.tally[root] -= OPEN_EDGE;
    }
    return at;
  }

  private join(at: number, one: SegmentId, other: SegmentId): void {
    const { root, tally, marks } = this;
    let kept = root[one];
    let absorbed = root[other];
    if (segmentsIn(tally[kept]) < segmentsIn(tally[absorbed])) {
      kept = absorbed;
      absorbed = root[one];
    }
    this.joins[at] = (kept << 16) | absorbed;
    if (kept === absorbed) {
      tally[kept] -= 2 * OPEN_EDGE;
      return;
    }
    tally[kept] += tally[absorbed] - 2 * OPEN_EDGE;
    marks[kept] += marks[absorbed];
    this.relabel(absorbed, kept);
    this.splice(kept, absorbed);
  }

  /** Makes one ring of two, or the same two again. */
  private splice(one: SegmentId, other: SegmentId): void {
    const { next } = this;
    const afterOne = next[one];
    next[one] = next[other];
    next[other] = afterOne;
  }

  private relabel(start: SegmentId, root: SegmentId): void {
    let segment = start;
    do {
      this.root[segment] = root;
      segment = this.next[segment];
    } while (segment !== start);
  }
}
