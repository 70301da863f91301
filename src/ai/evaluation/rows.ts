// What the network is told about each feature. Points are in eighths, so that inputs stay near 1.
import { cellAround, cellBeside } from "../../rules/board.ts";
import { archbishopPoints, cathedralRoads } from "../../rules/expansions/german-cathedrals.ts";
import { lowestBit } from "../../rules/figures.ts";
import type { Position } from "../../rules/position.ts";
import { CATHEDRAL, CITY, FIELD, ROAD, SIDE_DIGIT } from "../../rules/shapes.ts";
import { cathedralEndsIn, cityCathedralsIn, innsIn, openEdgesIn, pennantsIn } from "../../rules/tally.ts";
import { POINTS_A_CITY } from "../../rules/worth.ts";
import {
  FREE_CITY,
  FREE_FIELD,
  FREE_ROAD,
  HELD_CATHEDRAL,
  HELD_CITY,
  HELD_CLOISTER,
  HELD_FIELD,
  HELD_ROAD,
  MOVERS,
  NEITHERS,
  type Network,
  RIVALS,
} from "./network.ts";
import type { Outlook } from "./outlook.ts";
import type { Stakes } from "./stakes.ts";
import { END_OF_LIST, type Survey } from "./survey.ts";

// The inputs of every row.
const BIAS = 0;
const TIME_LEFT = 1;
const END_NEAR = 2;
const BYSTANDERS = 3;
const WORTH = 4;
const WORTH_BY_TIME = 5;
// Of held features.
const RIVAL_HOLDS = 6;
const HOLDER_HAS_LAST_TURN = 7;
const TIED = 8;
const EXTRA_FIGURES = 9;
const SAFE_LEAD = 10;
const LOSERS_VOTES = 11;
const FAIRY_BESIDE = 12;
const DRAGON_DANGER = 13;
const DRAGON_DANGER_WORTH = 14;
// Of links: to free features, to ones that would cost the holder, gain for them, or only add votes.
const FREE_LINKS = 15;
const FREE_LINK_WORTH = 16;
const LOSS = 17;
const GAIN = 21;
const CHANCE = 0;
const SWING = 1;
const SWING_SOON = 2;
const SWING_FORCED = 3;
const ALLY = 25;
const ALLY_AGAINST_LOSS = 26;
// Of features that can be finished.
const GAPS = 27;
const LAST_GAP = 28;
const FINISH = 29;
const FINISH_WORTH = 30;
const FINISH_NEXT = 31;
const FINISH_NEXT_WORTH = 32;
const GROW_NEXT = 33;
const SCARCITY = 34;
const WAIT = 35;
const DEAD = 36;
const DEAD_BY_TIME = 37;
const TRAP = 38;
const TRAP_WORTH = 39;
const GAMBLE = 40;
const GAMBLE_FINISH = 41;
const AT_CATHEDRAL = 42;
const AT_CATHEDRAL_FINISH = 43;
const OPEN_EDGES = 44;
const BY_ABBOT = 45;
const CROWDING = 46;
// Of fields, which have none of the last group.
const FINISHED_CITIES = 27;
const NEARLY_FINISHED_CITIES = 28;
const LIVE_CITIES = 29;
const OPENNESS = 30;
const OPENNESS_BY_TIME = 31;
const OPENNESS_BY_WORTH = 32;
const ENCLOSED = 33;
const EXTENT = 34;

const EIGHTH = 0.125;
const roads = new Int16Array(4);
const swings = new Float64Array(8);

export class Rows {
  /** For the benchmark that shows what knowing the cathedrals is worth. */
  blindToCathedrals = false;
  private timeLeft = 0.5;
  private endNear = 0.5;

  private readonly position: Position;
  private readonly network: Network;
  private readonly outlook: Outlook;
  private readonly survey: Survey;
  private readonly stakes: Stakes;

  constructor(position: Position, network: Network, outlook: Outlook, survey: Survey, stakes: Stakes) {
    this.position = position;
    this.network = network;
    this.outlook = outlook;
    this.survey = survey;
    this.stakes = stakes;
  }

  updateTime(): void {
    const rounds = this.position.pile.size / this.position.players;
    this.timeLeft = rounds / (18 + rounds / 2);
    this.endNear = 3 / (3 + rounds);
  }

  /** Begins a row with the inputs that every row has. */
  begin(type: number, pool: number, sign: number): void {
    const { network } = this;
    network.beginRow(type, pool, sign);
    network.put(BIAS, 1);
    network.put(TIME_LEFT, this.timeLeft);
    network.put(END_NEAR, this.endNear);
    if (this.position.players > 2) network.put(BYSTANDERS, 2 - 4 / this.position.players);
  }

