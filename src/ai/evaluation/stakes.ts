// Who has what on each feature, as a contest between the player who just moved and one rival.
import { stepsBetween } from "../../rules/board.ts";
import { dragonTile, FLIGHT_LENGTH } from "../../rules/expansions/princess-and-dragon.ts";
import { MAX_SEGMENTS } from "../../rules/features.ts";
import { ABBOT, lowestBit, ownerOf, votesOf } from "../../rules/figures.ts";
import { NOWHERE, type Position } from "../../rules/position.ts";
import { figuresIn } from "../../rules/tally.ts";
import { MAX_PLAYERS } from "../../rules/types.ts";

// A feature's stakes are one integer, with four bits of votes for each player.
function votesIn(votes: number, player: number): number {
  return (votes >> (player * 4)) & 15;
}

export class Stakes {
  mover = 0;
  rival = 1;

  /** The roots of the features that have a figure. */
  count = 0;
  readonly roots = new Int16Array(MAX_PLAYERS * 16);
  readonly votes = new Int32Array(MAX_SEGMENTS);
  /** One of a feature's figures. */
  readonly figure = new Int8Array(MAX_SEGMENTS);

  private readonly position: Position;

  constructor(position: Position) {
    this.position = position;
  }

  collect(): void {
    const { figures, players } = this.position;
    for (let at = 0; at < this.count; at++) this.votes[this.roots[at]] = 0;
    this.count = 0;
    for (let player = 0; player < players; player++) {
      for (let rest = figures.placed(player); rest !== 0; rest &= rest - 1) this.add(player * 16 + lowestBit(rest));
    }
  }

  add(figure: number): void {
    const root = this.position.features.root[this.position.figures.segmentOf[figure]];
    if (this.votes[root] === 0) this.roots[this.count++] = root;
    this.votes[root] += votesOf(figure) << (ownerOf(figure) * 4);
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

  hasLastTurn(player: number): boolean {
    return (this.mover + this.position.pile.size) % this.position.players === player;
  }

  figureCount(root: number): number {
    return figuresIn(this.position.features.tally[root]);
  }

  isAbbot(root: number): boolean {
    return (this.figure[root] & 15) === ABBOT;
  }

  /** From 0, when the dragon is out of range or barred, to 1. */
  dragonDanger(root: number): number {
    const { board, figures, fairyTile } = this.position;
    const dragon = dragonTile(this.position);
    const tile = figures.segmentOf[this.figure[root]] >> 4;
    if (dragon === NOWHERE || tile === fairyTile) return 0;
    const distance = stepsBetween(board.cellOf[dragon], board.cellOf[tile]);
    return distance > FLIGHT_LENGTH ? 0 : 1 / Math.max(1, distance);
  }
}
