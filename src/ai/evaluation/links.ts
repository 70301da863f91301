// Which features one of the tiles left could join, and where.
import type { IdArray, SegmentId } from "../../engine/ids.ts";
import { MOST_OPEN_EDGES, MOST_SEGMENTS } from "../../engine/tally.ts";

export const END_OF_LIST = -1;
const MOST_WAYS = (MOST_OPEN_EDGES + 1) * 2;

export class Links {
  /** A way is a square and two of its ports, the lower first, with the features there. A square's ways come together. */
  wayCount = 0;
  readonly waySlot = new Int16Array(MOST_WAYS);
  readonly wayPort = new Uint8Array(MOST_WAYS);
  readonly wayOtherPort = new Uint8Array(MOST_WAYS);
  readonly wayRoot: IdArray<SegmentId> = new Int16Array(MOST_WAYS);
  readonly wayOtherRoot: IdArray<SegmentId> = new Int16Array(MOST_WAYS);

  /** By root: its links, one to each feature that it has ways to, as a linked list. */
  readonly first = new Int16Array(MOST_SEGMENTS + 1);
  readonly next = new Int16Array(2 * MOST_WAYS);
  readonly target: IdArray<SegmentId> = new Int16Array(2 * MOST_WAYS);
  /** The tiles that would join them, and that would fill the square at all. */
  readonly joiners = new Uint8Array(2 * MOST_WAYS);
  readonly fitters = new Uint8Array(2 * MOST_WAYS);
  /** The number of its ways, and the one that most tiles serve. */
  readonly ways = new Uint8Array(2 * MOST_WAYS);
  readonly bestWay = new Int16Array(2 * MOST_WAYS);

  private count = 0;

  clear(): void {
    this.count = this.wayCount = 0;
  }

  /** Begins a way, for `join` to complete. */
  setSquare(slot: number, port: number, otherPort: number): void {
    this.waySlot[this.wayCount] = slot;
    this.wayPort[this.wayCount] = port;
    this.wayOtherPort[this.wayCount] = otherPort;
  }

  join(root: SegmentId, other: SegmentId, joiners: number, fitters: number): void {
    this.wayRoot[this.wayCount] = root;
    this.wayOtherRoot[this.wayCount] = other;
    this.link(root, other, joiners, fitters);
    this.link(other, root, joiners, fitters);
    this.wayCount++;
  }

  private link(root: SegmentId, target: SegmentId, joiners: number, fitters: number): void {
    for (let link = this.first[root]; link !== END_OF_LIST; link = this.next[link]) {
      if (this.target[link] !== target) continue;
      const known = this.joiners[link];
      if (joiners > known) this.bestWay[link] = this.wayCount;
      this.ways[link]++;
      // Often the same tiles fit both squares, so a second way to join counts half.
      this.joiners[link] = Math.min(255, Math.max(known, joiners) + ((Math.min(known, joiners) + 1) >> 1));
      this.fitters[link] = Math.max(this.fitters[link], fitters, this.joiners[link]);
      return;
    }
    const link = this.count++;
    this.next[link] = this.first[root];
    this.first[root] = link;
    this.target[link] = target;
    this.joiners[link] = joiners;
    this.fitters[link] = fitters;
    this.ways[link] = 1;
    this.bestWay[link] = this.wayCount;
  }
}