  /** The row of a surveyed feature with no figure, if anyone might want it. */
  addFree(root: number, sign: number): void {
    const { features, farmers } = this.position;
    const kind = features.kindOf(root);
    const tally = features.tally[root];
    if (openEdgesIn(tally) === 0) return;
    if (kind === FIELD) {
      const cities = this.survey.citiesOnlyBeside(root, END_OF_LIST);
      if (!farmers || cities < 1) return;
      this.begin(FREE_FIELD, NEITHERS, sign);
      this.putField(root, cities * POINTS_A_CITY * EIGHTH);
    } else {
      if (kind === ROAD && features.size[root] === 1 && innsIn(tally) === 0 && !this.endsAtCathedral(tally)) return;
      this.begin(kind === CITY ? FREE_CITY : FREE_ROAD, NEITHERS, sign);
      this.putRoadOrCity(root, (features.size[root] + pennantsIn(tally)) * EIGHTH, false);
    }
    this.network.endRow();
  }

  /** Adds the row of a feature with figures, and gives the mover's margin on it if the game ended now. */
  addHeld(root: number): number {
    const { stakes } = this;
    const { features } = this.position;
    const votes = stakes.votes[root];
    const kind = features.kindOf(root);
    if (stakes.leadersVotes(votes) === 0 || (kind === CATHEDRAL && this.blindToCathedrals)) return 0;
    const outcome = stakes.outcome(votes);
    const pool = outcome === 0 ? NEITHERS : outcome > 0 ? MOVERS : RIVALS;
    this.survey.meet(root);
    let points: number;
    if (kind === FIELD) points = this.addHeldField(root, pool);
    else if (kind === CITY || kind === ROAD) points = this.addHeldRoadOrCity(root, kind, pool);
    else if (kind === CATHEDRAL) points = this.addCathedral(root, pool);
    else points = this.addCloister(root, pool);
    this.network.endRow();
    return outcome * points;
  }

  private addHeldField(root: number, pool: number): number {
    const worth = this.survey.citiesOnlyBeside(root, END_OF_LIST) * POINTS_A_CITY * EIGHTH;
    this.begin(HELD_FIELD, pool, 1);
    this.putHolder(root, pool, worth);
    this.putLinks(root, pool, worth, true);
    return this.putField(root, worth) * POINTS_A_CITY;
  }

  private addHeldRoadOrCity(root: number, kind: number, pool: number): number {
    const { features } = this.position;
    const tally = features.tally[root];
    const points = features.tileCount(root) + pennantsIn(tally);
    const rate = kind === CITY || innsIn(tally) > 0 ? 1 + this.survey.finishChance[root] : 1;
    this.begin(kind === CITY ? HELD_CITY : HELD_ROAD, pool, 1);
    this.putHolder(root, pool, points * EIGHTH);
    this.putLinks(root, pool, points * rate * EIGHTH, false);
    this.putRoadOrCity(root, points * EIGHTH, true);
    return innsIn(tally) + cityCathedralsIn(tally) > 0 ? 0 : points;
  }

  private addCloister(root: number, pool: number): number {
    const { network, outlook } = this;
    const { board, pile } = this.position;
    let gaps = 0;
    let finish = 1;
    let fewest = pile.size;
    let fitters = 0;
    let trap = 0;
    for (let index = 0; index < 8; index++) {
      const cell = cellAround(board.cellOf[root >> 4], index);
      if (board.tileAt(cell) >= 0) continue;
      const slot = board.slotAt(cell);
      const fitting = slot < 0 ? pile.size : outlook.fitting(board.frontierNeeds[slot]);
      gaps++;
      finish *= 0.95 * outlook.ever[fitting];
      fewest = Math.min(fewest, fitting);
      if (slot < 0) continue;
      fitters += fitting;
      trap = Math.max(trap, this.trapRisk(slot));
    }
    const worth = (9 - gaps) * EIGHTH;
    this.begin(HELD_CLOISTER, pool, 1);
    this.putHolder(root, pool, worth);
    this.putProspects(worth, gaps, finish, fewest, fitters, fewest);
    if (finish > 0) network.put(TRAP, trap);
    if (this.stakes.isAbbot(root)) network.put(BY_ABBOT, 1);
    return 9 - gaps;
  }

