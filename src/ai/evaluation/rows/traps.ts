// How exposed an open square is to what an opponent may lay beside it.
import { opposite } from "../../../engine/ids.ts";
import { FIELD, ROAD, SIDE_DIGIT } from "../../../engine/shapes.ts";
import type { RowWriter } from "./writer.ts";

/** How much of the chance of filling a square the next tile could take away. */
export function trapRisk({ odds, position: { board } }: RowWriter, slot: number): number {
  const needs = board.frontierNeeds[slot];
  const now = odds.ever[odds.fitting(needs)];
  let risk = 0;
  for (let side = 0; side < 4; side++) {
    const beside = board.slotAt(board.cellBeside(board.frontierCell[slot], side));
    if (beside < 0) continue;
    for (let edge = FIELD + 1; edge <= ROAD + 1; edge++) {
      const lost = now - odds.ever[odds.fitting(needs + edge * SIDE_DIGIT[side])];
      const blockers = odds.fitting(board.frontierNeeds[beside] + edge * SIDE_DIGIT[opposite(side)]);
      risk += lost * blockers;
    }
  }
  return Math.min(1.5, risk * odds.next);
}

/** The open squares beside a square, from which an intruder could start. */
export function approaches({ position: { board } }: RowWriter, slot: number): number {
  let count = 0;
  for (let side = 0; side < 4; side++) count += ~board.slotAt(board.cellBeside(board.frontierCell[slot], side)) >>> 31;
  return count;
}
