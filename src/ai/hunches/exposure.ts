// A tile opens the squares beside it to the next one, and so lays bare what is held one square further on.
import { type Cell, lowestBit, opposite, type Shape } from "../../engine/ids.ts";
import { FIELD, ROAD, SIDE_DIGIT, sideEntry } from "../../engine/shapes.ts";
import type { RowWriter } from "../evaluation/rows/writer.ts";
import { SIDES_MET } from "../evaluation/survey.ts";
import { EXPOSES } from "./inputs.ts";
import type { Outlook } from "./outlook.ts";

const [TRAP, TRAP_WORTH, FINISHABLE, FARMED, NEARER_TRAP, NEARER_TRAP_WORTH, INPUTS_AN_OWNER] = Array(7).keys();
const sums = new Float64Array(2 * INPUTS_AN_OWNER);

/** How much of the chance that a square with those needs is filled the next tile could take away. */
function riskAt({ odds, position: { board } }: RowWriter, cell: Cell, needs: number): number {
  const now = odds.ever[odds.fitting(needs)];
  let risk = 0;
  for (let rest = 15 & ~SIDES_MET[needs]; rest !== 0; rest &= rest - 1) {
    const side = lowestBit(rest);
    const beside = board.slotAt(board.cellBeside(cell, side));
    for (let edge = FIELD + 1; edge <= ROAD + 1 && beside >= 0; edge++) {
      const blockers = odds.fitting(board.frontierNeeds[beside] + edge * SIDE_DIGIT[opposite(side)]);
      risk += (now - odds.ever[odds.fitting(needs + edge * SIDE_DIGIT[side])]) * blockers;
    }
  }
  return Math.min(1.5, risk * odds.next);
}

function addRisk(outlook: Outlook, slot: number, risk: number): void {
  for (let owner = 0; owner < 2; owner++) {
    sums[owner * INPUTS_AN_OWNER + NEARER_TRAP] += 2 * risk * outlook.needing[2 * slot + owner];
    sums[owner * INPUTS_AN_OWNER + NEARER_TRAP_WORTH] += 2 * risk * outlook.needingWorth[2 * slot + owner];
  }
}

/** At an open square that lies on one side of an empty one, whose needs change. `before` is negative if that was not open. */
function lookAcross(
  rows: RowWriter,
  outlook: Outlook,
  slot: number,
  side: number,
  before: number,
  after: number,
): void {
  const { odds } = rows;
  const needs = rows.position.board.frontierNeeds[slot];
  const now = odds.ever[odds.fitting(needs)];
  let trap = 0;
  let finishable = 0;
  let farmed = 0;
  for (let edge = FIELD; edge <= ROAD; edge++) {
    const added = (edge + 1) * SIDE_DIGIT[side];
    const change = (odds.fitting(after + added) - (before < 0 ? 0 : odds.fitting(before + added))) * odds.next;
    const fill = odds.ever[odds.fitting(needs + (edge + 1) * SIDE_DIGIT[opposite(side)])];
    trap += change * (now - fill);
    if (edge !== FIELD) finishable += change * fill;
    if (edge === FIELD || edge === ROAD) farmed += change * fill;
  }
  for (let owner = 0; owner < 2; owner++) {
    const first = owner * INPUTS_AN_OWNER;
    sums[first + TRAP] += 2 * trap * outlook.needing[2 * slot + owner];
    sums[first + TRAP_WORTH] += 2 * trap * outlook.needingWorth[2 * slot + owner];
    sums[first + FINISHABLE] += finishable * outlook.needingWorth[2 * slot + owner];
    sums[first + FARMED] += 0.5 * farmed * outlook.farming[2 * slot + owner];
  }
}

export function putExposure(rows: RowWriter, outlook: Outlook, shape: Shape, slot: number): void {
  const { board, shapes } = rows.position;
  const { needing, farming } = outlook;
  if (outlook.isNeeded(slot))
    addRisk(outlook, slot, -riskAt(rows, board.frontierCell[slot], board.frontierNeeds[slot]));
  for (let side = 0; side < 4; side++) {
    const cell = board.cellBeside(board.frontierCell[slot], side);
    if (board.tileAt(cell) >= 0) continue;
    const beside = board.slotAt(cell);
    const edge = shapes.sideKind[sideEntry(shape, side)];
    const before = beside < 0 ? -1 : board.frontierNeeds[beside];
    const after = Math.max(0, before) + (edge + 1) * SIDE_DIGIT[opposite(side)];
    if (beside >= 0 && outlook.isNeeded(beside))
      addRisk(outlook, beside, riskAt(rows, cell, after) - riskAt(rows, cell, before));
    for (let onward = 0; onward < 4; onward++) {
      const far = onward === opposite(side) ? -1 : board.slotAt(board.cellBeside(cell, onward));
      if (far >= 0 && needing[2 * far] + needing[2 * far + 1] + farming[2 * far] + farming[2 * far + 1] > 0)
        lookAcross(rows, outlook, far, onward, before, after);
    }
  }
  for (let at = 0; at < sums.length; at++) {
    if (sums[at] !== 0) rows.network.put(EXPOSES + at, sums[at]);
    sums[at] = 0;
  }
}