  private addCathedral(root: number, pool: number): number {
    const { network, outlook, survey } = this;
    const { board, features } = this.position;
    let gaps = 0;
    let finish = 1;
    let fewest = 255;
    let fitters = 0;
    let closers = 0;
    let growth = 0;
    let gamble = 0;
    for (let at = cathedralRoads(features, root, roads) - 1; at >= 0; at--) {
      const road = roads[at];
      if (features.isClosed(road)) continue;
      finish *= survey.finishChance[road];
      if (innsIn(features.tally[road]) > 0) gamble += features.size[road] * survey.finishChance[road];
      for (let gap = survey.firstGap[road]; gap !== END_OF_LIST; gap = survey.nextGap[gap]) {
        const fitting = outlook.fitting(board.frontierNeeds[survey.gapSlot[gap]]);
        gaps++;
        fewest = Math.min(fewest, fitting);
        fitters += fitting;
        closers = survey.gapClosers[gap];
      }
      for (let link = survey.firstLink[road]; link !== END_OF_LIST; link = survey.nextLink[link]) {
        growth += outlook.ever[survey.linkJoiners[link]] * features.size[survey.linkTarget[link]];
      }
    }
    const points = archbishopPoints(features, root);
    this.begin(HELD_CATHEDRAL, pool, 1);
    this.putHolder(root, pool, points * EIGHTH);
    this.putProspects(points * EIGHTH, gaps, finish, fewest, fitters, closers);
    network.put(FREE_LINK_WORTH, growth * EIGHTH);
    network.put(GAMBLE_FINISH, gamble * EIGHTH);
    return points;
  }

  private putHolder(root: number, pool: number, worth: number): void {
    const { network, stakes, position } = this;
    const votes = stakes.votes[root];
    const lead = Math.abs(stakes.lead(votes));
    if (pool === RIVALS) network.put(RIVAL_HOLDS, 1);
    if (pool === NEITHERS) network.put(TIED, 1);
    const holder = pool === RIVALS ? stakes.rival : stakes.mover;
    if ((stakes.mover + position.pile.size) % position.players === holder)
      network.put(HOLDER_HAS_LAST_TURN, this.endNear);
    if (stakes.figureCount(root) > 1) network.put(EXTRA_FIGURES, (stakes.figureCount(root) - 1) * 0.5);
    if (lead > 1) network.put(SAFE_LEAD, worth);
    if (stakes.leadersVotes(votes) > lead)
      network.put(LOSERS_VOTES, (stakes.leadersVotes(votes) - lead) * this.timeLeft);
    if (!position.hasDragon) return;
    const danger = stakes.dragonDanger(root);
    network.put(DRAGON_DANGER, danger);
    network.put(DRAGON_DANGER_WORTH, danger * worth);
    if (stakes.figure[root] === position.fairyFigure) network.put(FAIRY_BESIDE, 1);
  }

