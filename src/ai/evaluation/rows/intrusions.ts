// Inputs on how likely the challenger is to start a feature beside one of a held feature's squares, and then to join it.
import { mostOpenSquares } from "../../../engine/board.ts";
import { opposite, type SegmentId } from "../../../engine/ids.ts";
import { FIELD, ROAD, SIDE_DIGIT } from "../../../engine/shapes.ts";
import { MOST_TILES } from "../draw-odds.ts";
import { featureInput } from "../inputs.ts";
import { END_OF_LIST } from "../survey.ts";
import type { RowWriter } from "./writer.ts";

const INTRUSION = featureInput("intrusion");
const INTRUSION_WORTH = featureInput("intrusion worth");
const BEST_INTRUSION_WORTH = featureInput("best intrusion worth");
const FORCED_INTRUSION_WORTH = featureInput("forced intrusion worth");

/** The chances of all ways in, of the best, and of the one that is hardest to fend off with another tile. */
const ways = { all: 0.5, best: 0.5, forced: 0.5 };

/** A way in from the square on one side of `slot`, by a tile that turns an edge of that kind to it. */
function noteWay(rows: RowWriter, slot: number, side: number, edge: number, joiners: number, ever: Float64Array): void {
  if (joiners === 0) return;
  const { odds } = rows;
  const { board } = rows.position;
  const beside = board.slotAt(board.cellBeside(board.frontierCell[slot], side));
  const starters = odds.fitting(board.frontierNeeds[beside] + (edge + 1) * SIDE_DIGIT[opposite(side)]);
  const chance = starters * odds.next * ever[joiners];
  const fitters = odds.fitting(board.frontierNeeds[slot] + (edge + 1) * SIDE_DIGIT[side]);
  ways.all += chance;
  ways.best = Math.max(ways.best, chance);
  ways.forced = Math.max(ways.forced, (chance * joiners) / fitters);
}

function putWays({ network }: RowWriter, worth: number): void {
  const all = (3 * ways.all) / (3 + ways.all);
  if (all > 0) {
    network.put(INTRUSION, all);
    network.put(INTRUSION_WORTH, all * worth);
    network.put(BEST_INTRUSION_WORTH, 2 * ways.best * worth);
    network.put(FORCED_INTRUSION_WORTH, 2 * ways.forced * worth);
  }
}

export function putIntrusions(rows: RowWriter, root: SegmentId, kind: number, pool: number, worth: number): void {
  const { odds, survey } = rows;
  const { board } = rows.position;
  const { afterOne } = rows.luckOf(rows.challengerOf(pool));
  ways.all = ways.best = ways.forced = 0;
  for (let gap = survey.firstGap[root]; gap !== END_OF_LIST; gap = survey.nextGap[gap]) {
    const slot = survey.gapSlot[gap];
    for (let side = 0; side < 4; side++) {
      if (board.slotAt(board.cellBeside(board.frontierCell[slot], side)) < 0) continue;
      const needs = board.frontierNeeds[slot] + (kind + 1) * SIDE_DIGIT[side];
      noteWay(rows, slot, side, kind, odds.linking(needs, survey.gapPort[gap], side * 3), afterOne);
    }
  }
  putWays(rows, worth);
}

/** By slot: 1 while the field being described has a whole side there. */
const isOutlet = new Uint8Array(mostOpenSquares(MOST_TILES));

function markOutlets({ survey }: RowWriter, root: SegmentId, mark: number): void {
  for (let outlet = survey.firstOutlet[root]; outlet !== END_OF_LIST; outlet = survey.nextOutlet[outlet])
    if (survey.outletPort[outlet] % 3 === 0) isOutlet[survey.outletSlot[outlet]] = mark;
}

export function putFieldIntrusions(rows: RowWriter, root: SegmentId, pool: number, worth: number): void {
  const { odds, survey } = rows;
  const { board } = rows.position;
  const { afterOne } = rows.luckOf(rows.challengerOf(pool));
  ways.all = ways.best = ways.forced = 0;
  markOutlets(rows, root, 1);
  for (let outlet = survey.firstOutlet[root]; outlet !== END_OF_LIST; outlet = survey.nextOutlet[outlet]) {
    const slot = survey.outletSlot[outlet];
    const port = survey.outletPort[outlet];
    for (let side = 0; side < 4; side++) {
      const beside = board.slotAt(board.cellBeside(board.frontierCell[slot], side));
      if (beside < 0) continue;
      const byRoad = board.frontierNeeds[slot] + (ROAD + 1) * SIDE_DIGIT[side];
      const banks = Math.max(odds.linking(byRoad, port, side * 3 + 1), odds.linking(byRoad, port, side * 3 + 2));
      noteWay(rows, slot, side, ROAD, banks, afterOne);
      // Where the field itself comes in, a farmer without a road before him would mostly be on it already.
      if (isOutlet[beside] === 1) continue;
      const byField = board.frontierNeeds[slot] + (FIELD + 1) * SIDE_DIGIT[side];
      noteWay(rows, slot, side, FIELD, odds.linking(byField, port, side * 3), afterOne);
    }
  }
  markOutlets(rows, root, 0);
  putWays(rows, worth);
}
