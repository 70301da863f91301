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
import { END_OF_LIST, Links } from "./links.ts";
import type { TileOdds } from "./tile-odds.ts";

export { END_OF_LIST };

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

function placementOf(board: Board, tile: number): number {
  return (board.cellOf[tile] << 16) | board.shapeOf[tile];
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

  readonly links = new Links();

  /** A field's outlets, which are the squares at which it can still grow, as a linked list. */
  readonly firstOutlet = new Int16Array(MAX_SEGMENTS);
  readonly nextOutlet = new Int16Array(MAX_PORTS);
  readonly outletSlot = new Int16Array(MAX_PORTS);
  readonly outletPort = new Uint8Array(MAX_PORTS);
  /** Of a field: how many of them will be filled, and the open squares beside those. */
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
  private outletCount = 0;
  private readonly portRoot: IdArray<SegmentId> = new Int16Array(12);
  private readonly portNumber = new Uint8Array(12);
  private readonly contacts = new Int32Array(MAX_SEGMENTS);
  /** What was last surveyed: the odds' version, the tiles with their cells and shapes, and where each one's contacts begin. */
  private version = 0;
  private tileCount = 0;
  private readonly tiles: Int32Array;
  private readonly firstContact: Int16Array;
  private readonly position: Position;
  private readonly odds: TileOdds;

  constructor(position: Position, odds: TileOdds) {
    this.position = position;
    this.odds = odds;
    this.tiles = new Int32Array(position.ruleSet.mostTiles);
    this.firstContact = new Int16Array(position.ruleSet.mostTiles + 1);
    const cities = position.ruleSet.tiles.reduce(
      (sum, { count, segments }) => sum + count * segments.filter(({ kind }) => kind === "city").length,
      0,
    );
    this.cityWords = Math.ceil(cities / 32);
    this.cities = new Int32Array(position.features.root.length * this.cityWords);
    this.cityOfBit = new Int16Array(cities);
    this.cityChance = new Float64Array(cities);
  }

  /** Surveys the board, unless it and the odds are as they were the last time. */
  take(): void {
    const { tiles, firstContact } = this;
    const { board } = this.position;
    let isSame = this.version === this.odds.version && this.tileCount === board.tileCount;
    let tile = 0;
    while (tile < Math.min(this.tileCount, board.tileCount) && tiles[tile] === placementOf(board, tile)) tile++;
    for (; tile < board.tileCount; tile++) {
      tiles[tile] = placementOf(board, tile);
      firstContact[tile + 1] = this.listContacts(tile, firstContact[tile]);
      isSame = false;
    }
    if (isSame && this.stamp !== 0) return;
    this.version = this.odds.version;
    this.tileCount = board.tileCount;
    // It wraps as `seenAt` does, which a process that thinks for hours will need.
    this.stamp = (this.stamp + 1) | 0;
    this.count = this.gapCount = this.outletCount = 0;
    this.links.clear();
    for (let slot = 0; slot < board.frontierCount; slot++) this.surveySquare(slot);
    this.surveyFields(firstContact[board.tileCount]);
  }

  /** Makes a root's entries valid, also if the survey never came upon it. */
  meet(root: number): void {
    if (this.seenAt[root] === this.stamp) return;
    this.seenAt[root] = this.stamp;
    this.firstGap[root] = this.firstOutlet[root] = this.links.first[root] = END_OF_LIST;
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
      else if (kind === FIELD) this.addOutlet(root, slot, side * 3, chance, inroads);
      portRoot[ports] = root;
      portNumber[ports++] = side * 3;
      if (kind < ROAD) continue;
      portRoot[ports] = features.root[segmentAt(tile, secondBankOf(segments))];
      this.addOutlet(portRoot[ports], slot, side * 3 + 1, chance * BANK_SHARE, inroads * BANK_SHARE);
      portNumber[ports++] = side * 3 + 1;
      portRoot[ports] = features.root[segmentAt(tile, firstBankOf(segments))];
      this.addOutlet(portRoot[ports], slot, side * 3 + 2, chance * BANK_SHARE, inroads * BANK_SHARE);
      portNumber[ports++] = side * 3 + 2;
    }
    if (isCorner) this.linkPorts(ports, slot, needs);
  }

  private addOutlet(field: number, slot: number, port: number, chance: number, inroads: number): void {
    this.meet(field);
    if (chance === 0) return;
    const outlet = this.outletCount++;
    this.nextOutlet[outlet] = this.firstOutlet[field];
    this.firstOutlet[field] = outlet;
    this.outletSlot[outlet] = slot;
    this.outletPort[outlet] = port;
    this.outlets[field] += chance;
    this.inroads[field] += inroads;
  }

  private linkPorts(ports: number, slot: number, needs: number): void {
    const { portRoot, portNumber, odds, links } = this;
    for (let one = 1; one < ports; one++) {
      for (let other = 0; other < one; other++) {
        const joiners = odds.joining(needs, portNumber[other], portNumber[one]);
        if (joiners === 0 || portRoot[one] === portRoot[other]) continue;
        this.meet(portRoot[one]);
        this.meet(portRoot[other]);
        links.setSquare(slot, portNumber[other], portNumber[one]);
        links.join(portRoot[other], portRoot[one], joiners, odds.fitting(needs));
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