  /** What joining would do to this feature's share. The feature at the other end tells of its own. */
  private putLinks(root: number, pool: number, worth: number, isField: boolean): void {
    const { network, outlook, survey, stakes } = this;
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
        const added = isField
          ? survey.citiesOnlyBeside(target, root) * POINTS_A_CITY
          : this.position.features.size[target];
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
      const second = isField ? survey.citiesOnlyBeside(root, target) * POINTS_A_CITY * EIGHTH : worth;
      const swing = change === -2 ? worth + second : worth;
      const group = change < 0 ? 0 : 4;
      swings[group + CHANCE] += chance;
      swings[group + SWING] = Math.max(swings[group + SWING], chance * swing);
      swings[group + SWING_SOON] = Math.max(
        swings[group + SWING_SOON],
        Math.min(1, 2 * joiners * outlook.next) * swing,
      );
      swings[group + SWING_FORCED] = Math.max(
        swings[group + SWING_FORCED],
        (chance * swing * joiners) / survey.linkFitters[link],
      );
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

  private putRoadOrCity(root: number, worth: number, isHeld: boolean): void {
    const { network, outlook, survey } = this;
    const { board, features } = this.position;
    const tally = features.tally[root];
    const finish = survey.finishChance[root];
    let gaps = 0;
    let fewest = 255;
    let fitters = 0;
    let closers = 0;
    let wait = 0;
    let trap = 0;
    let crowding = 0;
    for (let gap = survey.firstGap[root]; gap !== END_OF_LIST; gap = survey.nextGap[gap]) {
      const slot = survey.gapSlot[gap];
      const fitting = outlook.fitting(board.frontierNeeds[slot]);
      gaps++;
      fewest = Math.min(fewest, fitting);
      fitters += fitting;
      closers = survey.gapClosers[gap];
      wait += 2 / (2 + closers);
      if (!isHeld) continue;
      trap = Math.max(trap, this.trapRisk(slot));
      crowding += this.approaches(slot);
    }
    this.putProspects(worth, gaps, finish, fewest, fitters, closers);
    if (finish === 0) return;
    network.put(WAIT, wait);
    if (isHeld) {
      network.put(TRAP, trap);
      network.put(TRAP_WORTH, trap * worth);
      network.put(CROWDING, crowding * worth * 0.25);
      if (openEdgesIn(tally) > gaps) network.put(OPEN_EDGES, openEdgesIn(tally) - gaps);
    }
    if (innsIn(tally) + cityCathedralsIn(tally) > 0) {
      network.put(GAMBLE, 0.5 + worth);
      network.put(GAMBLE_FINISH, 2 * worth * finish);
    }
    if (this.endsAtCathedral(tally)) {
      network.put(AT_CATHEDRAL, 1);
      network.put(AT_CATHEDRAL_FINISH, 2 * worth * finish);
    }
  }

  private putProspects(
    worth: number,
    gaps: number,
    finish: number,
    fewest: number,
    fitters: number,
    closers: number,
  ): void {
    const { network, outlook } = this;
    network.put(WORTH, worth);
    network.put(WORTH_BY_TIME, worth * this.timeLeft);
    network.put(GAPS, gaps * 0.33);
    network.put(GROW_NEXT, fitters * outlook.next);
    if (finish === 0) {
      network.put(DEAD, 1);
      network.put(DEAD_BY_TIME, this.timeLeft);
      return;
    }
    network.put(FINISH, finish);
    network.put(FINISH_WORTH, finish * worth);
    network.put(SCARCITY, 2 / (1 + fewest));
    if (gaps !== 1) return;
    network.put(LAST_GAP, 1);
    network.put(FINISH_NEXT, 2 * closers * outlook.next);
    network.put(FINISH_NEXT_WORTH, 2 * closers * outlook.next * worth);
  }

  /** Gives the number of finished cities beside the field. */
  private putField(root: number, worth: number): number {
    const { network, survey } = this;
    const { features } = this.position;
    let finished = 0;
    let nearly = 0;
    let live = 0;
    for (let word = 0; word < 2; word++) {
      for (let rest = survey.cities[root * 2 + word]; rest !== 0; rest &= rest - 1) {
        const bit = word * 32 + lowestBit(rest);
        const gap = survey.firstGap[survey.cityOfBit[bit]];
        if (gap === END_OF_LIST) finished++;
        else if (survey.nextGap[gap] === END_OF_LIST) nearly += survey.cityChance[bit];
        else if (survey.cityChance[bit] > 0) live++;
      }
    }
    const openEdges = openEdgesIn(features.tally[root]);
    const openness = (2 * openEdges) / (8 + openEdges);
    network.put(WORTH, worth);
    network.put(WORTH_BY_TIME, worth * this.timeLeft);
    network.put(FINISHED_CITIES, finished * 0.375);
    network.put(NEARLY_FINISHED_CITIES, nearly * 0.5);
    network.put(LIVE_CITIES, live * 0.5);
    network.put(EXTENT, features.size[root] * 0.05);
    if (openEdges === 0) network.put(ENCLOSED, 1);
    network.put(OPENNESS, openness);
    network.put(OPENNESS_BY_TIME, openness * this.timeLeft);
    network.put(OPENNESS_BY_WORTH, openness * worth);
    return finished;
  }

  /** How much of the chance of filling a square one more tile beside it could take away. */
  private trapRisk(slot: number): number {
    const { outlook } = this;
    const { board } = this.position;
    const needs = board.frontierNeeds[slot];
    const now = outlook.ever[outlook.fitting(needs)];
    let risk = 0;
    for (let side = 0; side < 4; side++) {
      const beside = board.slotAt(cellBeside(board.frontierCell[slot], side));
      if (beside < 0) continue;
      for (let edge = FIELD + 1; edge <= ROAD + 1; edge++) {
        const lost = now - outlook.ever[outlook.fitting(needs + edge * SIDE_DIGIT[side])];
        const blockers = outlook.fitting(board.frontierNeeds[beside] + edge * SIDE_DIGIT[side ^ 2]);
        risk += lost * blockers;
      }
    }
    return Math.min(1.5, risk * outlook.next);
  }

  /** The open squares beside a square, from which an intruder could start. */
  private approaches(slot: number): number {
    const { board } = this.position;
    let count = 0;
    for (let side = 0; side < 4; side++) count += ~board.slotAt(cellBeside(board.frontierCell[slot], side)) >>> 31;
    return count;
  }

  private endsAtCathedral(tally: number): boolean {
    return cathedralEndsIn(tally) > 0 && !this.blindToCathedrals;
  }
}
