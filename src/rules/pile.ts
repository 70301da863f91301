// How many of each kind of tile are not yet played. It has no order, so nothing can peek.
import { KIND_COUNT } from "./shapes.ts";
import { copiesInGame, TILE_KINDS } from "./tiles.ts";
import type { Expansion } from "./types.ts";

export class Pile {
  size = 0;
  readonly count = new Uint8Array(KIND_COUNT);
  /** The kinds that this game has. */
  readonly kinds: Uint8Array;

  private readonly fullCount: Uint8Array;
  private readonly fullSize: number;

  /** `setAside` is the kinds, one copy each, that are never drawn. */
  constructor(expansions: readonly Expansion[], setAside: readonly number[]) {
    this.fullCount = Uint8Array.from(TILE_KINDS, (kind) => copiesInGame(kind, expansions));
    this.kinds = Uint8Array.from(TILE_KINDS.keys()).filter((kind) => this.fullCount[kind] > 0);
    for (const kind of setAside) this.fullCount[kind]--;
    this.fullSize = this.fullCount.reduce((sum, count) => sum + count, 0);
  }

  refill(): void {
    this.count.set(this.fullCount);
    this.size = this.fullSize;
  }

  take(kind: number): void {
    this.count[kind]--;
    this.size--;
  }

  putBack(kind: number): void {
    this.count[kind]++;
    this.size++;
  }
}
