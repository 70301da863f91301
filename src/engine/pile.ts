// How many of each kind of tile are not yet played. It has no order, so nothing can peek.
import type { IdArray, KindId } from "./ids.ts";
import type { TileKind } from "./tiles.ts";

export class Pile {
  size = 0;
  /** So many are never drawn: the game ends before them. Only a search of a short game sets it. */
  spare = 0;
  readonly count: Uint8Array;
  /** The kinds of which this game has copies. */
  readonly kinds: IdArray<KindId>;

  private readonly fullCount: Uint8Array;
  private readonly fullSize: number;

  /** `setAside` is the kinds, one copy each, that are never drawn. */
  constructor(tiles: readonly TileKind[], setAside: readonly KindId[]) {
    this.count = new Uint8Array(tiles.length);
    this.fullCount = Uint8Array.from(tiles, (tile) => tile.count);
    this.kinds = Int16Array.from(tiles.keys()).filter((kind) => this.fullCount[kind] > 0);
    for (const kind of setAside) this.fullCount[kind]--;
    this.fullSize = this.fullCount.reduce((sum, count) => sum + count, 0);
  }

  get toCome(): number {
    return Math.max(0, this.size - this.spare);
  }

  refill(): void {
    this.count.set(this.fullCount);
    this.size = this.fullSize;
  }

  take(kind: KindId): void {
    this.count[kind]--;
    this.size--;
  }

  putBack(kind: KindId): void {
    this.count[kind]++;
    this.size++;
  }
}
