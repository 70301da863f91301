// The lie of the land, whoever holds it: each open feature's prospects, which features one tile could join,
// and which cities each field touches. Everything is indexed by a feature's root.
import { cellBeside, MAX_FRONTIER } from "../../rules/board.ts";
import { MAX_SEGMENTS } from "../../rules/features.ts";
import { lowestBit } from "../../rules/figures.ts";
import type { Position } from "../../rules/position.ts";
import {
  CITY,
  FIELD,
  NEEDS_COUNT,
  ROAD,
  SEGMENT_CITIES,
  SIDE_DIGIT,
  SIDE_KIND,
  SIDE_SEGMENTS,
} from "../../rules/shapes.ts";
import type { Outlook } from "./outlook.ts";

export const END_OF_LIST = -1;
const MAX_PORTS = MAX_FRONTIER * 4;
/** Past this many cities, fields share the last bit: too rare to be worth a third word. */
const CITY_BITS = 64;
/** The chance that a feature which a tile carried on is closed after all. */
const SECOND_CHANCE = 0.4;

/** By needs: the sides that have a neighbour, a bit each. */
const SIDES_MET = Uint8Array.from({ length: NEEDS_COUNT }, (_, needs) =>
  SIDE_DIGIT.reduce((sides, digit, side) => sides | (Math.floor(needs / digit) % 5 > 0 ? 1 << side : 0), 0),
);

export class Survey {
  /** The open roads and cities, and the fields that touch a city. */
  count = 0;
  readonly roots = new Int16Array(MAX_SEGMENTS);

  /** A road's or city's gaps, which are the squares that it needs, as a linked list. */
  readonly firstGap = new Int16Array(MAX_SEGMENTS);
  readonly nextGap = new Int16Array(MAX_PORTS);
  readonly gapSlot = new Int16Array(MAX_PORTS);
  readonly gapClosers = new Uint8Array(MAX_PORTS);
  /** A first guess at the chance that a road or city is finished. It is 0 only if that cannot happen. */
  readonly finishChance = new Float64Array(MAX_SEGMENTS);

  /** A feature's links, which are the features that a tile left would join it to, as a linked list. */
  readonly firstLink = new Int16Array(MAX_SEGMENTS);
  readonly nextLink = new Int16Array(MAX_PORTS * 4);
  readonly linkTarget = new Int16Array(MAX_PORTS * 4);
  readonly linkJoiners = new Uint8Array(MAX_PORTS * 4);
  readonly linkFitters = new Uint8Array(MAX_PORTS * 4);

  /** Two words a field: the cities that it touches, a bit each. */
  readonly cities = new Int32Array(MAX_SEGMENTS * 2);
  readonly cityOfBit = new Int16Array(CITY_BITS);
  /** By bit: 1 for a finished city, else its `finishChance`. */
  readonly cityChance = new Float64Array(CITY_BITS);

  private stamp = 0;
  private readonly seenAt = new Int32Array(MAX_SEGMENTS);
  private readonly bitOfCity = new Int8Array(MAX_SEGMENTS);
  private gapCount = 0;
  private linkCount = 0;
  private readonly portRoot = new Int16Array(12);
  private readonly portNumber = new Uint8Array(12);
  private readonly contacts = new Int32Array(MAX_SEGMENTS);
  private settledContacts = 0;
  private readonly position: Position;
  private readonly outlook: Outlook;

  constructor(position: Position, outlook: Outlook) {
    this.position = position;
    this.outlook = outlook;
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
    this.cities[root * 2] = this.cities[root * 2 + 1] = 0;
  }

  /** The expected number of finished cities beside a field, leaving out those beside another. */
  citiesOnlyBeside(field: number, other: number): number {
    let sum = 0;
    for (let word = 0; word < 2; word++) {
      const theirs = other === END_OF_LIST ? 0 : this.cities[other * 2 + word];
      for (let rest = this.cities[field * 2 + word] & ~theirs; rest !== 0; rest &= rest - 1) {
        sum += this.cityChance[word * 32 + lowestBit(rest)];
      }
    }
    return sum;
  }

  private surveySquare(slot: number): void {
    const { portRoot, portNumber } = this;
    const { board, features } = this.position;
    const needs = board.frontierNeeds[slot];
    const sides = SIDES_MET[needs];
    const isCorner = (sides & (sides - 1)) !== 0;
    if (!isCorner && needs === SIDE_DIGIT[lowestBit(sides)] * (FIELD + 1)) return;
    let ports = 0;
    for (let rest = sides; rest !== 0; rest &= rest - 1) {
      const side = lowestBit(rest);
      const tile = board.tileAt(cellBeside(board.frontierCell[slot], side));
      const facing = board.shapeOf[tile] * 4 + (side ^ 2);
      const segments = SIDE_SEGMENTS[facing];
      const kind = SIDE_KIND[facing];
      const root = features.root[tile * 16 + (segments & 15)];
      if (kind === CITY || kind === ROAD) this.addGap(root, slot, needs, side * 3);
      if (!isCorner) return;
      portRoot[ports] = root;
      portNumber[ports++] = side * 3;
      if (kind < ROAD) continue;
      portRoot[ports] = features.root[tile * 16 + (segments >> 8)];
      portNumber[ports++] = side * 3 + 1;
      portRoot[ports] = features.root[tile * 16 + ((segments >> 4) & 15)];
      portNumber[ports++] = side * 3 + 2;
    }
    this.linkPorts(ports, needs);
  }

  private linkPorts(ports: number, needs: number): void {
    const { portRoot, portNumber, outlook } = this;
    for (let one = 1; one < ports; one++) {
      for (let other = 0; other < one; other++) {
        const joiners = outlook.joining(needs, portNumber[other], portNumber[one]);
        if (joiners === 0 || portRoot[one] === portRoot[other]) continue;
        this.addLink(portRoot[one], portRoot[other], joiners, outlook.fitting(needs));
        this.addLink(portRoot[other], portRoot[one], joiners, outlook.fitting(needs));
      }
    }
  }

  private addGap(root: number, slot: number, needs: number, port: number): void {
    const { outlook } = this;
    this.meet(root);
    const latest = this.firstGap[root];
    if (latest === END_OF_LIST) this.roots[this.count++] = root;
    else if (this.gapSlot[latest] === slot) return;
    const gap = this.gapCount++;
    const closers = outlook.closing(needs, port);
    this.nextGap[gap] = latest;
    this.firstGap[root] = gap;
    this.gapSlot[gap] = slot;
    this.gapClosers[gap] = closers;
    const direct = outlook.ever[closers];
    this.finishChance[root] *=
      0.9 * (direct + (1 - direct) * outlook.ever[outlook.fitting(needs) - closers] * SECOND_CHANCE);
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
    const { features } = this.position;
    let count = start;
    for (let field = tile * 16, end = features.endOfTile(tile); field < end; field++) {
      for (let rest = SEGMENT_CITIES[features.entryOf(field)]; rest !== 0; rest &= rest - 1) {
        this.contacts[count++] = (field << 16) | (tile * 16 + lowestBit(rest));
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
        const bit = Math.min(bits++, CITY_BITS - 1);
        bitOfCity[city] = bit;
        this.cityOfBit[bit] = city;
        this.cityChance[bit] = this.finishChance[city];
      }
      if ((cities[field * 2] | cities[field * 2 + 1]) === 0) this.roots[this.count++] = field;
      cities[field * 2 + (bitOfCity[city] >> 5)] |= 1 << bitOfCity[city];
    }
  }
}
