// The rows of roads, cities and buildings: what each is worth, and how likely it is to be finished.
// Each `addHeld…` gives the feature's points if the game ended now.

import { countBits, type SegmentId, tileOf } from "../../../engine/ids.ts";
import { CITY, ROAD } from "../../../engine/shapes.ts";
import { pointsOf } from "../../../engine/sum.ts";
import { openEdgesIn, segmentsIn } from "../../../engine/tally.ts";
import { detail, featureInput } from "../inputs.ts";
import { FREE_CITY, FREE_ROAD, HELD_CITY, HELD_CLOISTER, HELD_ROAD, NEITHERS, RIVALS } from "../network.ts";
import type { Rate } from "../rates.ts";
import { approaches, END_OF_LIST, SIDES_MET } from "../survey.ts";
import { putHolder } from "./contest.ts";
import { putIntrusions } from "./intrusions.ts";
import { putLinks } from "./joining.ts";
import { addDistantGap, addGap, addSurveyedGap, clearGaps, gapCount, putProspects } from "./prospects.ts";
import { putThreats } from "./traps.ts";
import { EIGHTH, type Luck, type RowWriter } from "./writer.ts";

const FARMED = featureInput("farmed");
const FARMED_FINISH = featureInput("farmed finish");
const GAMBLE = featureInput("gamble");
export const GAMBLE_FINISH = featureInput("gamble finish");
const BONUS = featureInput("bonus");
const BONUS_FINISH = featureInput("bonus finish");
const SHARED_GAPS = featureInput("shared gaps");
const ROOM = featureInput("room");
const CROWDING = featureInput("crowding");
const FOR_GOOD = featureInput("for good");
const FOR_GOOD_WORTH = featureInput("for good worth");
const FREE_FARMED = detail("free and farmed");
const FREE_FARMED_FINISH = detail("free and farmed finish");

const TYPICAL_DEAD_CLOISTER = 8;

function putRoadOrCity(rows: RowWriter, root: SegmentId, rate: Rate, worth: number, holder?: Luck): void {
  const { network, survey } = rows;
  const { board, features } = rows.position;
  const finish = survey.finishChance[root];
  let crowding = 0;
  let room = 0;
  clearGaps(holder);
  for (let gap = survey.firstGap[root]; gap !== END_OF_LIST; gap = survey.nextGap[gap]) {
    addSurveyedGap(rows, gap);
    if (!holder) continue;
    room += 4 - countBits(SIDES_MET[board.frontierNeeds[survey.gapSlot[gap]]]);
    crowding += approaches(board, survey.gapSlot[gap]);
  }
  putProspects(rows, worth, finish);
  if (finish === 0) return;
  if (holder) {
    const shared = openEdgesIn(features.tally[root]) - gapCount();
    network.put(ROOM, room * 0.2);
    network.put(CROWDING, crowding * worth * 0.25);
    if (shared > 0) network.put(SHARED_GAPS, shared);
  }
  if (rows.knowsTactics && features.kindOf(root) === ROAD) for (const tell of rows.senses.road) tell(rows, root, worth);
  if (rate.isGamble) {
    network.put(GAMBLE, 0.5 + worth);
    network.put(GAMBLE_FINISH, 2 * worth * finish);
  }
  if (rate.bonus > 0) {
    network.put(BONUS, 1);
    network.put(BONUS_FINISH, 2 * worth * finish);
  }
}

function putFreeFarmers(rows: RowWriter, city: SegmentId): void {
  const farmed = rows.farmersBeside(city);
  if (farmed === 0) return;
  rows.network.put(FREE_FARMED, farmed);
  rows.network.put(FREE_FARMED_FINISH, farmed * rows.survey.finishChance[city]);
}

/** A plain road of one tile gets no row: there are many, and they matter little. */
export function addFreeRoadOrCity(rows: RowWriter, root: SegmentId, kind: number): void {
  const { features, ruleSet } = rows.position;
  const size = segmentsIn(features.tally[root]);
  const rate = rows.rates.of(root, kind);
  if (kind === ROAD && size === 1 && !rate.isGamble && rate.bonus === 0) return;
  rows.begin(kind === CITY ? FREE_CITY : FREE_ROAD, NEITHERS);
  putRoadOrCity(rows, root, rate, (size + features.count(ruleSet.pennants, root)) * EIGHTH);
  if (rows.knowsTactics && kind === CITY) putFreeFarmers(rows, root);
  rows.network.endRow();
}

/** Whether the holder's farmers or the other's gain more by a city being finished. */
function putFarmers(rows: RowWriter, city: SegmentId, pool: number): void {
  const { network, survey } = rows;
  const farmed = rows.farmersBeside(city);
  if (farmed === 0) return;
  network.put(FARMED, pool === RIVALS ? -farmed : farmed);
  network.put(FARMED_FINISH, farmed * survey.finishChance[city]);
}

export function addHeldRoadOrCity(rows: RowWriter, root: SegmentId, kind: number, pool: number): number {
  const { features, ruleSet } = rows.position;
  const points = features.tileCount(root) + features.count(ruleSet.pennants, root);
  const rate = rows.rates.of(root, kind);
  const growth = kind === CITY || rate.isGamble ? 1 + rows.survey.finishChance[root] : 1;
  rows.begin(kind === CITY ? HELD_CITY : HELD_ROAD, pool);
  const change = putHolder(rows, root, pool, points * EIGHTH);
  putLinks(rows, root, pool, points * growth * EIGHTH, false);
  putRoadOrCity(rows, root, rate, points * EIGHTH, rows.luckOf(rows.holderOf(pool)));
  putIntrusions(rows, root, kind, pool, points * growth * EIGHTH);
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
  clearGaps(rows.luckOf(rows.holderOf(pool)));
  for (let index = 0; index < 8; index++) {
    const cell = board.cellAround(board.cellOf[tileOf(root)], index);
    if (board.tileAt(cell) >= 0) continue;
    const slot = board.slotAt(cell);
    if (slot < 0) {
      addDistantGap();
      finish *= 0.95 * odds.ever[pile.size];
      continue;
    }
    const fitters = odds.fitting(board.frontierNeeds[slot]);
    addGap(rows, fitters, fitters);
    finish *= 0.95 * odds.ever[fitters];
  }
  const points = 9 - gapCount();
  rows.begin(HELD_CLOISTER, pool);
  const change = putHolder(rows, root, pool, points * EIGHTH);
  putProspects(rows, points * EIGHTH, finish);
  if (finish > 0) putThreats(rows, root, pool, points * EIGHTH, finish);
  network.endRow();
  return points + change;
}

/** A building that is never finished keeps its follower, as a cloister that cannot be finished does. */
export function addHeldForGood(rows: RowWriter, root: SegmentId, pool: number): number {
  const points = pointsOf(rows.position, root);
  clearGaps();
  addGap(rows, 0, 0);
  rows.begin(HELD_CLOISTER, pool);
  const change = putHolder(rows, root, pool, TYPICAL_DEAD_CLOISTER * EIGHTH);
  putProspects(rows, TYPICAL_DEAD_CLOISTER * EIGHTH, 0);
  rows.network.put(FOR_GOOD, 1);
  rows.network.put(FOR_GOOD_WORTH, points * EIGHTH * rows.usable);
  rows.network.endRow();
  return points + change;
}
