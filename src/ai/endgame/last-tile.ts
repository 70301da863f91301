// The final lead after each placement of the last tile, without scoring the whole board each time. Nearly all of a
// solver's time would go on that.
import { MOST_FIGURES } from "../../engine/figures.ts";
import { figureOf, type IdArray, lowestBit, type SegmentId, segmentAt } from "../../engine/ids.ts";
import { holdersOf } from "../../engine/majority.ts";
import type { Position } from "../../engine/position.ts";
import { CITY, FIELD, MONASTERY } from "../../engine/shapes.ts";
import { pointsOf } from "../../engine/sum.ts";
import { segmentsIn } from "../../engine/tally.ts";

/** Whether the end is no more than each feature paying its holders, so that the sums here are right. */
export function endsPlainly({ hooks, isHooked, ruleSet }: Position): boolean {
  const others = [hooks.listActions, hooks.featureFinished, hooks.featureScored, hooks.finalScoring, hooks.fieldRate];
  return !isHooked && others.every(({ length }) => length === 0) && ruleSet.rules.fieldScoring !== "first-edition";
}

/** For two players. */
export class LastTile {
  private readonly position: Position;
  /** The held features before the tile: their roots, their sizes in segments, and what each adds to the mover's lead. */
  private count = 0;
  private readonly roots: IdArray<SegmentId> = new Int16Array(MOST_FIGURES);
  private readonly sizes = new Int16Array(MOST_FIGURES);
  private readonly signs = new Int8Array(MOST_FIGURES);
  private readonly leads = new Int16Array(MOST_FIGURES);

  constructor(position: Position) {
    this.position = position;
  }

  /** Call when the last tile is due. */
  prepare(): void {
    const { position, roots } = this;
    const { features, figures } = position;
    this.count = 0;
    for (let player = 0; player < position.players; player++) {
      for (let rest = figures.placedFollowers(player); rest !== 0; rest &= rest - 1) {
        const root = features.root[figures.segmentOf[figureOf(player, lowestBit(rest))]];
        if (this.isAmongFirst(this.count, root)) continue;
        const at = this.count++;
        roots[at] = root;
        this.sizes[at] = segmentsIn(features.tally[root]);
        this.signs[at] = this.signOf(root);
        this.leads[at] = this.signs[at] === 0 ? 0 : this.signs[at] * pointsOf(position, root);
      }
    }
  }

  /** The mover's final lead if they pass, once the tile is laid. */
  lead(): number {
    const { position } = this;
    const { features, lastTile, scores, turnPlayer } = position;
    const [first, end] = [segmentAt(lastTile, 0), features.endOfTile(lastTile)];
    let finishesCity = false;
    for (let segment = first; segment < end; segment++)
      finishesCity ||= features.isClosed(segment) && features.kindOf(segment) === CITY;
    let lead = scores[turnPlayer] - scores[1 - turnPlayer];
    for (let at = 0; at < this.count; at++) {
      const root = features.root[this.roots[at]];
      const kind = features.kindOf(root);
      const growth = segmentsIn(features.tally[root]) - this.sizes[at];
      let fromTile = 0;
      for (let segment = first; segment < end && growth > 0; segment++) if (features.root[segment] === root) fromTile++;
      if (growth > fromTile) {
        if (!this.isAmongFirst(at, root)) lead += this.signOf(root) * pointsOf(position, root);
      } else if (this.signs[at] !== 0) {
        const hasChanged = kind === FIELD ? finishesCity : kind >= MONASTERY || growth > 0;
        lead += hasChanged ? this.signs[at] * pointsOf(position, root) : this.leads[at];
      }
    }
    return lead;
  }

  private isAmongFirst(count: number, root: SegmentId): boolean {
    for (let at = 0; at < count; at++) if (this.position.features.root[this.roots[at]] === root) return true;
    return false;
  }

  private signOf(root: SegmentId): number {
    const holders = holdersOf(this.position, root);
    const { turnPlayer } = this.position;
    return ((holders >> turnPlayer) & 1) - ((holders >> (1 - turnPlayer)) & 1);
  }
}
