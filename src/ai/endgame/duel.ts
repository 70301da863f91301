// The ending of two players, where what one gains the other loses. A turn need only be shown to be no better than the
// best so far, and a reply that showed it for one turn usually does for the next, so such replies are tried first.
import type { Board } from "../../engine/board.ts";
import type { Cell, KindId } from "../../engine/ids.ts";
import { canDraw, canPlace, listFigureMoves, listTileMoves } from "../../engine/legal.ts";
import { PASS, PLACE, targetOf, typeOf } from "../../engine/moves.ts";
import { FIGURE_PHASE, GAME_OVER, TILE_PHASE } from "../../engine/steps.ts";
import { pointsOf } from "../../engine/sum.ts";
import { play } from "../../engine/turn.ts";
import type { Prospect } from "../lookahead.ts";
import { COST_A_MOVE, Ending, WIN, worthOf } from "./ending.ts";
import { endsPlainly, LastTile } from "./last-tile.ts";

/** How many good turns are remembered for each draw. */
const REMEMBERED = 3;
/** Worths this close are equal, but for rounding. */
const ROUNDING = 1e-7;
/** The clock is dearer than a move of a plain ending, so there it is read once in so many. */
const MOVES_A_LOOK = 64;

/** One tile that may be drawn, and the best that its player is so far known to make of it. */
interface Draw {
  kind: KindId;
  share: number;
  worth: number;
  chance: number;
  /** Pairs of a placement and what followed it, the latest first. */
  goodTurns: number[];
}

function isAround(board: Board, centre: Cell, cell: Cell): boolean {
  for (let index = 0; index < 8; index++) if (board.cellAround(centre, index) === cell) return true;
  return false;
}

// Here a worth is less half a win, so that the other player's is its negative. A search gives the exact worth if it is
// below `enough`, and otherwise stops at any that is not.
export class DuelEnding extends Ending {
  /** By the tiles left and the kind drawn. */
  private readonly goodTurns = new Map<number, number[]>();
  private readonly lastTile = endsPlainly(this.position) ? new LastTile(this.position, this.senses) : undefined;
  private kinds: KindId[] = [];
  /** The chance of winning that goes with the exact worth last given. */
  private chance = 0.5;
  private played = 0;
  private isCut = false;

  solve(moves: readonly number[], toBeat?: Prospect): Prospect | undefined {
    const { position } = this;
    const player = position.toMove;
    this.kinds = [...position.pile.kinds].filter((kind) => position.pile.count[kind] > 0);
    this.isCut = this.budget.isSpent;
    const floor = toBeat ? worthOf(toBeat) - WIN / 2 : -Infinity;
    this.lastTile?.note();
    this.hand = this.firstHand.after(moves);
    for (const move of moves) play(position, move);
    const worth = this.worthTo(player, floor, Infinity);
    position.undoTo(this.root);
    if (this.isCut) return undefined;
    if (toBeat && worth <= floor + ROUNDING) return toBeat;
    const lead = worth - WIN * (this.chance - 0.5);
    return { chance: this.chance, lead, margin: lead };
  }

  /** Exact between `floor` and `enough`, and otherwise only on the right side of them. */
  private worthTo(player: number, floor: number, enough: number): number {
    const { position } = this;
    if (position.stage === GAME_OVER)
      return this.worthOfLead(player, position.scores[player] - position.scores[1 - player]);
    if (position.toMove === player) return this.worthToMover(enough);
    const worth = this.worthToMover(-floor);
    this.chance = 1 - this.chance;
    return -worth;
  }

  private worthOfLead(player: number, lead: number): number {
    const { handicaps } = this.position;
    const result = Math.sign(lead + handicaps[player] - handicaps[1 - player]);
    this.chance = (result + 1) / 2;
    return lead + (result * WIN) / 2;
  }

  private worthToMover(enough: number): number {
    const { position } = this;
    if (position.phase !== TILE_PHASE) return this.bestAnswer(enough);
    if (position.pile.toCome === 2) this.lastTile?.note();
    const held = this.hand.choiceAt(position);
    return held.length > 0 ? this.bestOfHand(held, enough) : this.meanOfDraws(enough);
  }

  private bestOfHand(held: readonly KindId[], enough: number): number {
    const { position, hand } = this;
    const best = { share: 1, worth: -Infinity, chance: 0 };
    for (const kind of held) {
      const draw = { ...best, kind, goodTurns: this.goodTurnsWith(kind) };
      this.hand = hand.without(kind, position.toMove);
      for (let rank = 0; rank < REMEMBERED; rank++) this.tryRemembered(draw, rank, enough);
      this.tryAll(draw, enough);
      [best.worth, best.chance] = [draw.worth, draw.chance];
      if (best.worth >= enough - ROUNDING) break;
    }
    this.hand = hand;
    this.chance = best.chance;
    return best.worth;
  }

  private bestAnswer(enough: number): number {
    const { position, list } = this;
    const player = position.toMove;
    let best = -Infinity;
    let chance = 0;
    for (let at = this.listAnswers(list) - 1; at >= 0 && best < enough - ROUNDING && !this.isCut; at--) {
      this.play(list[at]);
      const worth = this.worthTo(player, best, enough);
      position.undo();
      if (worth <= best + ROUNDING) continue;
      best = worth;
      chance = this.chance;
    }
    this.chance = chance;
    return best;
  }

