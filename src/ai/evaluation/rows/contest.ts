// Inputs on who holds a feature.

import type { SegmentId } from "../../../engine/ids.ts";
import { FIGURE_KINDS } from "../../../rules/types.ts";
import { featureInput } from "../inputs.ts";
import { NEITHERS, RIVALS } from "../network.ts";
import { putBystanders } from "./bystanders.ts";
import type { RowWriter } from "./writer.ts";

const RIVAL_HOLDS = featureInput("rival holds");
const HOLDER_HAS_LAST_TURN = featureInput("holder has last turn");
const HOLDERS_TURNS = featureInput("holders turns");
const TIED = featureInput("tied");
const EXTRA_FIGURES = featureInput("extra figures");
const SAFE_LEAD = featureInput("safe lead");
const LOSERS_VOTES = featureInput("losers votes");
const HELD_BY = new Map(FIGURE_KINDS.slice(1).map((kind) => [kind, featureInput(`held by ${kind}`)]));

/** Gives the points that the expansions expect the holder to gain or lose besides. */
export function putHolder(rows: RowWriter, root: SegmentId, pool: number, worth: number): number {
  const { network, stakes, position } = rows;
  const votes = stakes.votes[root];
  const lead = Math.abs(stakes.lead(votes));
  const losersVotes = stakes.leadersVotes(votes) - lead;
  if (pool === RIVALS) network.put(RIVAL_HOLDS, 1);
  if (pool === NEITHERS) network.put(TIED, 1);
  const { draws } = rows.luckOf(rows.holderOf(pool));
  network.put(HOLDERS_TURNS, 2 / (2 + draws));
  if (draws > rows.luckOf(rows.challengerOf(pool)).draws) network.put(HOLDER_HAS_LAST_TURN, rows.endNear);
  if (stakes.figureCount(root) > 1) network.put(EXTRA_FIGURES, (stakes.figureCount(root) - 1) * 0.5);
  if (lead > 1) network.put(SAFE_LEAD, worth);
  if (losersVotes > 0) network.put(LOSERS_VOTES, losersVotes * rows.timeLeft);
  if (position.ruleSet.followerKinds.length > 1) {
    const heldBy = HELD_BY.get(position.ruleSet.kindOfFigure(stakes.figure[root]).name);
    if (heldBy !== undefined) network.put(heldBy, 1);
  }
  if (rows.knowsBystanders) putBystanders(rows, root, pool, worth);
  const { holding } = rows.senses;
  let change = 0;
  for (let at = 0; at < holding.length; at++) change += holding[at](rows, root, worth);
  return change;
}
