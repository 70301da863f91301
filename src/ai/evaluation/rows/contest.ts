// Inputs on who holds a feature, and on how joining it to another would change that.
import { POINTS_A_CITY } from "../../../rules/worth.ts";
import { NEITHERS, RIVALS } from "../network.ts";
import { END_OF_LIST } from "../survey.ts";
import { EIGHTH, type Sheet } from "./sheet.ts";

const RIVAL_HOLDS = 6;
const HOLDER_HAS_LAST_TURN = 7;
const TIED = 8;
const EXTRA_FIGURES = 9;
const SAFE_LEAD = 10;
const LOSERS_VOTES = 11;
const FAIRY_BESIDE = 12;
const DRAGON_DANGER = 13;
const DRAGON_DANGER_WORTH = 14;
// Links: to free features, to ones that would cost the holder or gain for them, and to ones that only add votes.
const FREE_LINKS = 15;
export const FREE_LINK_WORTH = 16;
const LOSS = 17;
const GAIN = 21;
const ALLY = 25;
const ALLY_AGAINST_LOSS = 26;
// The four inputs that `LOSS` and `GAIN` each begin.
const CHANCE = 0;
const SWING = 1;
const SWING_SOON = 2;
const SWING_FORCED = 3;

const swings = new Float64Array(8);

export function putHolder(sheet: Sheet, root: number, pool: number, worth: number): void {
  const { network, stakes, position } = sheet;
  const votes = stakes.votes[root];
  const lead = Math.abs(stakes.lead(votes));
  const losersVotes = stakes.leadersVotes(votes) - lead;
  if (pool === RIVALS) network.put(RIVAL_HOLDS, 1);
  if (pool === NEITHERS) network.put(TIED, 1);
  if (stakes.hasLastTurn(pool === RIVALS ? stakes.rival : stakes.mover))
    network.put(HOLDER_HAS_LAST_TURN, sheet.endNear);
  if (stakes.figureCount(root) > 1) network.put(EXTRA_FIGURES, (stakes.figureCount(root) - 1) * 0.5);
  if (lead > 1) network.put(SAFE_LEAD, worth);
  if (losersVotes > 0) network.put(LOSERS_VOTES, losersVotes * sheet.timeLeft);
  if (!position.hasDragon) return;
  const danger = stakes.dragonDanger(root);
  network.put(DRAGON_DANGER, danger);
  network.put(DRAGON_DANGER_WORTH, danger * worth);
  if (stakes.figure[root] === position.fairyFigure) network.put(FAIRY_BESIDE, 1);
}

/** What joining would do to this feature's share. The feature at the other end tells of its own. */
export function putLinks(sheet: Sheet, root: number, pool: number, worth: number, isField: boolean): void {
  const { network, outlook, survey, stakes, position } = sheet;
  if (survey.firstLink[root] === END_OF_LIST) return;
  const holder = pool === RIVALS ? -1 : 1;
  const before = pool === NEITHERS ? 0 : 1;
  let freeLinks = 0;
  let freeWorth = 0;
  let ally = 0;
  for (let at = 0; at < 8; at++) swings[at] = 0;
  for (let link = survey.firstLink[root]; link !== END_OF_LIST; link = survey.nextLink[link]) {
    const target = survey.linkTarget[link];
    const joiners = survey.linkJoiners[link];
    const chance = outlook.ever[joiners];
    if (stakes.votes[target] === 0) {
      const added = isField ? survey.citiesOnlyBeside(target, root) * POINTS_A_CITY : position.features.size[target];
      freeLinks += chance;
      freeWorth += chance * added * EIGHTH;
      continue;
    }
    const change = holder * stakes.outcome(stakes.votes[root] + stakes.votes[target]) - before;
    if (change === 0) {
      if (holder * stakes.lead(stakes.votes[target]) > 0) ally = Math.max(ally, chance);
      continue;
    }
    // Whoever takes a field over gains only the cities that they did not have.
    const taken = isField ? survey.citiesOnlyBeside(root, target) * POINTS_A_CITY * EIGHTH : worth;
    const swing = change === -2 ? worth + taken : worth;
    const soon = Math.min(1, 2 * joiners * outlook.next) * swing;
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
  }
  if (swings[CHANCE] > 0) for (let at = 0; at < 4; at++) network.put(LOSS + at, swings[at]);
  if (swings[4 + CHANCE] > 0) for (let at = 0; at < 4; at++) network.put(GAIN + at, swings[4 + at]);
  if (ally > 0) {
    network.put(ALLY, ally);
    network.put(ALLY_AGAINST_LOSS, ally * swings[SWING]);
  }
}
