// Who has what on each feature, as a contest between the player who just moved and one rival.
import { MOST_FIGURES } from "../../engine/figures.ts";
import {
  countBits,
  type FigureId,
  figureOf,
  type IdArray,
  lowestBit,
  ownerOf,
  type SegmentId,
} from "../../engine/ids.ts";
import type { Position } from "../../engine/position.ts";
import { followersIn } from "../../engine/tally.ts";

/** One follower counts for no more than this, so that a player's votes fit their four bits. */
const MOST_VOTES = 5;

// A feature's stakes are one integer, with four bits of votes for each player.
export function votesIn(votes: number, player: number): number {
  return (votes >> (player * 4)) & 15;
}

export class Stakes {
  mover = 0;
  rival = 1;

  /** The roots of the features that have a figure. */
  count = 0;
  readonly roots: IdArray<SegmentId> = new Int16Array(MOST_FIGURES);
  readonly votes: Int32Array;
  /** By root: its place in `roots`. */
  readonly place: Uint8Array;
  /** One of a feature's figures. */
  readonly figure: IdArray<FigureId>;

  private readonly position: Position;

  constructor(position: Position) {
    this.position = position;
    this.votes = new Int32Array(position.features.root.length);
    this.place = new Uint8Array(this.votes.length);
    this.figure = new Int16Array(this.votes.length);
  }

  collect(): void {
    const { figures, players } = this.position;
    for (let at = 0; at < this.count; at++) this.votes[this.roots[at]] = 0;
    this.count = 0;
    for (let player = 0; player < players; player++) {
      for (let rest = figures.placedFollowers(player); rest !== 0; rest &= rest - 1)
        this.add(figureOf(player, lowestBit(rest)));
    }
  }

  add(figure: FigureId): void {
    const { position } = this;
    const root = position.features.root[position.figures.segmentOf[figure]];
    const votes = position.ruleSet.kindOfFigure(figure).follower?.votes(position, root) ?? 1;
    if (this.votes[root] === 0) {
      this.place[root] = this.count;
      this.roots[this.count++] = root;
    }
    this.votes[root] += Math.max(1, Math.min(MOST_VOTES, votes)) << (ownerOf(figure) * 4);
    this.figure[root] = figure;
  }

  /** Undoes the `add` of a feature's only figure. */
  dropLast(): void {
    this.votes[this.roots[--this.count]] = 0;
  }

  /** The mover's votes less the rival's. */
  lead(votes: number): number {
    return votesIn(votes, this.mover) - votesIn(votes, this.rival);
  }

  /** The votes of whichever of the two has more. */
  leadersVotes(votes: number): number {
    return Math.max(votesIn(votes, this.mover), votesIn(votes, this.rival));
  }

  /** 1 if the mover scores the feature and the rival does not, -1 for the reverse, else 0. */
  outcome(votes: number): number {
    const leaders = this.leadersVotes(votes);
    if (this.position.players > 2) {
      for (let rest = votes; rest !== 0; rest >>= 4) if ((rest & 15) > leaders) return 0;
    }
    return Math.sign(this.lead(votes));
  }

  /** The players who have the most of some votes, as one vote each. */
  holders(votes: number): number {
    let most = 0;
    let holders = 0;
    for (let player = 0; player < this.position.players; player++) {
      const own = votesIn(votes, player);
      if (own > most) holders = 0;
      most = Math.max(most, own);
      if (own === most && own > 0) holders |= 1 << (player * 4);
    }
    return holders;
  }

  /** How many players but the two have any of some votes. */
  bystandersAmong(votes: number): number {
    const others = votes & ~(15 << (this.mover * 4)) & ~(15 << (this.rival * 4));
    return countBits((others | (others >> 1) | (others >> 2) | (others >> 3)) & 0x111111);
  }

  /** How many players have a turn between the mover and the rival. */
  get rivalsWait(): number {
    const { players } = this.position;
    return (this.rival - this.mover + players - 1) % players;
  }

  hasLastTurn(player: number): boolean {
    return (this.mover + this.position.pile.toCome) % this.position.players === player;
  }

  figureCount(root: SegmentId): number {
    return followersIn(this.position.features.tally[root]);
  }
}
