// The lie of the land, whoever holds it: each open feature's prospects, which features one tile could join,
// and which cities each field touches. Everything is indexed by a feature's root.
import type { Board } from "../../engine/board.ts";
import { type IdArray, lowestBit, opposite, type SegmentId, segmentAt } from "../../engine/ids.ts";
import type { Position } from "../../engine/position.ts";
import {
  CITY,
  FIELD,
  firstBankOf,
  middleOf,
  NEEDS_COUNT,
  neededAt,
  ROAD,
  SIDE_DIGIT,
  secondBankOf,
  sideEntry,
} from "../../engine/shapes.ts";
import { MOST_OPEN_EDGES, MOST_SEGMENTS } from "../../engine/tally.ts";
import type { TileOdds } from "./tile-odds.ts";

export const END_OF_LIST = -1;
const MAX_PORTS = MOST_OPEN_EDGES + 1;
const MAX_SEGMENTS = MOST_SEGMENTS + 1;
/** A field beside a road has only half of the side. */
const BANK_SHARE = 0.5;

/** By needs: the sides that have a neighbour, a bit each. */
export const SIDES_MET = Uint8Array.from({ length: NEEDS_COUNT }, (_, needs) =>
  SIDE_DIGIT.reduce((sides, _, side) => sides | (neededAt(needs, side) >= 0 ? 1 << side : 0), 0),
);

/** The open squares beside an open square, from which an intruder could start. */
export function approaches(board: Board, slot: number): number {
  let count = 0;
  for (let side = 0; side < 4; side++) count += ~board.slotAt(board.cellBeside(board.frontierCell[slot], side)) >>> 31;
  return count;
}

export class Survey {
  /** The open roads and cities, and the fields that touch a city. */
  count = 0;
  readonly roots: IdArray<SegmentId> = new Int16Array(MAX_SEGMENTS);

  /** A road's or city's gaps, which are the squares that it needs, as a linked list. */
  readonly firstGap = new Int16Array(MAX_SEGMENTS);
  readonly nextGap = new Int16Array(MAX_PORTS);
  readonly gapSlot = new Int16Array(MAX_PORTS);
  readonly gapPort = new Uint8Array(MAX_PORTS);
  readonly gapClosers = new Uint8Array(MAX_PORTS);
  /** A first guess at the chance that a road or city is finished. It is 0 only if that cannot happen. */
  readonly finishChance = new Float64Array(MAX_SEGMENTS);

  /** A feature's links, which are the features that a tile left would join it to, as a linked list. */
  readonly firstLink = new Int16Array(MAX_SEGMENTS);
  readonly nextLink = new Int16Array(MAX_PORTS * 4);
  readonly linkTarget = new Int16Array(MAX_PORTS * 4);
  readonly linkJoiners = new Uint8Array(MAX_PORTS * 4);
  readonly linkFitters = new Uint8Array(MAX_PORTS * 4);

  /** Of a field: the open squares at which it can still grow, and the open squares beside those. */
  readonly outlets = new Float64Array(MAX_SEGMENTS);
  readonly inroads = new Float64Array(MAX_SEGMENTS);

  /** `cityWords` words a field: the cities that it touches, a bit each. */
  readonly cityWords: number;
  readonly cities: Int32Array;
  readonly cityOfBit: IdArray<SegmentId>;
  /** By bit: 1 for a finished city, else its `finishChance`. */
  readonly cityChance: Float64Array;

  private stamp = 0;
  private readonly seenAt = new Int32Array(MAX_SEGMENTS);
  private readonly bitOfCity = new Int16Array(MAX_SEGMENTS);
  private readonly touchesCity = new Uint8Array(MAX_SEGMENTS);
  private gapCount = 0;
  private linkCount = 0;
  private readonly portRoot = new Int16Array(12);
  private readonly portNumber = new Uint8Array(12);
  private readonly contacts = new Int32Array(MAX_SEGMENTS);
  private settledContacts = 0;
  private readonly position: Position;
  private readonly odds: TileOdds;

