// An archbishop's row: his roads' prospects, taken together.
import { HELD_BUILDING } from "../../ai/evaluation/network.ts";
import { FREE_LINK_WORTH, putHolder } from "../../ai/evaluation/rows/contest.ts";
import { addSurveyedGap, clearGaps, GAMBLE_FINISH, putProspects } from "../../ai/evaluation/rows/finishable.ts";
import { putThreats } from "../../ai/evaluation/rows/traps.ts";
import { EIGHTH, type RowWriter } from "../../ai/evaluation/rows/writer.ts";
import { END_OF_LIST } from "../../ai/evaluation/survey.ts";
import type { ExpansionSense } from "../../ai/senses.ts";
import type { IdArray, SegmentId } from "../../engine/ids.ts";
import { ROAD } from "../../engine/shapes.ts";
import { pointsOf } from "../../engine/sum.ts";
import { segmentsIn } from "../../engine/tally.ts";
import germanCathedrals, { cathedralRoads } from "./rules.ts";

const roads: IdArray<SegmentId> = new Int16Array(4);

function addHeldCathedral(rows: RowWriter, root: SegmentId, pool: number): number {
  const { network, odds, survey, position } = rows;
  const { features } = position;
  let finish = 1;
  let growth = 0;
  let gamble = 0;
  clearGaps();
  for (let at = cathedralRoads(position, root, roads) - 1; at >= 0; at--) {
    const road = roads[at];
    if (features.isClosed(road)) continue;
    finish *= survey.finishChance[road];
    if (rows.rates.of(road, ROAD).isGamble) gamble += segmentsIn(features.tally[road]) * survey.finishChance[road];
    for (let gap = survey.firstGap[road]; gap !== END_OF_LIST; gap = survey.nextGap[gap]) addSurveyedGap(rows, gap);
    for (let link = survey.firstLink[road]; link !== END_OF_LIST; link = survey.nextLink[link]) {
      growth += odds.ever[survey.linkJoiners[link]] * segmentsIn(features.tally[survey.linkTarget[link]]);
    }
  }
  const points = pointsOf(position, root);
  rows.begin(HELD_BUILDING, pool, 1);
  const change = putHolder(rows, root, pool, points * EIGHTH);
  putProspects(rows, points * EIGHTH, finish);
  if (finish > 0) putThreats(rows, root, pool, points * EIGHTH, finish);
  network.put(FREE_LINK_WORTH, growth * EIGHTH);
  network.put(GAMBLE_FINISH, gamble * EIGHTH);
  network.endRow();
  return points + change;
}

export const germanCathedralsSense: ExpansionSense = {
  id: germanCathedrals.id,
  attach: (position) => ({
    buildings: { cathedral: { row: addHeldCathedral, parts: (root, roots) => cathedralRoads(position, root, roots) } },
  }),
};
