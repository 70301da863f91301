// An archbishop's row: his roads' prospects, taken together.

import { featureInput } from "../../ai/evaluation/inputs.ts";
import { HELD_BUILDING, RIVALS } from "../../ai/evaluation/network.ts";
import { putHolder } from "../../ai/evaluation/rows/contest.ts";
import { GAMBLE_FINISH } from "../../ai/evaluation/rows/finishable.ts";
import { FREE_LINK_WORTH } from "../../ai/evaluation/rows/joining.ts";
import { addSurveyedGap, clearGaps, putProspects } from "../../ai/evaluation/rows/prospects.ts";
import { putThreats } from "../../ai/evaluation/rows/traps.ts";
import { EIGHTH, type RowWriter } from "../../ai/evaluation/rows/writer.ts";
import { END_OF_LIST } from "../../ai/evaluation/survey.ts";
import type { ExpansionSense } from "../../ai/senses.ts";
import type { IdArray, SegmentId } from "../../engine/ids.ts";
import { ROAD } from "../../engine/shapes.ts";
import { pointsOf } from "../../engine/sum.ts";
import { segmentsIn } from "../../engine/tally.ts";
import germanCathedrals, { cathedralRoads } from "./rules.ts";

const OPEN_ROADS = featureInput("open roads");
const OWN_ROADS = featureInput("own roads");
const OTHERS_ROADS = featureInput("others roads");

const roads: IdArray<SegmentId> = new Int16Array(4);

function addHeldCathedral(rows: RowWriter, root: SegmentId, pool: number): number {
  const { network, odds, stakes, survey, position } = rows;
  const { features } = position;
  const { links } = survey;
  const side = pool === RIVALS ? -1 : 1;
  let finish = 1;
  let growth = 0;
  let gamble = 0;
  let open = 0;
  let own = 0;
  let others = 0;
  clearGaps(rows.luckOf(rows.holderOf(pool)));
  for (let at = cathedralRoads(position, root, roads) - 1; at >= 0; at--) {
    const road = roads[at];
    if (features.isClosed(road)) continue;
    open++;
    finish *= survey.finishChance[road];
    // Whoever holds a road will work on it, and so for the archbishop.
    if (side * stakes.lead(stakes.votes[road]) > 0) own += survey.finishChance[road];
    else if (stakes.votes[road] !== 0) others += survey.finishChance[road];
    if (rows.rates.of(road, ROAD).isGamble) gamble += segmentsIn(features.tally[road]) * survey.finishChance[road];
    for (let gap = survey.firstGap[road]; gap !== END_OF_LIST; gap = survey.nextGap[gap]) addSurveyedGap(rows, gap);
    for (let link = links.first[road]; link !== END_OF_LIST; link = links.next[link])
      growth += odds.ever[links.joiners[link]] * segmentsIn(features.tally[links.target[link]]);
  }
  const points = pointsOf(position, root);
  rows.begin(HELD_BUILDING, pool);
  const change = putHolder(rows, root, pool, points * EIGHTH);
  putProspects(rows, points * EIGHTH, finish);
  if (finish > 0) putThreats(rows, root, pool, points * EIGHTH, finish);
  network.put(OPEN_ROADS, open * 0.33);
  if (own > 0) network.put(OWN_ROADS, own);
  if (others > 0) network.put(OTHERS_ROADS, others);
  if (growth > 0) network.put(FREE_LINK_WORTH, growth * EIGHTH);
  if (gamble > 0) network.put(GAMBLE_FINISH, gamble * EIGHTH);
  network.endRow();
  return points + change;
}

export const germanCathedralsSense: ExpansionSense = {
  id: germanCathedrals.id,
  attach: (position) => ({
    buildings: { cathedral: { row: addHeldCathedral, parts: (root, roots) => cathedralRoads(position, root, roots) } },
  }),
};
