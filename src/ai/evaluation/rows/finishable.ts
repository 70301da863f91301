// The rows of roads, cities, cloisters and cathedrals: what each is worth, and how likely it is to be finished.
// Each `addHeld…` gives the feature's points if the game ended now.
import { cellAround } from "../../../rules/board.ts";
import { archbishopPoints, cathedralRoads } from "../../../rules/expansions/german-cathedrals.ts";
import { CITY, ROAD } from "../../../rules/shapes.ts";
import { cathedralEndsIn, cityCathedralsIn, innsIn, openEdgesIn, pennantsIn } from "../../../rules/tally.ts";
import { FREE_CITY, FREE_ROAD, HELD_CATHEDRAL, HELD_CITY, HELD_CLOISTER, HELD_ROAD, NEITHERS } from "../network.ts";
import { END_OF_LIST } from "../survey.ts";
import { FREE_LINK_WORTH, putHolder, putLinks } from "./contest.ts";
import { EIGHTH, type Sheet } from "./sheet.ts";
import { approaches, trapRisk } from "./traps.ts";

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
const SHARED_GAPS = 44;
const BY_ABBOT = 45;
const CROWDING = 46;

/** The squares that the feature being described still needs. */
const gaps = {
  count: 0,
  /** The tiles that fit: the hardest gap, and all of them together. */
  fewest: 0,
  fitters: 0,
  /** The tiles that would close the gap last added. */
  closers: 0,
};
const roads = new Int16Array(4);

function clearGaps(): void {
  gaps.count = gaps.fitters = gaps.closers = 0;
  gaps.fewest = 255;
}

function addGap(fitters: number, closers: number): void {
  gaps.count++;
  gaps.fewest = Math.min(gaps.fewest, fitters);
  gaps.fitters += fitters;
  gaps.closers = closers;
}

function addSurveyedGap({ outlook, survey, position }: Sheet, gap: number): void {
  addGap(outlook.fitting(position.board.frontierNeeds[survey.gapSlot[gap]]), survey.gapClosers[gap]);
}

function putProspects(sheet: Sheet, worth: number, finish: number): void {
  const { network, outlook } = sheet;
  sheet.putWorth(worth);
  network.put(GAPS, gaps.count * 0.33);
  network.put(GROW_NEXT, gaps.fitters * outlook.next);
  if (finish === 0) {
    network.put(DEAD, 1);
    network.put(DEAD_BY_TIME, sheet.timeLeft);
    return;
  }
  network.put(FINISH, finish);
  network.put(FINISH_WORTH, finish * worth);
  network.put(SCARCITY, 2 / (1 + gaps.fewest));
  if (gaps.count !== 1) return;
  network.put(LAST_GAP, 1);
  network.put(FINISH_NEXT, 2 * gaps.closers * outlook.next);
  network.put(FINISH_NEXT_WORTH, 2 * gaps.closers * outlook.next * worth);
}

function endsAtCathedral(sheet: Sheet, tally: number): boolean {
  return cathedralEndsIn(tally) > 0 && !sheet.blindToCathedrals;
}

/** Whether it scores more when finished and nothing otherwise. */
function isGamble(tally: number): boolean {
  return innsIn(tally) + cityCathedralsIn(tally) > 0;
}

function putRoadOrCity(sheet: Sheet, root: number, worth: number, isHeld: boolean): void {
  const { network, survey } = sheet;
  const tally = sheet.position.features.tally[root];
  const finish = survey.finishChance[root];
  let wait = 0;
  let trap = 0;
  let crowding = 0;
  clearGaps();
  for (let gap = survey.firstGap[root]; gap !== END_OF_LIST; gap = survey.nextGap[gap]) {
    addSurveyedGap(sheet, gap);
    wait += 2 / (2 + gaps.closers);
    if (!isHeld) continue;
    trap = Math.max(trap, trapRisk(sheet, survey.gapSlot[gap]));
    crowding += approaches(sheet, survey.gapSlot[gap]);
  }
  putProspects(sheet, worth, finish);
  if (finish === 0) return;
  network.put(WAIT, wait);
  if (isHeld) {
    network.put(TRAP, trap);
    network.put(TRAP_WORTH, trap * worth);
    network.put(CROWDING, crowding * worth * 0.25);
    if (openEdgesIn(tally) > gaps.count) network.put(SHARED_GAPS, openEdgesIn(tally) - gaps.count);
  }
  if (isGamble(tally)) {
    network.put(GAMBLE, 0.5 + worth);
    network.put(GAMBLE_FINISH, 2 * worth * finish);
  }
  if (endsAtCathedral(sheet, tally)) {
    network.put(AT_CATHEDRAL, 1);
    network.put(AT_CATHEDRAL_FINISH, 2 * worth * finish);
  }
}

