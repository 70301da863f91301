// What a tile of a road or city pays, now and once finished, as the rules of the game at hand have it.
import type { SegmentId } from "../../engine/ids.ts";
import type { Position } from "../../engine/position.ts";
import { CITY } from "../../engine/shapes.ts";
import { Sum } from "../../engine/sum.ts";
import { openEdgesIn } from "../../engine/tally.ts";

export interface Rate {
  /** It pays nothing unless it is finished, and one more a tile if it is. */
  isGamble: boolean;
  /** What finishing adds a tile, beyond the usual and any gamble. */
  bonus: number;
}

const PLAIN: Rate = { isGamble: false, bonus: 0 };
const sum = new Sum(null);

export class Rates {
  private readonly position: Position;
  /** A rate depends only on the kind of feature and on its marks. */
  private readonly known = new Map<number, Rate>();

  constructor(position: Position) {
    this.position = position;
  }

  /** Of an unfinished road or city. */
  of(root: SegmentId, kind: number): Rate {
    const marks = this.position.features.marks[root] >> this.position.ruleSet.pennants.end;
    if (marks === 0) return PLAIN;
    const key = marks * 2 + Number(kind === CITY);
    let rate = this.known.get(key);
    if (!rate) {
      rate = this.askRules(root, kind);
      this.known.set(key, rate);
    }
    return rate;
  }

  private askRules(root: SegmentId, kind: number): Rate {
    const { position } = this;
    const { tally } = position.features;
    const changes = kind === CITY ? position.hooks.cityRate : position.hooks.roadRate;
    const usual = kind === CITY ? 2 : 1;
    const before = tally[root];
    tally[root] = before - openEdgesIn(before) + 1;
    const isGamble = sum.rate(1, changes, position, root) === 0;
    tally[root]--;
    const finished = sum.rate(usual, changes, position, root);
    tally[root] = before;
    return { isGamble, bonus: finished - usual - Number(isGamble) };
  }
}
