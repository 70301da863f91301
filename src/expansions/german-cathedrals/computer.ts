// An archbishop's row, which has his roads' prospects taken together, and the chance that a cathedral ends a road.

import { detail, featureInput } from "../../ai/evaluation/inputs.ts";
import { HELD_BUILDING, RIVALS } from "../../ai/evaluation/network.ts";
import { putHolder } from "../../ai/evaluation/rows/contest.ts";
import { GAMBLE_FINISH } from "../../ai/evaluation/rows/finishable.ts";
import { FREE_LINK_WORTH } from "../../ai/evaluation/rows/joining.ts";
import { addSurveyedGap, clearGaps, putProspects } from "../../ai/evaluation/rows/prospects.ts";
import { putThreats } from "../../ai/evaluation/rows/traps.ts";
import { EIGHTH, type RowWriter } from "../../ai/evaluation/rows/writer.ts";
import { END_OF_LIST } from "../../ai/evaluation/survey.ts";
import type { ExpansionSense } from "../../ai/senses.ts";
import type { IdArray, KindId, SegmentId } from "../../engine/ids.ts";
import { ROAD } from "../../engine/shapes.ts";
import { pointsOf } from "../../engine/sum.ts";
import { segmentsIn } from "../../engine/tally.ts";
import germanCathedrals, { cathedralRoads } from "./rules.ts";

const OPEN_ROADS = featureInput("open roads");
const OWN_ROADS = featureInput("own roads");
const OTHERS_ROADS = featureInput("others roads");
// A run of inputs for a road with one gap, and another for one with two.
const ENDINGS = ["chance", "chance worth", "next", "next worth"];
const [LAST_END, FIRST_END] = ["last", "first"].map(
  (gap) => ENDINGS.map((part) => detail(`cathedral at ${gap} gap ${part}`))[0],
);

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

/** Such a tile doubles the road, and its archbishop scores it once more. */
function putEndings(rows: RowWriter, root: SegmentId, worth: number, kinds: readonly KindId[]): void {
  const { network, odds, survey } = rows;
  const { board, pile, shapes } = rows.position;
  let most = 0;
  for (let gap = survey.firstGap[root]; gap !== END_OF_LIST; gap = survey.nextGap[gap]) {
    const needs = board.frontierNeeds[survey.gapSlot[gap]];
    let fitters = 0;
    for (let at = 0; at < kinds.length; at++)
      if (shapes.fitsOf[kinds[at]][needs] !== 0) fitters += pile.count[kinds[at]];
    most = Math.max(most, fitters);
  }
  if (most === 0) return;
  const first = survey.nextGap[survey.firstGap[root]] === END_OF_LIST ? LAST_END : FIRST_END;
  network.put(first, odds.ever[most]);
  network.put(first + 1, odds.ever[most] * worth);
  network.put(first + 2, 4 * most * odds.next);
  network.put(first + 3, 4 * most * odds.next * worth);
}

export const germanCathedralsSense: ExpansionSense = {
  id: germanCathedrals.id,
  isPlain: true,
  attach(position) {
    const { ruleSet } = position;
    if (!ruleSet.has(germanCathedrals)) return undefined;
    const kinds = [...position.pile.kinds].filter((kind) => ruleSet.tiles[kind].set === germanCathedrals.id);
    return {
      road: (rows, root, worth) => putEndings(rows, root, worth, kinds),
      buildings: {
        cathedral: { row: addHeldCathedral, parts: (root, roots) => cathedralRoads(position, root, roots) },
      },
    };
  },
};
