// What the tiles left can do on a square with given needs: how many fit, close a feature there, or join two.
// A port is where a segment meets a square: side × 3, plus 1 or 2 for the fields beside a road or river.
import { assertFits, type KindId, type Shape, shapeOf } from "../../engine/ids.ts";
import type { Position } from "../../engine/position.ts";
import { NEEDS_COUNT, ROAD, type Shapes, SIDE_DIGIT, sideEntry } from "../../engine/shapes.ts";
import { chancesOfDrawing, MOST_TILES } from "./draw-odds.ts";

export const PORTS = 12;
const PAIRS = PORTS * PORTS;
const ENTRIES = NEEDS_COUNT * (1 + PAIRS);
const PORT_NUMBERS = Array.from({ length: PORTS }, (_, port) => port);
/** The chance that a feature which a tile carried on is closed after all. */
const SECOND_CHANCE = 0.4;

/** The counts that a copy of a kind adds to: as a list, and as a bit each. */
interface Entries {
  list: Int32Array;
  bits: Uint8Array;
}

/** By the id of a kind of tile. */
const knownEntries = new Map<string, Entries>();

/** Among the counts, that of the tiles which fit and join two ports, the lower first. Of those that fit, it is the needs. */
export function entryOf(needs: number, port: number, other: number): number {
  return NEEDS_COUNT + needs * PAIRS + port * PORTS + other;
}

/** Its index on the tile, or -1 for the bank of an edge that has none. */
export function segmentAtPort(shapes: Shapes, shape: Shape, port: number): number {
  const side = sideEntry(shape, (port / 3) | 0);
  const part = port % 3;
  return part > 0 && shapes.sideKind[side] < ROAD ? -1 : (shapes.sideSegments[side] >> (4 * part)) & 15;
}

function listEntries(shapes: Shapes, kind: KindId): Entries {
  const entries = new Set<number>();
  for (let shape = shapeOf(kind, 0); shape < shapeOf(kind, 0) + shapes.rotationCount[kind]; shape++) {
    const segments = PORT_NUMBERS.map((port) => segmentAtPort(shapes, shape, port));
    for (let sides = 1; sides < 16; sides++) {
      const isMet = (port: number): boolean => (sides & (1 << Math.floor(port / 3))) !== 0;
      const needs = SIDE_DIGIT.reduce(
        (sum, digit, side) => sum + (isMet(side * 3) ? digit * (shapes.sideKind[sideEntry(shape, side)] + 1) : 0),
        0,
      );
      entries.add(needs);
      for (const port of PORT_NUMBERS.filter((port) => isMet(port) && segments[port] >= 0)) {
        const reached = PORT_NUMBERS.filter((other) => segments[other] === segments[port]);
        if (reached.every(isMet)) entries.add(entryOf(needs, port, port));
        for (const other of reached) if (other > port && isMet(other)) entries.add(entryOf(needs, port, other));
      }
    }
  }
  const bits = new Uint8Array(Math.ceil(ENTRIES / 8));
  for (const entry of entries) bits[entry >> 3] |= 1 << (entry & 7);
  return { list: Int32Array.from(entries), bits };
}

export function copiesLeft({ pile }: Position, kinds: readonly KindId[]): number {
  let copies = 0;
  for (let at = 0; at < kinds.length; at++) copies += pile.count[kinds[at]];
  return copies;
}

export class TileOdds {
  /** By a number of tiles: the chance that a player with an even share of the draws gets one of them before the end. */
  ever = chancesOfDrawing(0, 0);
  /** The chance that the next tile is a given one. */
  next = 0.5;
  /** The share of the tiles left that will be drawn, which is less than all in a short game. */
  drawn = 0.5;
  /** Changes whenever the counts or the chances do. */
  version = 0;

  private readonly counts = new Uint8Array(ENTRIES);
  private readonly counted: Uint8Array;
  private readonly entriesByKind: Entries[] = [];
  private readonly position: Position;

  constructor(position: Position) {
    const { ruleSet, shapes, pile } = position;
    assertFits("tiles in the computer's counts", ruleSet.mostTiles, MOST_TILES);
    this.position = position;
    this.counted = new Uint8Array(ruleSet.tiles.length);
    for (const kind of pile.kinds) {
      const { id } = ruleSet.tiles[kind];
      this.entriesByKind[kind] = knownEntries.get(id) ?? listEntries(shapes, kind);
      knownEntries.set(id, this.entriesByKind[kind]);
    }
  }

  /** Brings the counts up to the pile. */
  update(): void {
    const { counts, counted } = this;
    const { pile, players } = this.position;
    for (let at = 0; at < pile.kinds.length; at++) {
      const kind = pile.kinds[at];
      const change = pile.count[kind] - counted[kind];
      if (change === 0) continue;
      const entries = this.entriesByKind[kind].list;
      for (let entry = 0; entry < entries.length; entry++) counts[entries[entry]] += change;
      counted[kind] += change;
      this.version = (this.version + 1) | 0;
    }
    const ever = chancesOfDrawing(pile.size, pile.toCome / players);
    if (ever !== this.ever) this.version = (this.version + 1) | 0;
    this.ever = ever;
    this.drawn = pile.spare === 0 ? 1 : pile.toCome / pile.size;
    this.next = 1 / Math.max(1, pile.size);
  }

  /** Whether a kind of tile is one of those that an entry counts. */
  isAmong(kind: KindId, entry: number): boolean {
    return (this.entriesByKind[kind].bits[entry >> 3] & (1 << (entry & 7))) !== 0;
  }

  fitting(needs: number): number {
    return this.counts[needs];
  }

  /** Tiles that fit and do not carry the port's feature on to another empty square. */
  closing(needs: number, port: number): number {
    return this.joining(needs, port, port);
  }

  /** From near 0 to 1: how long a gap with so many closers stays open. */
  wait(closers: number): number {
    return 2 / (2 + closers * this.drawn);
  }

  /** A first guess at the chance that the port's feature is ever closed there. */
  closingChance(needs: number, port: number): number {
    const closers = this.closing(needs, port);
    const direct = this.ever[closers];
    return 0.9 * (direct + (1 - direct) * this.ever[this.fitting(needs) - closers] * SECOND_CHANCE);
  }

  /** As `joining`, for ports in any order. */
  linking(needs: number, port: number, other: number): number {
    return port < other ? this.joining(needs, port, other) : this.joining(needs, other, port);
  }

  /** Tiles that fit and join two ports, the lower first. */
  joining(needs: number, port: number, other: number): number {
    return this.counts[entryOf(needs, port, other)];
  }
}
