// Who wants each open square filled: the holders of the roads, cities and buildings that need it.
import { mostOpenSquares } from "../../engine/board.ts";
import { type IdArray, type SegmentId, tileOf } from "../../engine/ids.ts";
import type { Position } from "../../engine/position.ts";
import { FIELD, MONASTERY } from "../../engine/shapes.ts";
import type { Senses } from "../senses.ts";
import type { Stakes } from "./stakes.ts";
import { END_OF_LIST, type Survey } from "./survey.ts";

export const ANY_TILE = -1;

export class Wants {
  /** By slot, packed as votes are: how many features each player holds that need the square. */
  readonly wanted: Int32Array;
  /** What `listSquares` found: the slots, and the ports to be closed, or `ANY_TILE`. */
  readonly squares: Int16Array;
  readonly ports: Int8Array;
  /** By slot: those features, a bit each by their places among the stakes. Beyond 32 the bits are used again. */
  private readonly wanters: Int32Array;
  private readonly parts: IdArray<SegmentId> = new Int16Array(4);
  private readonly position: Position;
  private readonly survey: Survey;
  private readonly senses: Senses;

  constructor(position: Position, survey: Survey, senses: Senses) {
    this.position = position;
    this.survey = survey;
    this.senses = senses;
    this.wanted = new Int32Array(mostOpenSquares(position.ruleSet.mostTiles));
    this.squares = new Int16Array(this.wanted.length * this.parts.length);
    this.ports = new Int8Array(this.squares.length);
    this.wanters = new Int32Array(this.wanted.length);
  }

  collect(stakes: Stakes): void {
    const { wanted, wanters, squares } = this;
    for (let slot = this.position.board.frontierCount - 1; slot >= 0; slot--) wanted[slot] = wanters[slot] = 0;
    for (let at = 0; at < stakes.count; at++) {
      const count = this.add(stakes.roots[at], stakes.holders(stakes.votes[stakes.roots[at]]));
      for (let square = 0; square < count; square++) wanters[squares[square]] |= 1 << at;
    }
  }

  /** Counts a feature's holders in, or with a minus out, and gives the number of its squares. */
  add(root: SegmentId, holders: number): number {
    const count = this.listSquares(root);
    for (let square = 0; square < count; square++) this.wanted[this.squares[square]] += holders;
    return count;
  }

  /** The held features that need a square that this one does, as in `wanters`. */
  sharers(root: SegmentId): number {
    let sharers = 0;
    for (let at = this.listSquares(root) - 1; at >= 0; at--) sharers |= this.wanters[this.squares[at]];
    return sharers;
  }

  /** Writes the slots of the open squares that a feature needs, and gives their number. */
  listSquares(root: SegmentId): number {
    const { board, features } = this.position;
    const kind = features.kindOf(root);
    if (kind < MONASTERY) return kind === FIELD ? 0 : this.listGaps(root, 0);
    let count = 0;
    const parts = this.senses.buildings[kind]?.parts(root, this.parts) ?? 0;
    for (let at = 0; at < parts; at++) count = this.listGaps(this.parts[at], count);
    for (let index = 0; index < 8 && this.senses.isCloister[kind]; index++) {
      const slot = board.slotAt(board.cellAround(board.cellOf[tileOf(root)], index));
      if (slot < 0) continue;
      this.ports[count] = ANY_TILE;
      this.squares[count++] = slot;
    }
    return count;
  }

  private listGaps(root: SegmentId, start: number): number {
    const { survey } = this;
    let count = start;
    survey.meet(root);
    for (let gap = survey.firstGap[root]; gap !== END_OF_LIST; gap = survey.nextGap[gap]) {
      this.ports[count] = survey.gapPort[gap];
      this.squares[count++] = survey.gapSlot[gap];
    }
    return count;
  }
}