/** A plain road of one tile gets no row: there are many, and they matter little. */
export function addFreeRoadOrCity(sheet: Sheet, root: number, kind: number, sign: number): void {
  const { size, tally } = sheet.position.features;
  if (kind === ROAD && size[root] === 1 && !isGamble(tally[root]) && !endsAtCathedral(sheet, tally[root])) return;
  sheet.begin(kind === CITY ? FREE_CITY : FREE_ROAD, NEITHERS, sign);
  putRoadOrCity(sheet, root, (size[root] + pennantsIn(tally[root])) * EIGHTH, false);
  sheet.network.endRow();
}

export function addHeldRoadOrCity(sheet: Sheet, root: number, kind: number, pool: number): number {
  const { features } = sheet.position;
  const tally = features.tally[root];
  const points = features.tileCount(root) + pennantsIn(tally);
  const rate = kind === CITY || innsIn(tally) > 0 ? 1 + sheet.survey.finishChance[root] : 1;
  sheet.begin(kind === CITY ? HELD_CITY : HELD_ROAD, pool, 1);
  putHolder(sheet, root, pool, points * EIGHTH);
  putLinks(sheet, root, pool, points * rate * EIGHTH, false);
  putRoadOrCity(sheet, root, points * EIGHTH, true);
  sheet.network.endRow();
  return isGamble(tally) ? 0 : points;
}

export function addHeldCloister(sheet: Sheet, root: number, pool: number): number {
  const { network, outlook } = sheet;
  const { board, pile } = sheet.position;
  let finish = 1;
  let trap = 0;
  clearGaps();
  for (let index = 0; index < 8; index++) {
    const cell = cellAround(board.cellOf[root >> 4], index);
    if (board.tileAt(cell) >= 0) continue;
    const slot = board.slotAt(cell);
    if (slot < 0) {
      // A corner that no tile borders yet could take any tile, though not the next.
      gaps.count++;
      finish *= 0.95 * outlook.ever[pile.size];
      continue;
    }
    const fitters = outlook.fitting(board.frontierNeeds[slot]);
    addGap(fitters, fitters);
    finish *= 0.95 * outlook.ever[fitters];
    trap = Math.max(trap, trapRisk(sheet, slot));
  }
  const points = 9 - gaps.count;
  sheet.begin(HELD_CLOISTER, pool, 1);
  putHolder(sheet, root, pool, points * EIGHTH);
  putProspects(sheet, points * EIGHTH, finish);
  if (finish > 0) network.put(TRAP, trap);
  if (sheet.stakes.isAbbot(root)) network.put(BY_ABBOT, 1);
  network.endRow();
  return points;
}

export function addHeldCathedral(sheet: Sheet, root: number, pool: number): number {
  const { network, outlook, survey } = sheet;
  const { features } = sheet.position;
  let finish = 1;
  let growth = 0;
  let gamble = 0;
  clearGaps();
  for (let at = cathedralRoads(features, root, roads) - 1; at >= 0; at--) {
    const road = roads[at];
    if (features.isClosed(road)) continue;
    finish *= survey.finishChance[road];
    if (isGamble(features.tally[road])) gamble += features.size[road] * survey.finishChance[road];
    for (let gap = survey.firstGap[road]; gap !== END_OF_LIST; gap = survey.nextGap[gap]) addSurveyedGap(sheet, gap);
    for (let link = survey.firstLink[road]; link !== END_OF_LIST; link = survey.nextLink[link]) {
      growth += outlook.ever[survey.linkJoiners[link]] * features.size[survey.linkTarget[link]];
    }
  }
  const points = archbishopPoints(features, root);
  sheet.begin(HELD_CATHEDRAL, pool, 1);
  putHolder(sheet, root, pool, points * EIGHTH);
  putProspects(sheet, points * EIGHTH, finish);
  network.put(FREE_LINK_WORTH, growth * EIGHTH);
  network.put(GAMBLE_FINISH, gamble * EIGHTH);
  network.endRow();
  return points;
}
