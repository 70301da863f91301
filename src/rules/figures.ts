// Where every figure is. A figure's number is its player × 16 + its index: seven meeples, the large one, the abbot.
import { type Features, MAX_SEGMENTS } from "./features.ts";
import { MONASTERY } from "./shapes.ts";
import { FIGURE, figuresIn } from "./tally.ts";
import { type FigureKind, MAX_PLAYERS } from "./types.ts";

export const HOME = -1;
export const NOBODY = -1;

export const LARGE = 7;
export const ABBOT = 8;
/** Sets of one player's figures, a bit each. */
export const MEEPLES = (1 << LARGE) - 1;

const MAX_SITES = 32;
const votes = new Uint8Array(MAX_PLAYERS);

export function ownerOf(figure: number): number {
  return figure >> 4;
}

export function figureKindOf(figure: number): FigureKind {
  const index = figure & 15;
  if (index === ABBOT) return "abbot";
  return index === LARGE ? "large" : "meeple";
}

/** What a figure counts for in a majority. */
export function votesOf(figure: number): number {
  return (figure & 15) === LARGE ? 2 : 1;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

export class Figures {
  readonly segmentOf = new Int16Array(MAX_PLAYERS * 16);
  /** By segment: the figure on it, or `NOBODY`. */
  readonly occupant = new Int8Array(MAX_SEGMENTS);
  /** By player: the figures at home. */
  readonly free = new Int16Array(MAX_PLAYERS);
  /** The figures that each player has in this game. */
  readonly owned: number;

  /** The monasteries, gardens and cathedrals that have a figure, in the order laid. */
  siteCount = 0;
  readonly sites = new Int16Array(MAX_SITES);

  private readonly features: Features;

  constructor(features: Features, owned: number) {
    this.features = features;
    this.owned = owned;
  }

  clear(): void {
    this.segmentOf.fill(HOME);
    this.occupant.fill(NOBODY);
    this.free.fill(this.owned);
    this.siteCount = 0;
  }

  /** A player's figures on the table, a bit each. */
  placed(player: number): number {
    return this.owned & ~this.free[player];
  }

  put(figure: number, segment: number): void {
    const { features, sites } = this;
    this.segmentOf[figure] = segment;
    this.occupant[segment] = figure;
    this.free[ownerOf(figure)] ^= 1 << (figure & 15);
    features.tally[features.root[segment]] += FIGURE;
    if (features.kindOf(segment) < MONASTERY) return;
    let at = this.siteCount++;
    for (; at > 0 && sites[at - 1] > segment; at--) sites[at] = sites[at - 1];
    sites[at] = segment;
  }

  remove(figure: number): void {
    const { features, sites } = this;
    const segment = this.segmentOf[figure];
    this.segmentOf[figure] = HOME;
    this.occupant[segment] = NOBODY;
    this.free[ownerOf(figure)] ^= 1 << (figure & 15);
    features.tally[features.root[segment]] -= FIGURE;
    if (features.kindOf(segment) < MONASTERY) return;
    this.siteCount--;
    for (let at = 0; at < this.siteCount; at++) if (sites[at] >= segment) sites[at] = sites[at + 1];
  }

  /** The players with the majority on a segment's feature, a bit each. */
  holders(start: number): number {
    const { features, occupant } = this;
    let most = 0;
    let holders = 0;
    for (let player = 0; player < MAX_PLAYERS; player++) votes[player] = 0;
    for (let left = figuresIn(features.tallyOf(start)), segment = start; left > 0; segment = features.next[segment]) {
      const figure = occupant[segment];
      if (figure === NOBODY) continue;
      left--;
      const player = ownerOf(figure);
      votes[player] += votesOf(figure);
      if (votes[player] > most) holders = 0;
      if (votes[player] >= most) holders |= 1 << player;
      most = Math.max(most, votes[player]);
    }
    return holders;
  }
}
