// The rows of fields: the cities that they touch, and how open they lie to other farmers.

import { firstRefusal } from "../../../engine/hooks.ts";
import { lowestBit, type SegmentId } from "../../../engine/ids.ts";
import { openEdgesIn, segmentsIn } from "../../../engine/tally.ts";
import { featureInput } from "../inputs.ts";
import { FREE_FIELD, HELD_FIELD, NEITHERS } from "../network.ts";
import { END_OF_LIST } from "../survey.ts";
import { putHolder } from "./contest.ts";
import { putFieldIntrusions } from "./intrusions.ts";
import { putLinks } from "./joining.ts";
import { EIGHTH, type RowWriter } from "./writer.ts";

const FINISHED_CITIES = featureInput("finished cities");
const NEARLY_FINISHED_CITIES = featureInput("nearly finished cities");
const LIVE_CITIES = featureInput("live cities");
const OPENNESS = featureInput("openness");
const OPENNESS_BY_TIME = featureInput("openness by time");
const OPENNESS_BY_WORTH = featureInput("openness by worth");
const ENCLOSED = featureInput("enclosed");
const OUTLETS = featureInput("outlets");
const INROADS = featureInput("inroads");
const INROADS_BY_WORTH = featureInput("inroads by worth");
const WITHIN_REACH = featureInput("within reach");
const EXTENT = featureInput("extent");

/** Ends the row, and gives the number of finished cities beside the field. */
function putField(rows: RowWriter, root: SegmentId, worth: number): number {
  const { network, survey } = rows;
  const { features } = rows.position;
  let finished = 0;
  let nearly = 0;
  let live = 0;
  for (let word = 0; word < survey.cityWords; word++) {
    for (let rest = survey.cities[root * survey.cityWords + word]; rest !== 0; rest &= rest - 1) {
      const bit = word * 32 + lowestBit(rest);
      const gap = survey.firstGap[survey.cityOfBit[bit]];
      if (gap === END_OF_LIST) finished++;
      else if (survey.nextGap[gap] === END_OF_LIST) nearly += survey.cityChance[bit];
      else if (survey.cityChance[bit] > 0) live++;
    }
  }
  let fitters = 0;
  for (let outlet = survey.firstOutlet[root]; outlet !== END_OF_LIST; outlet = survey.nextOutlet[outlet])
    fitters += rows.odds.fitting(rows.position.board.frontierNeeds[survey.outletSlot[outlet]]);
  const openEdges = openEdgesIn(features.tally[root]);
  const openness = (2 * openEdges) / (8 + openEdges);
  rows.putWorth(worth);
  network.put(FINISHED_CITIES, finished * 0.375);
  network.put(NEARLY_FINISHED_CITIES, nearly * 0.5);
  network.put(LIVE_CITIES, live * 0.5);
  network.put(EXTENT, segmentsIn(features.tally[root]) * 0.05);
  const inroads = (2 * survey.inroads[root]) / (3 + survey.inroads[root]);
  if (survey.outlets[root] === 0) network.put(ENCLOSED, 1);
  network.put(OUTLETS, (2 * survey.outlets[root]) / (3 + survey.outlets[root]));
  network.put(INROADS, inroads);
  network.put(INROADS_BY_WORTH, inroads * worth);
  network.put(WITHIN_REACH, Math.min(1, fitters * rows.odds.next) * worth);
  network.put(OPENNESS, openness);
  network.put(OPENNESS_BY_TIME, openness * rows.timeLeft);
  network.put(OPENNESS_BY_WORTH, openness * worth);
  network.endRow();
  return finished;
}

/** Only a field that is good for a whole city gets a row. */
export function addFreeField(rows: RowWriter, root: SegmentId): void {
  const cities = rows.survey.citiesOnlyBeside(root, END_OF_LIST);
  const { position } = rows;
  if (!position.ruleSet.rules.farmers || cities < 1 || firstRefusal(position.hooks.refuseSegment, position, root))
    return;
  rows.begin(FREE_FIELD, NEITHERS);
  putField(rows, root, cities * rows.pointsACity * EIGHTH);
}

/** Gives the field's points if the game ended now. */
export function addHeldField(rows: RowWriter, root: SegmentId, pool: number): number {
  const worth = rows.survey.citiesOnlyBeside(root, END_OF_LIST) * rows.pointsACity * EIGHTH;
  rows.begin(HELD_FIELD, pool);
  const change = putHolder(rows, root, pool, worth);
  putLinks(rows, root, pool, worth, true);
  putFieldIntrusions(rows, root, pool, worth);
  return putField(rows, root, worth) * rows.pointsACity + change;
}
