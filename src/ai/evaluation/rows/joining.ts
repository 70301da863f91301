// Inputs on how joining a held feature to another would change who scores it. The other one's row tells of its own share.
import { opposite, type SegmentId } from "../../../engine/ids.ts";
import { FIELD, ROAD, SIDE_DIGIT } from "../../../engine/shapes.ts";
import { segmentsIn } from "../../../engine/tally.ts";
import { featureInput } from "../inputs.ts";
import { NEITHERS, RIVALS } from "../network.ts";
import { END_OF_LIST } from "../survey.ts";
import { putAdditions } from "./additions.ts";
import { EIGHTH, type RowWriter } from "./writer.ts";

// Links to features that would cost the holder, or gain for them. Each begins a run of the same inputs.
const PARTS = ["chance", "swing", "swing soon", "swing forced", "swing blocked", "swing by two ways"];
const [LOSS, GAIN] = ["loss", "gain"].map((swing) => PARTS.map((part) => featureInput(`${swing} ${part}`))[0]);
const [CHANCE, SWING, SOON, FORCED, BLOCKED, TWO_WAYS] = PARTS.keys();
// Links to free features, some of which the challenger could claim first.
const FREE_LINKS = featureInput("free links");
export const FREE_LINK_WORTH = featureInput("free link worth");
const FREE_LINK_THREAT = featureInput("free link threat");
const ENTRY = featureInput("entry");
const ENTRY_WORTH = featureInput("entry worth");
const ENTRIES_FORCED = featureInput("entries forced");
const FAR_LOSS = featureInput("far loss");
const FAR_GAIN = featureInput("far gain");
// Links that only add votes.
const OVERLAP = featureInput("overlap");
const ALLY = featureInput("ally");
const ALLY_AGAINST_LOSS = featureInput("ally against loss");

/** Of a field's outlets, the one that a link takes. */
const LINKS_OUTLET = 0.8;

const swings = new Float64Array(2 * PARTS.length);
/** The best chances of losing and of gaining by two joins, through a free feature. */
const farSwings = new Float64Array(2);

function lookBeyond({ odds, survey, stakes }: RowWriter, root: SegmentId, free: number, chance: number): void {
  const { links } = survey;
  const before = stakes.outcome(stakes.votes[root]);
  for (let link = links.first[free]; link !== END_OF_LIST; link = links.next[link]) {
    const target = links.target[link];
    if (target === root || stakes.votes[target] === 0) continue;
    const change = (stakes.outcome(stakes.votes[root] + stakes.votes[target]) - before) * (before || 1);
    const swing = Number(change > 0);
    farSwings[swing] = Math.max(farSwings[swing], chance * odds.ever[links.joiners[link]] * Math.abs(change));
  }
}

/** How much of the chance of a join the next tile could take away, by lying beside its square. */
function riskOfBlock({ odds, survey: { links }, position: { board } }: RowWriter, way: number): number {
  const slot = links.waySlot[way];
  const needs = board.frontierNeeds[slot];
  const now = odds.ever[odds.joining(needs, links.wayPort[way], links.wayOtherPort[way])];
  let risk = 0;
  for (let side = 0; side < 4; side++) {
    const beside = board.slotAt(board.cellBeside(board.frontierCell[slot], side));
    for (let edge = FIELD + 1; edge <= ROAD + 1 && beside >= 0; edge++) {
      const joiners = odds.joining(needs + edge * SIDE_DIGIT[side], links.wayPort[way], links.wayOtherPort[way]);
      risk +=
        (now - odds.ever[joiners]) * odds.fitting(board.frontierNeeds[beside] + edge * SIDE_DIGIT[opposite(side)]);
    }
  }
  return Math.min(1.5, risk * odds.next);
}