  constructor(position: Position, odds: TileOdds) {
    this.position = position;
    this.odds = odds;
    const cities = position.ruleSet.tiles.reduce(
      (sum, { count, segments }) => sum + count * segments.filter(({ kind }) => kind === "city").length,
      0,
    );
    this.cityWords = Math.ceil(cities / 32);
    this.cities = new Int32Array(position.features.root.length * this.cityWords);
    this.cityOfBit = new Int16Array(cities);
    this.cityChance = new Float64Array(cities);
  }

  /** Notes where fields touch cities on the first `tiles` tiles, which `take` then need not look at. */
  settle(tiles: number): void {
    this.settledContacts = 0;
    for (let tile = 0; tile < tiles; tile++) this.settledContacts = this.listContacts(tile, this.settledContacts);
  }

  /** Surveys the settled tiles and the last one. */
  take(): void {
    // It wraps as `seenAt` does, which a process that thinks for hours will need.
    this.stamp = (this.stamp + 1) | 0;
    this.count = this.gapCount = this.linkCount = 0;
    const { board, lastTile } = this.position;
    for (let slot = 0; slot < board.frontierCount; slot++) this.surveySquare(slot);
    this.surveyFields(this.listContacts(lastTile, this.settledContacts));
  }

  /** Makes a root's entries valid, also if the survey never came upon it. */
  meet(root: number): void {
    if (this.seenAt[root] === this.stamp) return;
    this.seenAt[root] = this.stamp;
    this.firstGap[root] = this.firstLink[root] = END_OF_LIST;
    this.finishChance[root] = 1;
    this.bitOfCity[root] = -1;
    this.touchesCity[root] = this.outlets[root] = this.inroads[root] = 0;
    for (let word = 0; word < this.cityWords; word++) this.cities[root * this.cityWords + word] = 0;
  }

  isBeside(field: number, city: number): boolean {
    const bit = this.bitOfCity[city];
    return bit >= 0 && (this.cities[field * this.cityWords + (bit >> 5)] & (1 << bit)) !== 0;
  }

  /** The expected number of finished cities beside a field, leaving out those beside another. */
  citiesOnlyBeside(field: number, other: number): number {
    let sum = 0;
    for (let word = 0; word < this.cityWords; word++) {
      const theirs = other === END_OF_LIST ? 0 : this.cities[other * this.cityWords + word];
      for (let rest = this.cities[field * this.cityWords + word] & ~theirs; rest !== 0; rest &= rest - 1) {
        sum += this.cityChance[word * 32 + lowestBit(rest)];
      }
    }
    return sum;
  }

  private surveySquare(slot: number): void {
    const { portRoot, portNumber } = this;
    const { board, features, shapes } = this.position;
    const needs = board.frontierNeeds[slot];
    const sides = SIDES_MET[needs];
    const isCorner = (sides & (sides - 1)) !== 0;
    const chance = this.odds.ever[this.odds.fitting(needs)];
    const inroads = chance * approaches(board, slot);
    let ports = 0;
    for (let rest = sides; rest !== 0; rest &= rest - 1) {
      const side = lowestBit(rest);
      const tile = board.tileAt(board.cellBeside(board.frontierCell[slot], side));
      const facing = sideEntry(board.shapeOf[tile], opposite(side));
      const segments = shapes.sideSegments[facing];
      const kind = shapes.sideKind[facing];
      const root = features.root[segmentAt(tile, middleOf(segments))];
      if (kind === CITY || kind === ROAD) this.addGap(root, slot, needs, side * 3);
      else if (kind === FIELD) this.addOutlet(root, chance, inroads);
      portRoot[ports] = root;
      portNumber[ports++] = side * 3;
      if (kind < ROAD) continue;
      portRoot[ports] = features.root[segmentAt(tile, secondBankOf(segments))];
      this.addOutlet(portRoot[ports], chance * BANK_SHARE, inroads * BANK_SHARE);
      portNumber[ports++] = side * 3 + 1;
      portRoot[ports] = features.root[segmentAt(tile, firstBankOf(segments))];
      this.addOutlet(portRoot[ports], chance * BANK_SHARE, inroads * BANK_SHARE);
      portNumber[ports++] = side * 3 + 2;
    }
    if (isCorner) this.linkPorts(ports, needs);
  }