  /** Every draw gets one good turn before any gets more, and a few before any gets all, as that is often enough. */
  private meanOfDraws(enough: number): number {
    const draws = this.listDraws();
    for (let round = 0; round <= REMEMBERED; round++) {
      for (let at = 0; at < draws.length; at++) {
        const draw = draws[at];
        let others = 0;
        for (let other = 0; other < draws.length; other++)
          if (other !== at) others += draws[other].share * draws[other].worth;
        const needed = (enough - others) / draw.share;
        if (round === REMEMBERED) this.tryAll(draw, needed);
        else this.tryRemembered(draw, round, needed);
        if (this.isCut || draw.worth >= needed - ROUNDING) return enough;
      }
    }
    let mean = 0;
    this.chance = 0;
    for (const { share, worth, chance } of draws) {
      mean += share * worth;
      this.chance += share * chance;
    }
    return mean;
  }

  private listDraws(): Draw[] {
    const { position, kinds } = this;
    const draws: Draw[] = [];
    let copies = 0;
    for (let at = 0; at < kinds.length; at++) {
      const kind = kinds[at];
      const share = this.hand.unseen(position, kind);
      if (share === 0 || !canDraw(position, kind)) continue;
      draws.push({ kind, share, worth: -Infinity, chance: 0, goodTurns: this.goodTurnsWith(kind) });
      copies += share;
    }
    for (const draw of draws) draw.share /= copies;
    return draws;
  }

  private goodTurnsWith(kind: KindId): number[] {
    const { pile } = this.position;
    const key = pile.toCome * pile.count.length + kind;
    const goodTurns = this.goodTurns.get(key) ?? [];
    if (goodTurns.length === 0) this.goodTurns.set(key, goodTurns);
    return goodTurns;
  }

  private tryRemembered(draw: Draw, rank: number, enough: number): void {
    const placement = draw.goodTurns[2 * rank];
    if (placement !== undefined && canPlace(this.position, placement))
      this.tryPlacement(draw, placement, enough, draw.goodTurns[2 * rank + 1]);
  }

  /** Those beside the last tile come first, since that is what has changed. */
  private tryAll(draw: Draw, enough: number): void {
    const { position, list } = this;
    const { board, lastTile } = position;
    const count = listTileMoves(position, draw.kind, list);
    for (let at = 0, near = 0; at < count; at++) {
      const move = list[at];
      if (!isAround(board, board.cellOf[lastTile], targetOf(move))) continue;
      list[at] = list[near];
      list[near++] = move;
    }
    for (let at = 0; at < count && draw.worth < enough - ROUNDING && !this.isCut; at++)
      this.tryPlacement(draw, list[at], enough);
  }

  /** With `only` that figure move if it is legal, or else with each. */
  private tryPlacement(draw: Draw, placement: number, enough: number, only?: number): void {
    const { position } = this;
    const player = position.toMove;
    this.play(placement);
    if (position.phase !== FIGURE_PHASE) this.note(draw, this.worthTo(player, draw.worth, enough), placement, PASS);
    else if (this.lastTile && position.pile.toCome === 0)
      this.note(draw, this.worthAtEnd(this.lastTile), placement, PASS);
    else {
      const { list } = this;
      let count = listFigureMoves(position, list);
      // On a player's last turn of a plain ending, any follower is at least as good as none.
      if (this.lastTile && position.pile.toCome === 1 && count > 1) list[0] = list[--count];
      if (only !== undefined) {
        while (count > 1 && list[count - 1] !== only) count--;
        list[0] = list[count - 1];
        count = 1;
      }
      for (let at = count - 1; at >= 0 && draw.worth < enough - ROUNDING && !this.isCut; at--) {
        this.play(list[at]);
        this.note(draw, this.worthTo(player, draw.worth, enough), placement, list[at]);
        position.undo();
      }
    }
    position.undo();
  }

  /** The last tile is laid, and a follower on it can only add its feature's points. */
  private worthAtEnd(lastTile: LastTile): number {
    const { position, list } = this;
    let claimed = 0;
    for (let at = listFigureMoves(position, list) - 1; at > 0; at--)
      claimed = Math.max(claimed, pointsOf(position, targetOf(list[at])));
    return this.worthOfLead(position.turnPlayer, lastTile.lead() + claimed);
  }

  private note(draw: Draw, worth: number, placement: number, figure: number): void {
    if (worth <= draw.worth + ROUNDING) return;
    draw.worth = worth;
    draw.chance = this.chance;
    if (typeOf(placement) !== PLACE) return;
    const { goodTurns } = draw;
    let at = 0;
    while (at < 2 * REMEMBERED - 2 && at < goodTurns.length && goodTurns[at] !== placement) at += 2;
    for (; at > 0; at -= 2) {
      goodTurns[at] = goodTurns[at - 2];
      goodTurns[at + 1] = goodTurns[at - 1];
    }
    goodTurns[0] = placement;
    goodTurns[1] = figure;
  }

  private play(move: number): void {
    play(this.position, move);
    this.budget.used += COST_A_MOVE;
    if (!this.lastTile || ++this.played % MOVES_A_LOOK === 0) this.isCut = this.budget.isSpent;
  }
}
