// Who wants each open square filled: the holders of the roads, cities and buildings that need it.
import { mostOpenSquares } from "../../engine/board.ts";
import { type IdArray, type SegmentId, tileOf } from "../../engine/ids.ts";
import type { Position } from "../../engine/position.ts";
import { FIELD, MONASTERY } from "../../engine/shapes.ts";
import type { Senses } from "../senses.ts";
import type { Stakes } from "./stakes.ts";
import { END_OF_LIST, type Survey } from "./survey.ts";

export class Wants {
  /** By slot, packed as votes are: how many features each player holds that need the square. */
  readonly wanted: Int32Array;
  /** What `listSquares` found. */
  readonly squares: Int16Array;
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
  }

  collect(stakes: Stakes): void {
    const { wanted, squares } = this;
    wanted.fill(0, 0, this.position.board.frontierCount);
    for (let at = 0; at < stakes.count; at++) {
      const count = this.listSquares(stakes.roots[at]);
      const holders = count === 0 ? 0 : stakes.holders(stakes.votes[stakes.roots[at]]);
      for (let square = 0; square < count; square++) wanted[squares[square]] += holders;
    }
  }

  /** Whether a held feature needs a square that this one does. */
  isShared(root: SegmentId): boolean {
    for (let at = this.listSquares(root) - 1; at >= 0; at--) if (this.wanted[this.squares[at]] !== 0) return true;
    return false;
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
      if (slot >= 0) this.squares[count++] = slot;
    }
    return count;
  }

  private listGaps(root: SegmentId, start: number): number {
    const { survey } = this;
    let count = start;
    survey.meet(root);
    for (let gap = survey.firstGap[root]; gap !== END_OF_LIST; gap = survey.nextGap[gap])
      this.squares[count++] = survey.gapSlot[gap];
    return count;
  }
}
