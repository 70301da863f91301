// Inputs on who holds a feature, and on how joining it to another would change that.

import type { SegmentId } from "../../../engine/ids.ts";
import { segmentsIn } from "../../../engine/tally.ts";
import { FIGURE_KINDS } from "../../../rules/types.ts";
import { featureInput } from "../inputs.ts";
import { NEITHERS, RIVALS } from "../network.ts";
import { END_OF_LIST } from "../survey.ts";
import { EIGHTH, type RowWriter } from "./writer.ts";

const RIVAL_HOLDS = featureInput("rival holds");
const HOLDER_HAS_LAST_TURN = featureInput("holder has last turn");
const TIED = featureInput("tied");
const EXTRA_FIGURES = featureInput("extra figures");
const SAFE_LEAD = featureInput("safe lead");
const LOSERS_VOTES = featureInput("losers votes");
const HELD_BY = new Map(FIGURE_KINDS.slice(1).map((kind) => [kind, featureInput(`held by ${kind}`)]));
// Links: to free features, to ones that would cost the holder or gain for them, and to ones that only add votes.
const FREE_LINKS = featureInput("free links");
export const FREE_LINK_WORTH = featureInput("free link worth");
const [LOSS, GAIN] = ["loss", "gain"].map(
  (swing) => ["chance", "swing", "swing soon", "swing forced"].map((part) => featureInput(`${swing} ${part}`))[0],
);
const FREE_LINK_THREAT = featureInput("free link threat");
const FAR_LOSS = featureInput("far loss");
const FAR_GAIN = featureInput("far gain");
const OVERLAP = featureInput("overlap");
const ALLY = featureInput("ally");
const ALLY_AGAINST_LOSS = featureInput("ally against loss");
// The four inputs that `LOSS` and `GAIN` each begin.
const CHANCE = 0;
const SWING = 1;
const SWING_SOON = 2;
const SWING_FORCED = 3;

const swings = new Float64Array(8);
/** The best chances of losing and of gaining by two joins, through a free feature. */
const farSwings = new Float64Array(2);

function lookBeyond({ odds, survey, stakes }: RowWriter, root: SegmentId, free: number, chance: number): void {
  const before = stakes.outcome(stakes.votes[root]);
  for (let link = survey.firstLink[free]; link !== END_OF_LIST; link = survey.nextLink[link]) {
    const target = survey.linkTarget[link];
    if (target === root || stakes.votes[target] === 0) continue;
    const change = (stakes.outcome(stakes.votes[root] + stakes.votes[target]) - before) * (before || 1);
    const swing = Number(change > 0);
    farSwings[swing] = Math.max(farSwings[swing], chance * odds.ever[survey.linkJoiners[link]] * Math.abs(change));
  }
}

/** Gives the points that the expansions expect the holder to gain or lose besides. */
export function putHolder(rows: RowWriter, root: SegmentId, pool: number, worth: number): number {
  const { network, stakes, position } = rows;
  const votes = stakes.votes[root];
  const lead = Math.abs(stakes.lead(votes));
  const losersVotes = stakes.leadersVotes(votes) - lead;
  if (pool === RIVALS) network.put(RIVAL_HOLDS, 1);
  if (pool === NEITHERS) network.put(TIED, 1);
  if (stakes.hasLastTurn(pool === RIVALS ? stakes.rival : stakes.mover))
    network.put(HOLDER_HAS_LAST_TURN, rows.endNear);
  if (stakes.figureCount(root) > 1) network.put(EXTRA_FIGURES, (stakes.figureCount(root) - 1) * 0.5);
  if (lead > 1) network.put(SAFE_LEAD, worth);
  if (losersVotes > 0) network.put(LOSERS_VOTES, losersVotes * rows.timeLeft);
  if (position.ruleSet.followerKinds.length > 1) {
    const heldBy = HELD_BY.get(position.ruleSet.kindOfFigure(stakes.figure[root]).name);
    if (heldBy !== undefined) network.put(heldBy, 1);
  }
  const { holding } = rows.senses;
  let change = 0;
  for (let at = 0; at < holding.length; at++) change += holding[at](rows, root, worth);
  return change;
}

/** What joining would do to this feature's share. The feature at the other end tells of its own. */
export function putLinks(rows: RowWriter, root: SegmentId, pool: number, worth: number, isField: boolean): void {
  const { network, odds, survey, stakes, position } = rows;
  if (survey.firstLink[root] === END_OF_LIST) return;
  const holder = pool === RIVALS ? -1 : 1;
  const before = pool === NEITHERS ? 0 : 1;
  let freeLinks = 0;
  let freeWorth = 0;
  let freeThreat = 0;
  let ally = 0;
  let overlap = 0;
  farSwings[0] = farSwings[1] = 0;
  for (let at = 0; at < 8; at++) swings[at] = 0;
  for (let link = survey.firstLink[root]; link !== END_OF_LIST; link = survey.nextLink[link]) {
    const target = survey.linkTarget[link];
    const joiners = survey.linkJoiners[link];
    const chance = odds.ever[joiners];
    if (stakes.votes[target] === 0) {
      const added = isField
        ? survey.citiesOnlyBeside(target, root) * rows.pointsACity
        : segmentsIn(position.features.tally[target]);
      lookBeyond(rows, root, target, chance);
      freeThreat = Math.max(freeThreat, chance);
      freeLinks += chance;
      freeWorth += chance * added * EIGHTH;
      continue;
    }
    const change = holder * stakes.outcome(stakes.votes[root] + stakes.votes[target]) - before;
    if (change === 0) {
      if (holder * stakes.lead(stakes.votes[target]) <= 0) continue;
      ally = Math.max(ally, chance);
      // A city between two fields of one player pays twice, until they are joined.
      if (isField) overlap += chance * (worth - survey.citiesOnlyBeside(root, target) * rows.pointsACity * EIGHTH);
      continue;
    }
    // Whoever takes a field over gains only the cities that they did not have.
    const taken = isField ? survey.citiesOnlyBeside(root, target) * rows.pointsACity * EIGHTH : worth;
    const swing = change === -2 ? worth + taken : worth;
    const soon = Math.min(1, 2 * joiners * odds.next) * swing;
    const forced = (chance * swing * joiners) / survey.linkFitters[link];
    const group = change < 0 ? 0 : GAIN - LOSS;
    swings[group + CHANCE] += chance;
    swings[group + SWING] = Math.max(swings[group + SWING], chance * swing);
    swings[group + SWING_SOON] = Math.max(swings[group + SWING_SOON], soon);
    swings[group + SWING_FORCED] = Math.max(swings[group + SWING_FORCED], forced);
  }
  if (freeLinks > 0) {
    network.put(FREE_LINKS, freeLinks * 0.5);
    network.put(FREE_LINK_WORTH, freeWorth);
    network.put(FREE_LINK_THREAT, freeThreat * worth);
  }
  if (farSwings[0] > 0) network.put(FAR_LOSS, farSwings[0] * worth);
  if (farSwings[1] > 0) network.put(FAR_GAIN, farSwings[1] * worth);
  if (overlap > 0) network.put(OVERLAP, overlap);
  if (swings[CHANCE] > 0) for (let at = 0; at < 4; at++) network.put(LOSS + at, swings[at]);
  if (swings[4 + CHANCE] > 0) for (let at = 0; at < 4; at++) network.put(GAIN + at, swings[4 + at]);
  if (ally > 0) {
    network.put(ALLY, ally);
    network.put(ALLY_AGAINST_LOSS, ally * swings[SWING]);
  }
}
