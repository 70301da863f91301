// Inputs for the last few tiles: a rough guess at the best use that the mover, and the rival, have for each of them.
// Two features may wait for the same tile, which their own rows cannot know.
import type { KindId, SegmentId } from "../../../engine/ids.ts";
import { CITY, FIELD, MONASTERY } from "../../../engine/shapes.ts";
import { segmentsIn } from "../../../engine/tally.ts";
import { headInput, playerInput } from "../inputs.ts";
import { END_OF_LIST } from "../survey.ts";
import { entryOf } from "../tile-odds.ts";
import type { RowWriter } from "./writer.ts";

const MEAN_OFFER = playerInput("mean offer");
const ROOT_OFFER = playerInput("root of offer");
const ALL_OFFERS = playerInput("all offers");
const COMMON_OFFER = headInput("common offer");

const MOST_TO_COME = 14;

export class Offers {
  private readonly rows: RowWriter;
  private readonly hasCloister: boolean[];
  private readonly kinds: KindId[] = [];
  /** By side, which is 0 for the mover and 1 for the rival: the points by kind, and whether a meeple is free. */
  private readonly best: Float64Array[];
  private readonly canClaim = [false, false];
  /** By side: what a meeple is worth in hand. */
  private readonly meeple = new Float64Array(2);

  constructor(rows: RowWriter) {
    const { tiles, segmentTypes } = rows.position.ruleSet;
    const cloisters = segmentTypes.filter((_, kind) => rows.senses.isCloister[kind]).map(({ name }) => name);
    this.rows = rows;
    this.best = [0, 1].map(() => new Float64Array(tiles.length));
    this.hasCloister = tiles.map(({ segments }) => segments.some(({ kind }) => cloisters.includes(kind)));
  }

  countPile(): void {
    const { kinds, count, toCome } = this.rows.position.pile;
    this.kinds.length = 0;
    if (toCome <= MOST_TO_COME) for (const kind of kinds) if (count[kind] > 0) this.kinds.push(kind);
  }

  put(): void {
    if (this.kinds.length === 0) return;
    const { rows, kinds, best } = this;
    const { network, odds, stakes, survey, position } = rows;
    for (let side = 0; side < 2; side++) {
      const free = rows.freeMeeples(side === 0 ? stakes.mover : stakes.rival);
      this.canClaim[side] = free > 0;
      this.meeple[side] = rows.usable * (1.5 + 5 / (1 + free));
      best[side].fill(this.least(side), 0, kinds.length);
    }
    for (let at = 0; at < survey.count; at++) {
      const kind = position.features.kindOf(survey.roots[at]);
      if (kind === FIELD) this.lookAtField(survey.roots[at]);
      else this.lookAtRoadOrCity(survey.roots[at], kind === CITY);
    }
    for (let at = 0; at < stakes.count; at++)
      if (position.features.kindOf(stakes.roots[at]) >= MONASTERY) this.lookAtBuilding(stakes.roots[at]);
    for (let at = 0; at < kinds.length; at++) if (this.hasCloister[kinds[at]]) this.lookForSite(at);
    for (let way = 0; way < survey.links.wayCount; way++) this.lookAtJoin(way);

    let common = 0;
    for (let side = 0; side < 2; side++) {
      const { draws } = rows.luckOf(side === 0 ? stakes.mover : stakes.rival);
      let mean = 0;
      let root = 0;
      for (let at = 0; at < kinds.length; at++) {
        const share = position.pile.count[kinds[at]] * odds.next;
        mean += share * best[side][at];
        root += share * Math.sqrt(best[side][at]);
        common += share * Math.min(best[0][at], best[1][at]);
      }
      network.put(MEAN_OFFER + side, mean / 4);
      network.put(ROOT_OFFER + side, root / 2);
      network.put(ALL_OFFERS + side, (mean * draws) / (8 + 2 * draws));
    }
    network.put(COMMON_OFFER, common / 8);
  }

  /** What any tile is good for. */
  private least(side: number): number {
    return this.canClaim[side] ? 1.5 : 0.5;
  }

  /** With any tile that an entry of the odds counts. */
  private offer(side: number, entry: number, points: number): void {
    if (points <= this.least(side)) return;
    const { kinds } = this;
    const best = this.best[side];
    for (let at = 0; at < kinds.length; at++)
      if (points > best[at] && this.rows.odds.isAmong(kinds[at], entry)) best[at] = points;
  }

