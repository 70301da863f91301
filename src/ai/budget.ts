// When a search must stop. A node is one evaluated turn.
import { isPortalOpen } from "../rules/expansions/princess-and-dragon.ts";
import type { Position } from "../rules/position.ts";

export class Budget {
  used = 0;
  /** Whether some tile's turns were not all looked at, so that what came of them cannot be trusted. */
  wasCutShort = false;
  private readonly deadline: number;
  private readonly nodes: number;

  constructor(deadline: number, nodes: number) {
    this.deadline = deadline;
    this.nodes = nodes;
  }

  get isSpent(): boolean {
    return this.used >= this.nodes || this.isLate;
  }

  get isLate(): boolean {
    return Date.now() >= this.deadline;
  }

  /** Whether to try no more squares for the tile just placed. Only a portal has too many turns to wait for them all. */
  cutsShort(position: Position): boolean {
    this.wasCutShort ||= isPortalOpen(position) && this.isLate;
    return this.wasCutShort;
  }
}
