// Details of a contest between two players that hang on the others, whose own features have no rows in it.
import type { SegmentId } from "../../../engine/ids.ts";
import { CITY, FIELD, MONASTERY } from "../../../engine/shapes.ts";
import { segmentsIn } from "../../../engine/tally.ts";
import { detail } from "../inputs.ts";
import { NEITHERS } from "../network.ts";
import { votesIn } from "../stakes.ts";
import { END_OF_LIST } from "../survey.ts";
import { EIGHTH, type RowWriter } from "./writer.ts";

const PARTNERS = detail("partners");
const PARTNERS_WORTH = detail("partners worth");
const OUTVOTED = detail("outvoted");
const OUTVOTED_WORTH = detail("outvoted worth");
const HELPED = detail("helped by bystanders");
const ALL_HELPED = detail("all helped by bystanders");
const THEIR_CITIES = detail("bystanders cities");
const THEIR_NEAR_CITIES = detail("bystanders nearly finished cities");
// Links to what only bystanders hold.
const SHARE_CHANCE = detail("share chance");
const SHARE_GAIN = detail("share gain");
const SHARE_SOON = detail("share soon");
const SHARE_FORCED = detail("share forced");
const SHARE_WELCOME = detail("share welcome");
const TAKEOVER = detail("takeover");
const OUSTED = detail("ousted");

function putPartners({ network, stakes }: RowWriter, root: SegmentId, worth: number): void {
  const votes = stakes.votes[root];
  const holders = stakes.holders(votes);
  const partners = stakes.bystandersAmong(holders);
  if (partners === 0) return;
  const isOutvoted = stakes.leadersVotes(holders) === 0;
  const count = isOutvoted ? Math.sign(stakes.lead(votes)) : partners;
  network.put(isOutvoted ? OUTVOTED : PARTNERS, count);
  network.put(isOutvoted ? OUTVOTED_WORTH : PARTNERS_WORTH, count * worth);
}

/** The squares that the feature needs, and that a bystander needs for something else. */
function putHelp({ network, stakes, wants }: RowWriter, root: SegmentId): void {
  const own = stakes.holders(stakes.votes[root]);
  const squares = wants.listSquares(root);
  let helped = 0;
  for (let at = 0; at < squares; at++) if (stakes.bystandersAmong(wants.wanted[wants.squares[at]] - own) > 0) helped++;
  if (helped === 0) return;
  network.put(HELPED, helped * 0.5);
  network.put(ALL_HELPED, helped / squares);
}

/** Someone is at work on these, so they are likelier to pay a farmer. */
function putTheirCities({ network, stakes, survey, position }: RowWriter, field: SegmentId): void {
  let all = 0;
  let near = 0;
  for (let at = 0; at < stakes.count; at++) {
    const city = stakes.roots[at];
    if (position.features.kindOf(city) !== CITY || stakes.leadersVotes(stakes.votes[city]) > 0) continue;
    if (!survey.isBeside(field, city) || survey.firstGap[city] === END_OF_LIST) continue;
    all += survey.finishChance[city];
    if (survey.nextGap[survey.firstGap[city]] === END_OF_LIST) near += survey.finishChance[city];
  }
  if (all > 0) network.put(THEIR_CITIES, all);
  if (near > 0) network.put(THEIR_NEAR_CITIES, near);
}

/** What a feature would add to one that it is joined to. */
function addedBy({ survey, position, pointsACity }: RowWriter, target: SegmentId, root: SegmentId): number {
  const { features, ruleSet } = position;
  const kind = features.kindOf(target);
  if (kind === FIELD) return survey.citiesOnlyBeside(target, root) * pointsACity * EIGHTH;
  const size = segmentsIn(features.tally[target]) + features.count(ruleSet.pennants, target);
  return size * (kind === CITY ? 1 + survey.finishChance[target] : 1) * EIGHTH;
}

function putShares(rows: RowWriter, root: SegmentId, pool: number, worth: number): void {
  const { network, odds, stakes } = rows;
  const { links } = rows.survey;
  const holder = rows.holderOf(pool);
  const { ever } = rows.luckOf(holder);
  let likeliest = 0;
  let gain = 0;
  let soon = 0;
  let forced = 0;
  let welcome = 0;
  let takeover = 0;
  let ousted = 0;
  for (let link = links.first[root]; link !== END_OF_LIST; link = links.next[link]) {
    const target = links.target[link];
    if (stakes.votes[target] === 0 || stakes.leadersVotes(stakes.votes[target]) > 0) continue;
    const joiners = links.joiners[link];
    const chance = ever[joiners];
    const holders = stakes.holders(stakes.votes[root] + stakes.votes[target]);
    if (votesIn(holders, holder) === 0) {
      ousted = Math.max(ousted, chance * worth);
      continue;
    }
    const added = addedBy(rows, target, root);
    likeliest = Math.max(likeliest, chance);
    gain += chance * added;
    soon += Math.min(1, 2 * joiners * odds.next) * added;
    forced += (chance * added * joiners) / links.fitters[link];
    if (holders & stakes.holders(stakes.votes[target])) welcome = Math.max(welcome, chance * worth);
    else takeover += chance * added;
  }
  if (ousted > 0) network.put(OUSTED, ousted);
  if (likeliest === 0) return;
  network.put(SHARE_CHANCE, likeliest);
  network.put(SHARE_GAIN, gain);
  network.put(SHARE_SOON, soon);
  network.put(SHARE_FORCED, forced);
  if (welcome > 0) network.put(SHARE_WELCOME, welcome);
  if (takeover > 0) network.put(TAKEOVER, takeover);
}

export function putBystanders(rows: RowWriter, root: SegmentId, pool: number, worth: number): void {
  const kind = rows.position.features.kindOf(root);
  if (kind === FIELD) putTheirCities(rows, root);
  else putHelp(rows, root);
  if (kind >= MONASTERY) return;
  putPartners(rows, root, worth);
  if (pool !== NEITHERS) putShares(rows, root, pool, worth);
}