  /** For a tile with a cloister, by its place among the kinds. */
  private lookForSite(at: number): void {
    const { board } = this.rows.position;
    let most = 0;
    for (let slot = 0; slot < board.frontierCount; slot++) {
      if (!this.rows.odds.isAmong(this.kinds[at], board.frontierNeeds[slot])) continue;
      let tiles = 1;
      for (let index = 0; index < 8; index++)
        if (board.tileAt(board.cellAround(board.frontierCell[slot], index)) >= 0) tiles++;
      most = Math.max(most, tiles);
    }
    for (let side = 0; side < 2; side++)
      if (this.canClaim[side]) this.best[side][at] = Math.max(this.best[side][at], most - 0.6 * this.meeple[side]);
  }

  private lookAtField(root: SegmentId): void {
    const { stakes, survey, position } = this.rows;
    if (stakes.votes[root] !== 0 || !position.ruleSet.rules.farmers) return;
    const points = this.worthOf(root, END_OF_LIST);
    for (let side = 0; side < 2; side++) {
      if (!this.canClaim[side] || points - this.meeple[side] <= this.least(side)) continue;
      for (let outlet = survey.firstOutlet[root]; outlet !== END_OF_LIST; outlet = survey.nextOutlet[outlet])
        this.offer(side, position.board.frontierNeeds[survey.outletSlot[outlet]], points - this.meeple[side]);
    }
  }

  private lookAtRoadOrCity(root: SegmentId, isCity: boolean): void {
    const { stakes, survey, position, usable, pointsACity } = this.rows;
    const { features, board, ruleSet } = position;
    const size = segmentsIn(features.tally[root]) + features.count(ruleSet.pennants, root);
    const isLastGap = survey.nextGap[survey.firstGap[root]] === END_OF_LIST;
    // What might have come later anyway counts for less.
    const news = 1 - 0.7 * survey.finishChance[root] * usable;
    const farmed = isCity && isLastGap ? pointsACity * news * this.rows.farmersBeside(root) : 0;
    for (let side = 0; side < 2; side++) {
      const sign = 1 - 2 * side;
      const meeple = this.meeple[side];
      let adding = 0;
      let closing = isLastGap ? sign * farmed : 0;
      if (stakes.votes[root] === 0 && this.canClaim[side]) {
        adding = (size + 1) * (isCity ? 1 + usable : 1) - meeple;
        if (isLastGap) closing += (size + 1) * (isCity ? 2 : 1);
      } else if (stakes.outcome(stakes.votes[root]) === sign) {
        adding = isCity ? 1.5 : 1;
        closing += isLastGap ? (isCity ? 2 + size * news : 1) + meeple * news : isCity ? 2 + 0.2 * size : 1.5;
      }
      for (let gap = survey.firstGap[root]; gap !== END_OF_LIST; gap = survey.nextGap[gap]) {
        const needs = board.frontierNeeds[survey.gapSlot[gap]];
        if (adding > 0) this.offer(side, needs, adding);
        if (closing > 0) this.offer(side, entryOf(needs, survey.gapPort[gap], survey.gapPort[gap]), closing);
      }
    }
  }

  private lookAtBuilding(root: SegmentId): void {
    const { stakes, wants, position } = this.rows;
    const outcome = stakes.outcome(stakes.votes[root]);
    const side = Number(outcome < 0);
    const count = outcome === 0 ? 0 : wants.listSquares(root);
    for (let at = 0; at < count; at++)
      this.offer(side, position.board.frontierNeeds[wants.squares[at]], 1.5 + this.meeple[side] / count ** 2);
  }

  private lookAtJoin(way: number): void {
    const { stakes, survey, position, usable } = this.rows;
    const { links } = survey;
    const one = links.wayRoot[way];
    const other = links.wayOtherRoot[way];
    const votes = stakes.votes[one] + stakes.votes[other];
    if (votes === 0) return;
    const worth = this.worthOf(one, END_OF_LIST);
    const change =
      stakes.outcome(votes) * (worth + this.worthOf(other, one)) -
      stakes.outcome(stakes.votes[one]) * worth -
      stakes.outcome(stakes.votes[other]) * this.worthOf(other, END_OF_LIST);
    const needs = position.board.frontierNeeds[links.waySlot[way]];
    const entry = entryOf(needs, links.wayPort[way], links.wayOtherPort[way]);
    this.offer(Number(change < 0), entry, Math.abs(change) * (1 - 0.6 * usable));
  }

  /** Of a field, the cities beside another are left out. */
  private worthOf(root: SegmentId, other: number): number {
    const { survey, position, pointsACity } = this.rows;
    const kind = position.features.kindOf(root);
    if (kind === FIELD) return survey.citiesOnlyBeside(root, other) * pointsACity;
    return segmentsIn(position.features.tally[root]) * (kind === CITY ? 1.5 : 1);
  }
}
