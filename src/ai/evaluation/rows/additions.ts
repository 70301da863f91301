// Details on what the features that a held one could be joined to would bring along: their worth, and their open ends.
import type { SegmentId } from "../../../engine/ids.ts";
import { segmentsIn } from "../../../engine/tally.ts";
import { detail } from "../inputs.ts";
import { RIVALS } from "../network.ts";
import { END_OF_LIST } from "../survey.ts";
import { EIGHTH, type RowWriter } from "./writer.ts";

const PARTS = ["worth", "worth forced", "ends", "harm"];
const [WORTH, WORTH_FORCED, ENDS, HARM] = PARTS.keys();
const OWNERS = ["free", "own", "others"];
const [FREE, OWN, OTHERS] = OWNERS.keys();
const INPUTS = OWNERS.flatMap((owner) => PARTS.map((part) => detail(`${owner} addition ${part}`)));

const sums = new Float64Array(INPUTS.length);

export function putAdditions(rows: RowWriter, root: SegmentId, pool: number, worth: number, isField: boolean): void {
  const { network, odds, survey, stakes, position } = rows;
  const { links } = survey;
  const side = pool === RIVALS ? -1 : 1;
  for (let link = links.first[root]; link !== END_OF_LIST; link = links.next[link]) {
    const target = links.target[link];
    const votes = stakes.votes[target];
    const first = PARTS.length * (votes === 0 ? FREE : side * stakes.lead(votes) > 0 ? OWN : OTHERS);
    const chance = odds.ever[links.joiners[link]];
    const points = isField
      ? survey.citiesOnlyBeside(target, root) * rows.pointsACity
      : segmentsIn(position.features.tally[target]);
    sums[first + WORTH] += chance * points * EIGHTH;
    sums[first + WORTH_FORCED] += (chance * points * EIGHTH * links.joiners[link]) / links.fitters[link];
    if (isField) sums[first + ENDS] += chance * Math.min(2, survey.outlets[target] * 0.5);
    else {
      for (let gap = survey.nextGap[survey.firstGap[target]]; gap !== END_OF_LIST; gap = survey.nextGap[gap])
        sums[first + ENDS] += chance * 0.5;
      // What is joined to a feature that is hard to finish is hard to finish too.
      sums[first + HARM] += Math.max(0, chance - survey.finishChance[target]) * worth;
    }
  }
  for (let at = 0; at < sums.length; at++) {
    if (sums[at] !== 0) network.put(INPUTS[at], sums[at]);
    sums[at] = 0;
  }
}
