// Roads, cities and fields as a union-find that can be undone. A segment's number is its tile × 16 + its index there.
import { type Board, cellBeside, MAX_TILES } from "./board.ts";
import {
  CITY,
  ROAD,
  SEGMENT_CITIES,
  SEGMENT_COUNT,
  SEGMENT_KIND,
  SEGMENT_TALLY,
  SIDE_KIND,
  SIDE_SEGMENTS,
} from "./shapes.ts";
import { openEdgesIn } from "./tally.ts";

export const MAX_SEGMENTS = MAX_TILES * 16;

// Scratch space, to count things once each. Nothing is kept in it between calls.
const seenAt = new Float64Array(MAX_SEGMENTS + 1);
const LAST_STAMP = MAX_SEGMENTS;

export class Features {
  /** Every segment points straight at its feature's root. */
  readonly root = new Int16Array(MAX_SEGMENTS);
  /** A feature's segments form a ring. */
  readonly next = new Int16Array(MAX_SEGMENTS);
  /** These two hold at roots only. */
  readonly tally = new Int32Array(MAX_SEGMENTS);
  readonly size = new Int16Array(MAX_SEGMENTS);

  private readonly joins = new Int32Array(MAX_TILES * 6);
  /** By tile: the number of joins made before it was laid. */
  private readonly joinsBefore = new Int16Array(MAX_TILES + 1);
  private readonly board: Board;

  constructor(board: Board) {
    this.board = board;
  }

  /** A segment's index in the `SEGMENT_` tables. */
  entryOf(segment: number): number {
    return (this.board.shapeOf[segment >> 4] >> 2) * 16 + (segment & 15);
  }

  kindOf(segment: number): number {
    return SEGMENT_KIND[this.entryOf(segment)];
  }

  /** One past the number of a tile's last segment. */
  endOfTile(tile: number): number {
    return tile * 16 + SEGMENT_COUNT[this.board.shapeOf[tile] >> 2];
  }

  tallyOf(segment: number): number {
    return this.tally[this.root[segment]];
  }

  isClosed(segment: number): boolean {
    return openEdgesIn(this.tallyOf(segment)) === 0;
  }

  /** Joins the board's last tile to its neighbours. */
  attach(neighbours: number): void {
    const { board, root, next, tally, size } = this;
    const tile = board.tileCount - 1;
    const shape = board.shapeOf[tile];
    const first = tile * 16;
    for (let index = SEGMENT_COUNT[shape >> 2] - 1; index >= 0; index--) {
      const segment = first + index;
      root[segment] = segment;
      next[segment] = segment;
      size[segment] = 1;
      tally[segment] = SEGMENT_TALLY[(shape >> 2) * 16 + index];
    }
    let joinCount = this.joinsBefore[tile];
    for (let rest = neighbours; rest !== 0; rest &= rest - 1) {
      const side = 31 - Math.clz32(rest & -rest);
      const other = board.tileAt(cellBeside(board.cellOf[tile], side));
      const ours = SIDE_SEGMENTS[shape * 4 + side];
      const theirs = SIDE_SEGMENTS[board.shapeOf[other] * 4 + (side ^ 2)];
      this.join(joinCount++, other * 16 + (theirs & 15), first + (ours & 15));
      if (SIDE_KIND[shape * 4 + side] < ROAD) continue;
      this.join(joinCount++, other * 16 + (theirs >> 8), first + ((ours >> 4) & 15));
      this.join(joinCount++, other * 16 + ((theirs >> 4) & 15), first + (ours >> 8));
    }
    this.joinsBefore[tile + 1] = joinCount;
  }

  /** Undoes `attach`. */
  detach(): void {
    const { tally, size } = this;
    const tile = this.board.tileCount - 1;
    for (let at = this.joinsBefore[tile + 1] - 1; at >= this.joinsBefore[tile]; at--) {
      const kept = this.joins[at] >> 16;
      const absorbed = this.joins[at] & 0xffff;
      tally[kept] += 2;
      if (kept === absorbed) continue;
      tally[kept] -= tally[absorbed];
      size[kept] -= size[absorbed];
      this.splice(kept, absorbed);
      this.relabel(absorbed, absorbed);
    }
  }

  /** A tile that a feature crosses twice counts once. */
  tileCount(start: number): number {
    const stamp = ++seenAt[LAST_STAMP];
    let count = 0;
    let segment = start;
    do {
      if (seenAt[segment >> 4] !== stamp) count++;
      seenAt[segment >> 4] = stamp;
      segment = this.next[segment];
    } while (segment !== start);
    return count;
  }

  /** Writes the root of each city that a field touches, once each, and gives their number. */
  citiesBeside(field: number, roots: Int16Array): number {
    const stamp = ++seenAt[LAST_STAMP];
    let count = 0;
    let segment = field;
    do {
      for (let rest = SEGMENT_CITIES[this.entryOf(segment)]; rest !== 0; rest &= rest - 1) {
        const city = this.root[(segment & ~15) + 31 - Math.clz32(rest & -rest)];
        if (seenAt[city] !== stamp) roots[count++] = city;
        seenAt[city] = stamp;
      }
      segment = this.next[segment];
    } while (segment !== field);
    return count;
  }

  isRoadOrCity(segment: number): boolean {
    const kind = this.kindOf(segment);
    return kind === ROAD || kind === CITY;
  }

  private join(at: number, one: number, other: number): void {
    const { root, tally, size } = this;
    let kept = root[one];
    let absorbed = root[other];
    if (size[kept] < size[absorbed]) {
      kept = absorbed;
      absorbed = root[one];
    }
    this.joins[at] = (kept << 16) | absorbed;
    tally[kept] -= 2;
    if (kept === absorbed) return;
    tally[kept] += tally[absorbed];
    size[kept] += size[absorbed];
    this.relabel(absorbed, kept);
    this.splice(kept, absorbed);
  }

  /** Makes one ring of two, or the same two again. */
  private splice(one: number, other: number): void {
    const { next } = this;
    const afterOne = next[one];
    next[one] = next[other];
    next[other] = afterOne;
  }

  private relabel(start: number, root: number): void {
    let segment = start;
    do {
      this.root[segment] = root;
      segment = this.next[segment];
    } while (segment !== start);
  }
}
