// The final lead after each placement of the last tile, without scoring the whole board each time. Nearly all of a
// solver's time would go on that.
import { MOST_FIGURES } from "../../engine/figures.ts";
import { figureOf, type IdArray, lowestBit, type SegmentId, segmentAt, tileOf } from "../../engine/ids.ts";
import type { Position } from "../../engine/position.ts";
import { CITY, FIELD, MONASTERY } from "../../engine/shapes.ts";
import { pointsOf } from "../../engine/sum.ts";
import { segmentsIn } from "../../engine/tally.ts";
import type { Senses } from "../senses.ts";

/** Whether the end is no more than each feature paying its holders, so that the sums here are right. */
export function endsPlainly({ hooks, isHooked, ruleSet }: Position): boolean {
  const others = [hooks.listActions, hooks.featureFinished, hooks.featureScored, hooks.finalScoring, hooks.fieldRate];
  return !isHooked && others.every(({ length }) => length === 0) && ruleSet.rules.fieldScoring !== "first-edition";
}

const MOST_PARTS = 4;

/** For two players. */
export class LastTile {
  private readonly position: Position;
  private readonly senses: Senses;
  /** The board as it was noted: its tiles, and by the root of a held feature its size in segments, points and parts. */
  private tileCount = 0;
  private readonly sizes: Int16Array;
  private readonly points: Int16Array;
  private readonly partCounts: Uint8Array;
  private readonly parts: IdArray<SegmentId>;
  /** By root: the mover's votes less the other's, and its segments on the tiles laid since. */
  private readonly votes: Int8Array;
  private readonly growth: Uint8Array;
  /** By root: when it was last noted, listed, and found beside a newly finished city. */
  private readonly notedAt: Int32Array;
  private readonly listedAt: Int32Array;
  private readonly enrichedAt: Int32Array;
  private noted = 0;
  private clock = 0;
  private readonly held: IdArray<SegmentId> = new Int16Array(MOST_FIGURES);
  private readonly found: IdArray<SegmentId> = new Int16Array(MOST_PARTS);

  constructor(position: Position, senses: Senses) {
    const { length } = position.features.root;
    this.position = position;
    this.senses = senses;
    this.sizes = new Int16Array(length);
    this.points = new Int16Array(length);
    this.partCounts = new Uint8Array(length);
    this.parts = new Int16Array(length * MOST_PARTS);
    this.votes = new Int8Array(length);
    this.growth = new Uint8Array(length);
    this.notedAt = new Int32Array(length);
    this.listedAt = new Int32Array(length);
    this.enrichedAt = new Int32Array(length);
  }

  /** Notes what the held features pay. That serves for every ending of this position, the better the nearer it is. */
  note(): void {
    const { position, found } = this;
    const { features } = position;
    const count = this.listHeld();
    this.noted = this.clock;
    this.tileCount = position.board.tileCount;
    for (let at = 0; at < count; at++) {
      const root = this.held[at];
      this.notedAt[root] = this.noted;
      this.sizes[root] = segmentsIn(features.tally[root]);
      this.points[root] = pointsOf(position, root);
      this.partCounts[root] = this.senses.buildings[features.kindOf(root)]?.parts(root, found) ?? 0;
      for (let part = 0; part < this.partCounts[root]; part++) this.parts[root * MOST_PARTS + part] = found[part];
    }
  }

  /** The mover's final lead if they pass, once the last tile is laid. */
  lead(): number {
    const { position } = this;
    const { scores, turnPlayer } = position;
    const count = this.listHeld();
    this.addGrowth(1);
    let lead = scores[turnPlayer] - scores[1 - turnPlayer];
    for (let at = 0; at < count; at++) {
      const root = this.held[at];
      const sign = Math.sign(this.votes[root]);
      if (sign !== 0) lead += sign * (this.paysAsNoted(root) ? this.points[root] : pointsOf(position, root));
    }
    this.addGrowth(-1);
    return lead;
  }

  private listHeld(): number {
    const { position } = this;
    const { features, figures, ruleSet } = position;
    let count = 0;
    this.clock++;
    for (let player = 0; player < position.players; player++) {
      for (let rest = figures.placedFollowers(player); rest !== 0; rest &= rest - 1) {
        const figure = figureOf(player, lowestBit(rest));
        const root = features.root[figures.segmentOf[figure]];
        if (this.listedAt[root] !== this.clock) {
          this.held[count++] = root;
          this.listedAt[root] = this.clock;
          this.votes[root] = 0;
        }
        const votes = ruleSet.kindOfFigure(figure).follower?.votes(position, root) ?? 0;
        this.votes[root] += player === position.turnPlayer ? votes : -votes;
      }
    }
    return count;
  }

  private addGrowth(step: number): void {
    const { features, board } = this.position;
    for (let tile = this.tileCount; tile < board.tileCount; tile++) {
      for (let segment = segmentAt(tile, 0), end = features.endOfTile(tile); segment < end; segment++) {
        this.growth[features.root[segment]] += step;
        if (step > 0 && features.kindOf(segment) === CITY && features.isClosed(segment)) this.enrichFields(segment);
      }
    }
  }

  /** Marks every field on the tiles of a city, which is quicker than finding those that touch it. */
  private enrichFields(city: SegmentId): void {
    const { features } = this.position;
    let segment = city;
    do {
      for (let other = segmentAt(tileOf(segment), 0), end = features.endOfTile(tileOf(segment)); other < end; other++)
        this.enrichedAt[features.root[other]] = this.clock;
      segment = features.next[segment];
    } while (segment !== city);
  }

  private paysAsNoted(root: SegmentId): boolean {
    if (this.notedAt[root] !== this.noted) return false;
    const { features } = this.position;
    const kind = features.kindOf(root);
    if (kind === FIELD)
      return (
        this.enrichedAt[root] !== this.clock &&
        segmentsIn(features.tally[root]) === this.sizes[root] + this.growth[root]
      );
    if (kind < MONASTERY) return this.growth[root] === 0;
    for (let part = 0; part < this.partCounts[root]; part++)
      if (this.growth[features.root[this.parts[root * MOST_PARTS + part]]] !== 0) return false;
    return this.partCounts[root] > 0;
  }
}
