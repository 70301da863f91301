// The rows of roads, cities and buildings: what each is worth, and how likely it is to be finished.
// Each `addHeld…` gives the feature's points if the game ended now.

import { type SegmentId, tileOf } from "../../../engine/ids.ts";
import { CITY, ROAD } from "../../../engine/shapes.ts";
import { pointsOf } from "../../../engine/sum.ts";
import { openEdgesIn, segmentsIn } from "../../../engine/tally.ts";
import { featureInput } from "../inputs.ts";
import { FREE_CITY, FREE_ROAD, HELD_CITY, HELD_CLOISTER, HELD_ROAD, NEITHERS, RIVALS } from "../network.ts";
import type { Rate } from "../rates.ts";
import { approaches, END_OF_LIST } from "../survey.ts";
import { putHolder, putLinks } from "./contest.ts";
import { putIntrusions, putThreats } from "./traps.ts";
import { EIGHTH, type RowWriter } from "./writer.ts";

const GAPS = featureInput("gaps");
const LAST_GAP = featureInput("last gap");
const FINISH = featureInput("finish");
const FINISH_WORTH = featureInput("finish worth");
const FINISH_NEXT = featureInput("finish next");
const FINISH_NEXT_WORTH = featureInput("finish next worth");
const GROW_NEXT = featureInput("grow next");
const SCARCITY = featureInput("scarcity");
const WAIT = featureInput("wait");
const DEAD = featureInput("dead");
const DEAD_BY_TIME = featureInput("dead by time");
const WAIT_BY_TIME = featureInput("wait by time");
const FINISH_DIRECT = featureInput("finish direct");
const NO_CLOSER = featureInput("no closer");
const FARMED = featureInput("farmed");
const FARMED_FINISH = featureInput("farmed finish");
const GAMBLE = featureInput("gamble");
export const GAMBLE_FINISH = featureInput("gamble finish");
const BONUS = featureInput("bonus");
const BONUS_FINISH = featureInput("bonus finish");
const SHARED_GAPS = featureInput("shared gaps");
const CROWDING = featureInput("crowding");
const FOR_GOOD = featureInput("for good");
const FOR_GOOD_WORTH = featureInput("for good worth");

const TYPICAL_DEAD_CLOISTER = 8;

/** The squares that the feature being described still needs. */
const gaps = {
  count: 0,
  /** The tiles that fit: the hardest gap, and all of them together. */
  fewest: 0,
  fitters: 0,
  /** The tiles that would close the gap last added. */
  closers: 0,
};

export function clearGaps(): void {
  gaps.count = gaps.fitters = gaps.closers = 0;
  gaps.fewest = 255;
}

function addGap(fitters: number, closers: number): void {
  gaps.count++;
  gaps.fewest = Math.min(gaps.fewest, fitters);
  gaps.fitters += fitters;
  gaps.closers = closers;
}

export function addSurveyedGap({ odds, survey, position }: RowWriter, gap: number): void {
  addGap(odds.fitting(position.board.frontierNeeds[survey.gapSlot[gap]]), survey.gapClosers[gap]);
}

export function putProspects(rows: RowWriter, worth: number, finish: number): void {
  const { network, odds } = rows;
  rows.putWorth(worth);
  network.put(GAPS, gaps.count * 0.33);
  network.put(GROW_NEXT, gaps.fitters * odds.next);
  if (finish === 0) {
    network.put(DEAD, 1);
    network.put(DEAD_BY_TIME, rows.timeLeft);
    return;
  }
  network.put(FINISH, finish);
  network.put(FINISH_WORTH, finish * worth);
  network.put(SCARCITY, 2 / (1 + gaps.fewest));
  if (gaps.count !== 1) return;
  network.put(LAST_GAP, 1);
  network.put(FINISH_NEXT, 2 * gaps.closers * odds.next);
  network.put(FINISH_NEXT_WORTH, 2 * gaps.closers * odds.next * worth);
}

function putRoadOrCity(rows: RowWriter, root: SegmentId, rate: Rate, worth: number, isHeld: boolean): void {
  const { network, survey } = rows;
  const tally = rows.position.features.tally[root];
  const finish = survey.finishChance[root];
  let wait = 0;
  let direct = 1;
  let crowding = 0;
  clearGaps();
  for (let gap = survey.firstGap[root]; gap !== END_OF_LIST; gap = survey.nextGap[gap]) {
    addSurveyedGap(rows, gap);
    wait += 2 / (2 + gaps.closers);
    direct *= rows.odds.ever[gaps.closers];
    if (isHeld) crowding += approaches(rows.position.board, survey.gapSlot[gap]);
  }
  putProspects(rows, worth, finish);
  if (finish === 0) return;
  network.put(WAIT, wait);
  if (direct === 0) network.put(NO_CLOSER, 1);
  if (isHeld) {
    network.put(WAIT_BY_TIME, wait * rows.timeLeft);
    network.put(FINISH_DIRECT, direct * worth);
    network.put(CROWDING, crowding * worth * 0.25);
    if (openEdgesIn(tally) > gaps.count) network.put(SHARED_GAPS, openEdgesIn(tally) - gaps.count);
  }
  if (rate.isGamble) {
    network.put(GAMBLE, 0.5 + worth);
    network.put(GAMBLE_FINISH, 2 * worth * finish);
  }
  if (rate.bonus > 0) {
    network.put(BONUS, 1);
    network.put(BONUS_FINISH, 2 * worth * finish);
  }
}

