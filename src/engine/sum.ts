// What a feature pays. The same code adds up its points for search and lists its terms for people.
import type { RateChange } from "./hooks.ts";
import { NOBODY, type SegmentId } from "./ids.ts";
import type { Position } from "./position.ts";
import type { RateReason, Term } from "./reports.ts";

export class Sum {
  points = 0;
  /** Whom it is for, where that matters. */
  player = NOBODY;
  /** Null in search, which wants only the points. */
  readonly terms: Term[] | null;
  private reasons: RateReason[] = [];

  constructor(terms: Term[] | null) {
    this.terms = terms;
  }

  /** Begins a rate, and lets the expansions change it. Its reasons go with the terms that follow. */
  rate(base: number, changes: readonly RateChange[], position: Position, segment: SegmentId): number {
    if (this.terms) this.reasons = [];
    let rate = base;
    for (let at = 0; at < changes.length; at++) rate = changes[at](position, segment, rate, this);
    return rate;
  }

  because(reason: RateReason): void {
    if (this.terms) this.reasons.push(reason);
  }

  notBecause(reason: RateReason): void {
    if (this.terms) this.reasons = this.reasons.filter((other) => other !== reason);
  }

  add(unit: Term["unit"], count: number, rate: number): void {
    this.points += count * rate;
    this.terms?.push({ unit, count, rate, reasons: [...this.reasons] });
  }
}

const quickSum = new Sum(null);

function addUp(position: Position, segment: SegmentId, player: number, sum: Sum): Sum {
  sum.points = 0;
  sum.player = player;
  position.ruleSet.segmentTypes[position.features.kindOf(segment)].addWorth?.(position, segment, sum);
  return sum;
}

/** What a segment's feature pays a holder as it stands. */
export function pointsOf(position: Position, segment: SegmentId, player: number = NOBODY): number {
  return addUp(position, segment, player, quickSum).points;
}

export function termsOf(position: Position, segment: SegmentId, player: number = NOBODY): Term[] {
  return addUp(position, segment, player, new Sum([])).terms as Term[];
}

export function totalOf(terms: readonly Term[]): number {
  return terms.reduce((sum, { count, rate }) => sum + count * rate, 0);
}

export function isFinished(position: Position, segment: SegmentId): boolean {
  return position.ruleSet.segmentTypes[position.features.kindOf(segment)].isFinished(position, segment);
}
