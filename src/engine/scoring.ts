// Scores what a tile finishes, and at the end all that is still held.
import { scoreFarmedCities } from "./first-edition.ts";
import { tell } from "./hooks.ts";
import { figureOf, type IdArray, lowestBit, NOBODY, opposite, type SegmentId, segmentAt, tileOf } from "./ids.ts";
import { holdersOf } from "./majority.ts";
import type { Position } from "./position.ts";
import { FIELD, MONASTERY, SEALED, sideEntry } from "./shapes.ts";
import { isFinished, pointsOf } from "./sum.ts";
import { followersIn, MOST_SEGMENTS, openEdgesIn } from "./tally.ts";
import type { Names } from "./vocabulary.ts";

// By root: the last scoring that dealt with it.
const LAST_STAMP = MOST_SEGMENTS + 1;
const settledAt = new Float64Array(LAST_STAMP + 1);

function isNew(roots: IdArray<SegmentId>, segment: SegmentId): boolean {
  if (settledAt[roots[segment]] === settledAt[LAST_STAMP]) return false;
  settledAt[roots[segment]] = settledAt[LAST_STAMP];
  return true;
}

function tellScored(position: Position, segment: SegmentId): void {
  const { featureScored } = position.hooks;
  for (let at = 0; at < featureScored.length; at++) featureScored[at](position, segment);
}

/** Pays a feature's holders, and gives them, a bit each. */
function pay(position: Position, segment: SegmentId, cause: Names<"featureScoring">): number {
  const holders = holdersOf(position, segment);
  if (holders !== 0) position.reporter?.featureScored(cause, segment, holders);
  for (let rest = holders; rest !== 0; rest &= rest - 1) {
    position.addPoints(lowestBit(rest), pointsOf(position, segment, lowestBit(rest)));
  }
  tellScored(position, segment);
  return holders;
}

/** Pays a feature's holders, and sends its figures home. */
export function payAndClear(position: Position, start: SegmentId, cause: Names<"featureScoring">): void {
  const { features, figures, ruleSet } = position;
  const holders = pay(position, start, cause);
  // Followers leave last, so that no other figure is taken to have been left alone.
  for (let round = figures.hasCompanions ? 0 : 1; round < 2; round++) {
    let segment = start;
    do {
      const figure = figures.occupant[segment];
      segment = features.next[segment];
      if (figure === NOBODY || (round === 0 && figures.isFollower(figure)) || ruleSet.kindOfFigure(figure).isFixed)
        continue;
      if (holders === 0) position.reporter?.evicted("no-majority", figure);
      position.sendHome(figure);
    } while (segment !== start);
  }
}

function settleIfClosed(position: Position, segment: SegmentId): void {
  const { features } = position;
  const { featureFinished } = position.hooks;
  const tally = features.tallyOf(segment);
  if (openEdgesIn(tally) > 0 || (followersIn(tally) === 0 && featureFinished.length === 0)) return;
  if (!features.isRoadOrCity(segment) || !isNew(features.root, segment)) return;
  for (let at = 0; at < featureFinished.length; at++) featureFinished[at](position, segment);
  if (followersIn(tally) > 0) payAndClear(position, segment, "finished");
}

/** Scores whatever the last tile finished, and sends its figures home. */
export function scoreFinished(position: Position): void {
  const { board, features, figures, lastTile } = position;
  settledAt[LAST_STAMP]++;
  for (let segment = segmentAt(lastTile, 0), end = features.endOfTile(lastTile); segment < end; segment++) {
    if (openEdgesIn(features.tallyOf(segment)) === 0) settleIfClosed(position, segment);
  }
  if (position.shapes.sideKind[sideEntry(board.shapeOf[lastTile], 0)] === SEALED) {
    for (let side = 0; side < 4; side++) {
      settleIfClosed(position, features.segmentOnSide(board.tileBeside(lastTile, side), opposite(side)));
    }
  }
  for (let at = figures.buildingCount - 1; at >= 0; at--) {
    const building = figures.buildings[at];
    const isInReach = features.kindOf(building) !== MONASTERY || board.touch(tileOf(building), lastTile);
    if (isInReach && isFinished(position, building)) payAndClear(position, building, "finished");
  }
  if (position.isHooked) tell(position.hooks.scoring, position);
}

/** Scores every feature that has a follower. The figures stay, to show how the game ended. */
export function scoreFinal(position: Position): void {
  const { features, figures, ruleSet } = position;
  const farmedFields: SegmentId[] = [];
  settledAt[LAST_STAMP]++;
  for (let player = 0; player < position.players; player++) {
    for (let rest = figures.placedFollowers(player); rest !== 0; rest &= rest - 1) {
      const segment = figures.segmentOf[figureOf(player, lowestBit(rest))];
      const kind = features.kindOf(segment);
      if (!ruleSet.segmentTypes[kind].addWorth || !isNew(features.root, segment)) continue;
      if (kind === FIELD && ruleSet.rules.fieldScoring === "first-edition") farmedFields.push(segment);
      else pay(position, segment, "final");
    }
  }
  if (farmedFields.length > 0) scoreFarmedCities(position, farmedFields);
  for (const field of farmedFields) tellScored(position, field);
  tell(position.hooks.finalScoring, position);
}