function putFreeLinks(rows: RowWriter, root: SegmentId, pool: number, worth: number, isField: boolean): void {
  const { network, survey, stakes, position } = rows;
  const { links } = survey;
  const holder = rows.luckOf(rows.holderOf(pool));
  const challenger = rows.luckOf(rows.challengerOf(pool));
  let count = 0;
  let growth = 0;
  let likeliest = 0;
  let entry = 0;
  let forced = 0;
  farSwings[0] = farSwings[1] = 0;
  for (let link = links.first[root]; link !== END_OF_LIST; link = links.next[link]) {
    const target = links.target[link];
    if (stakes.votes[target] !== 0) continue;
    const joiners = links.joiners[link];
    const chance = rows.odds.ever[joiners];
    const added = isField
      ? survey.citiesOnlyBeside(target, root) * rows.pointsACity
      : segmentsIn(position.features.tally[target]);
    // The challenger needs another square at which to claim it.
    const opening = isField
      ? Math.min(1, Math.max(0, survey.outlets[target] - LINKS_OUTLET))
      : Number(survey.nextGap[survey.firstGap[target]] !== END_OF_LIST);
    lookBeyond(rows, root, target, chance);
    count += chance;
    growth += holder.ever[joiners] * added * EIGHTH;
    likeliest = Math.max(likeliest, chance);
    entry = Math.max(entry, opening * challenger.afterOne[joiners]);
    forced += (opening * challenger.afterOne[joiners] * joiners) / links.fitters[link];
  }
  if (count === 0) return;
  network.put(FREE_LINKS, count * 0.5);
  network.put(FREE_LINK_WORTH, growth);
  network.put(FREE_LINK_THREAT, likeliest * worth);
  if (entry > 0) {
    network.put(ENTRY, entry);
    network.put(ENTRY_WORTH, entry * worth);
    network.put(ENTRIES_FORCED, Math.min(1.5, forced) * worth);
  }
  if (farSwings[0] > 0) network.put(FAR_LOSS, farSwings[0] * worth);
  if (farSwings[1] > 0) network.put(FAR_GAIN, farSwings[1] * worth);
}

/** Notes a link that one player wants to make, and the other to spoil by filling its square with another tile. */
function noteSwing(rows: RowWriter, link: number, first: number, swing: number, maker: number, spoiler: number): void {
  const { links } = rows.survey;
  const joiners = links.joiners[link];
  const spoilers = links.fitters[link] - joiners;
  const chance = rows.luckOf(maker).ever[joiners];
  const spoilt = (rows.luckOf(spoiler).ever[spoilers] * spoilers) / links.fitters[link];
  swings[first + CHANCE] += rows.odds.ever[joiners];
  swings[first + SOON] = Math.max(swings[first + SOON], Math.min(1, 2 * joiners * rows.odds.next) * swing);
  swings[first + FORCED] = Math.max(swings[first + FORCED], chance * swing * (1 - spoilt));
  if (swings[first + SWING] > 0 || links.ways[link] > 1) swings[first + TWO_WAYS] = chance * swing;
  if (chance * swing <= swings[first + SWING]) return;
  swings[first + SWING] = chance * swing;
  swings[first + BLOCKED] = (riskOfBlock(rows, links.bestWay[link]) * swing) / links.ways[link];
}

export function putLinks(rows: RowWriter, root: SegmentId, pool: number, worth: number, isField: boolean): void {
  const { network, odds, survey, stakes } = rows;
  const { links } = survey;
  if (links.first[root] === END_OF_LIST) return;
  putFreeLinks(rows, root, pool, worth, isField);
  if (rows.knowsTactics) putAdditions(rows, root, pool, worth, isField);
  const side = pool === RIVALS ? -1 : 1;
  const before = pool === NEITHERS ? 0 : 1;
  const holder = rows.holderOf(pool);
  const challenger = rows.challengerOf(pool);
  let ally = 0;
  let overlap = 0;
  for (let at = 0; at < swings.length; at++) swings[at] = 0;
  for (let link = links.first[root]; link !== END_OF_LIST; link = links.next[link]) {
    const target = links.target[link];
    if (stakes.votes[target] === 0) continue;
    const change = side * stakes.outcome(stakes.votes[root] + stakes.votes[target]) - before;
    // Whoever takes a field over gains only the cities that they did not have.
    const own = isField ? survey.citiesOnlyBeside(root, target) * rows.pointsACity * EIGHTH : worth;
    if (change < 0) noteSwing(rows, link, 0, change === -2 ? worth + own : worth, challenger, holder);
    else if (change > 0) noteSwing(rows, link, PARTS.length, worth, holder, challenger);
    else if (side * stakes.lead(stakes.votes[target]) > 0) {
      ally = Math.max(ally, odds.ever[links.joiners[link]]);
      // A city between two fields of one player pays twice, until they are joined.
      overlap += odds.ever[links.joiners[link]] * (worth - own);
    }
  }
  if (overlap > 0) network.put(OVERLAP, overlap);
  for (let at = 0; at < PARTS.length && swings[CHANCE] > 0; at++) network.put(LOSS + at, swings[at]);
  for (let at = 0; at < PARTS.length && swings[PARTS.length + CHANCE] > 0; at++)
    network.put(GAIN + at, swings[PARTS.length + at]);
  if (ally > 0) {
    network.put(ALLY, ally);
    network.put(ALLY_AGAINST_LOSS, ally * swings[SWING]);
  }
}
