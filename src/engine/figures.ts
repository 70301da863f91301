// Where every figure is.
import type { Features } from "./features.ts";
import {
  FIGURES_A_PLAYER,
  type FigureId,
  type IdArray,
  indexOfFigure,
  NOBODY,
  ownerOf,
  type SegmentId,
} from "./ids.ts";
import { MONASTERY } from "./shapes.ts";
import { FOLLOWER } from "./tally.ts";
import { MAX_PLAYERS } from "./types.ts";

// In a segment's place: in its owner's supply, or neither there nor on the table.
export const HOME = -1;
export const AWAY = -2;

export const MOST_FIGURES = MAX_PLAYERS * FIGURES_A_PLAYER;

export class Figures {
  readonly segmentOf: IdArray<SegmentId> = new Int16Array(MOST_FIGURES);
  /** By segment: the figure on it, or `NOBODY`. */
  readonly occupant: Int8Array & Record<number, FigureId>;
  /** By player, a bit each: the figures at home, and those on the table. */
  readonly free = new Int32Array(MAX_PLAYERS);
  readonly placed = new Int32Array(MAX_PLAYERS);

  /** The buildings that have a figure, in the order laid. */
  buildingCount = 0;
  readonly buildings: IdArray<SegmentId> = new Int16Array(MOST_FIGURES);

  /** Whether any figure of this game is not a follower. */
  readonly hasCompanions: boolean;

  private readonly features: Features;
  /** The figures that each player has, and those of them that are followers. */
  private readonly owned: number;
  private readonly followers: number;

  constructor(features: Features, owned: number, followers: number) {
    this.occupant = new Int8Array(features.root.length);
    this.hasCompanions = owned !== followers;
    this.features = features;
    this.owned = owned;
    this.followers = followers;
  }

  clear(): void {
    this.segmentOf.fill(HOME);
    this.occupant.fill(NOBODY);
    this.free.fill(this.owned);
    this.placed.fill(0);
    this.buildingCount = 0;
  }

  isFollower(figure: FigureId): boolean {
    return (this.followers & (1 << indexOfFigure(figure))) !== 0;
  }

  /** A player's followers on the table, a bit each. */
  placedFollowers(player: number): number {
    return this.placed[player] & this.followers;
  }

  /** To a segment, `HOME` or `AWAY`. */
  move(figure: FigureId, to: SegmentId): void {
    const from = this.segmentOf[figure];
    const bit = 1 << indexOfFigure(figure);
    this.segmentOf[figure] = to;
    if (from === HOME) this.free[ownerOf(figure)] ^= bit;
    else if (from >= 0) this.leave(figure, from);
    if (to === HOME) this.free[ownerOf(figure)] ^= bit;
    else if (to >= 0) this.enter(figure, to);
  }

  private enter(figure: FigureId, segment: SegmentId): void {
    const { features, buildings } = this;
    this.occupant[segment] = figure;
    this.placed[ownerOf(figure)] ^= 1 << indexOfFigure(figure);
    if (this.isFollower(figure)) features.tally[features.root[segment]] += FOLLOWER;
    if (features.kindOf(segment) < MONASTERY) return;
    let at = this.buildingCount++;
    for (; at > 0 && buildings[at - 1] > segment; at--) buildings[at] = buildings[at - 1];
    buildings[at] = segment;
  }

  private leave(figure: FigureId, segment: SegmentId): void {
    const { features, buildings } = this;
    this.occupant[segment] = NOBODY;
    this.placed[ownerOf(figure)] ^= 1 << indexOfFigure(figure);
    if (this.isFollower(figure)) features.tally[features.root[segment]] -= FOLLOWER;
    if (features.kindOf(segment) < MONASTERY) return;
    this.buildingCount--;
    for (let at = 0; at < this.buildingCount; at++) if (buildings[at] >= segment) buildings[at] = buildings[at + 1];
  }
}
