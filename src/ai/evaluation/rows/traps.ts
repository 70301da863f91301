// How exposed an open square is to what an opponent may lay beside it.
import { cellBeside } from "../../../rules/board.ts";
import { FIELD, ROAD, SIDE_DIGIT } from "../../../rules/shapes.ts";
import type { Sheet } from "./sheet.ts";

/** How much of the chance of filling a square the next tile could take away. */
export function trapRisk({ outlook, position: { board } }: Sheet, slot: number): number {
  const needs = board.frontierNeeds[slot];
  const now = outlook.ever[outlook.fitting(needs)];
  let risk = 0;
  for (let side = 0; side < 4; side++) {
    const beside = board.slotAt(cellBeside(board.frontierCell[slot], side));
    if (beside < 0) continue;
    for (let edge = FIELD + 1; edge <= ROAD + 1; edge++) {
      const lost = now - outlook.ever[outlook.fitting(needs + edge * SIDE_DIGIT[side])];
      const blockers = outlook.fitting(board.frontierNeeds[beside] + edge * SIDE_DIGIT[side ^ 2]);
      risk += lost * blockers;
    }
  }
  return Math.min(1.5, risk * outlook.next);
}

/** The open squares beside a square, from which an intruder could start. */
export function approaches({ position: { board } }: Sheet, slot: number): number {
  let count = 0;
  for (let side = 0; side < 4; side++) count += ~board.slotAt(cellBeside(board.frontierCell[slot], side)) >>> 31;
  return count;
}