/** A plain road of one tile gets no row: there are many, and they matter little. */
export function addFreeRoadOrCity(rows: RowWriter, root: SegmentId, kind: number, sign: number): void {
  const { features, ruleSet } = rows.position;
  const size = segmentsIn(features.tally[root]);
  const rate = rows.rates.of(root, kind);
  if (kind === ROAD && size === 1 && !rate.isGamble && rate.bonus === 0) return;
  rows.begin(kind === CITY ? FREE_CITY : FREE_ROAD, NEITHERS, sign);
  putRoadOrCity(rows, root, rate, (size + features.count(ruleSet.pennants, root)) * EIGHTH, false);
  rows.network.endRow();
}

/** Whether the holder's farmers or the other's gain more by a city being finished. */
function putFarmers({ network, stakes, survey }: RowWriter, city: SegmentId, pool: number): void {
  let farmed = 0;
  for (let at = 0; at < stakes.count; at++) {
    const field = stakes.roots[at];
    if (survey.isBeside(field, city)) farmed += stakes.outcome(stakes.votes[field]);
  }
  if (farmed === 0) return;
  network.put(FARMED, pool === RIVALS ? -farmed : farmed);
  network.put(FARMED_FINISH, farmed * survey.finishChance[city]);
}

export function addHeldRoadOrCity(rows: RowWriter, root: SegmentId, kind: number, pool: number): number {
  const { features, ruleSet } = rows.position;
  const points = features.tileCount(root) + features.count(ruleSet.pennants, root);
  const rate = rows.rates.of(root, kind);
  const growth = kind === CITY || rate.isGamble ? 1 + rows.survey.finishChance[root] : 1;
  rows.begin(kind === CITY ? HELD_CITY : HELD_ROAD, pool, 1);
  const change = putHolder(rows, root, pool, points * EIGHTH);
  putLinks(rows, root, pool, points * growth * EIGHTH, false);
  putRoadOrCity(rows, root, rate, points * EIGHTH, true);
  putIntrusions(rows, root, kind, points * growth * EIGHTH);
  const finish = rows.survey.finishChance[root];
  if (finish > 0) putThreats(rows, root, pool, points * EIGHTH, finish);
  if (finish > 0 && kind === CITY) putFarmers(rows, root, pool);
  rows.network.endRow();
  return (rate.isGamble ? 0 : points) + change;
}

export function addHeldCloister(rows: RowWriter, root: SegmentId, pool: number): number {
  const { network, odds } = rows;
  const { board, pile } = rows.position;
  let finish = 1;
  let wait = 0;
  clearGaps();
  for (let index = 0; index < 8; index++) {
    const cell = board.cellAround(board.cellOf[tileOf(root)], index);
    if (board.tileAt(cell) >= 0) continue;
    const slot = board.slotAt(cell);
    if (slot < 0) {
      // A corner that no tile borders yet could take any tile, though not the next.
      gaps.count++;
      finish *= 0.95 * odds.ever[pile.size];
      continue;
    }
    const fitters = odds.fitting(board.frontierNeeds[slot]);
    addGap(fitters, fitters);
    finish *= 0.95 * odds.ever[fitters];
    wait += 2 / (2 + fitters);
  }
  const points = 9 - gaps.count;
  rows.begin(HELD_CLOISTER, pool, 1);
  const change = putHolder(rows, root, pool, points * EIGHTH);
  putProspects(rows, points * EIGHTH, finish);
  if (finish > 0) {
    network.put(WAIT, wait);
    network.put(WAIT_BY_TIME, wait * rows.timeLeft);
    putThreats(rows, root, pool, points * EIGHTH, finish);
  }
  network.endRow();
  return points + change;
}

/** A building that is never finished keeps its follower, as a cloister that cannot be finished does. */
export function addHeldForGood(rows: RowWriter, root: SegmentId, pool: number): number {
  const points = pointsOf(rows.position, root);
  clearGaps();
  addGap(0, 0);
  rows.begin(HELD_CLOISTER, pool, 1);
  const change = putHolder(rows, root, pool, TYPICAL_DEAD_CLOISTER * EIGHTH);
  putProspects(rows, TYPICAL_DEAD_CLOISTER * EIGHTH, 0);
  rows.network.put(FOR_GOOD, 1);
  rows.network.put(FOR_GOOD_WORTH, points * EIGHTH * rows.usable);
  rows.network.endRow();
  return points + change;
}