  private addOutlet(field: number, chance: number, inroads: number): void {
    this.meet(field);
    this.outlets[field] += chance;
    this.inroads[field] += inroads;
  }

  private linkPorts(ports: number, needs: number): void {
    const { portRoot, portNumber, odds } = this;
    for (let one = 1; one < ports; one++) {
      for (let other = 0; other < one; other++) {
        const joiners = odds.joining(needs, portNumber[other], portNumber[one]);
        if (joiners === 0 || portRoot[one] === portRoot[other]) continue;
        this.addLink(portRoot[one], portRoot[other], joiners, odds.fitting(needs));
        this.addLink(portRoot[other], portRoot[one], joiners, odds.fitting(needs));
      }
    }
  }

  private addGap(root: number, slot: number, needs: number, port: number): void {
    const { odds } = this;
    this.meet(root);
    const latest = this.firstGap[root];
    if (latest === END_OF_LIST) this.roots[this.count++] = root;
    else if (this.gapSlot[latest] === slot) return;
    const gap = this.gapCount++;
    this.nextGap[gap] = latest;
    this.firstGap[root] = gap;
    this.gapSlot[gap] = slot;
    this.gapPort[gap] = port;
    this.gapClosers[gap] = odds.closing(needs, port);
    this.finishChance[root] *= odds.closingChance(needs, port);
  }

  private addLink(root: number, target: number, joiners: number, fitters: number): void {
    this.meet(root);
    for (let link = this.firstLink[root]; link !== END_OF_LIST; link = this.nextLink[link]) {
      if (this.linkTarget[link] !== target) continue;
      // Often the same tiles fit both squares, so a second way to join counts half.
      const known = this.linkJoiners[link];
      this.linkJoiners[link] = Math.min(255, Math.max(known, joiners) + ((Math.min(known, joiners) + 1) >> 1));
      this.linkFitters[link] = Math.max(this.linkFitters[link], fitters, this.linkJoiners[link]);
      return;
    }
    const link = this.linkCount++;
    this.nextLink[link] = this.firstLink[root];
    this.firstLink[root] = link;
    this.linkTarget[link] = target;
    this.linkJoiners[link] = joiners;
    this.linkFitters[link] = fitters;
  }

  private listContacts(tile: number, start: number): number {
    const { features, shapes } = this.position;
    let count = start;
    for (let field = segmentAt(tile, 0), end = features.endOfTile(tile); field < end; field++) {
      for (let rest = shapes.segmentCities[features.entryOf(field)]; rest !== 0; rest &= rest - 1) {
        this.contacts[count++] = (field << 16) | segmentAt(tile, lowestBit(rest));
      }
    }
    return count;
  }

  private surveyFields(contactCount: number): void {
    const { cities, contacts, bitOfCity } = this;
    const { root } = this.position.features;
    let bits = 0;
    for (let at = 0; at < contactCount; at++) {
      const field = root[contacts[at] >> 16];
      const city = root[contacts[at] & 0xffff];
      this.meet(field);
      this.meet(city);
      if (bitOfCity[city] < 0) {
        const bit = bits++;
        bitOfCity[city] = bit;
        this.cityOfBit[bit] = city;
        this.cityChance[bit] = this.finishChance[city];
      }
      if (this.touchesCity[field] === 0) this.roots[this.count++] = field;
      this.touchesCity[field] = 1;
      cities[field * this.cityWords + (bitOfCity[city] >> 5)] |= 1 << bitOfCity[city];
    }
  }
}
