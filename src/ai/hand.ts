// The tiles that the searching player holds. They still count as the position's pile, but nobody else can draw them.
import { type KindId, kindOfShape, NOBODY } from "../engine/ids.ts";
import { drawableKinds, listTileMoves } from "../engine/legal.ts";
import { DISCARD, MAX_LEGAL_MOVES, PLACE, subjectOf, typeOf } from "../engine/moves.ts";
import type { Position } from "../engine/position.ts";

const FULL_HAND = 3;

const tileMoves = new Int32Array(MAX_LEGAL_MOVES);

export function fitsSomewhere(position: Position, kind: KindId): boolean {
  listTileMoves(position, kind, tileMoves);
  return typeOf(tileMoves[0]) !== DISCARD;
}

export class Hand {
  static readonly NONE = new Hand(NOBODY, [], false);

  readonly player: number;
  readonly kinds: readonly KindId[];
  /** The other of two players holds all the rest, so no luck is left. */
  readonly seesAll: boolean;

  private constructor(player: number, kinds: readonly KindId[], seesAll: boolean) {
    this.player = player;
    this.kinds = kinds;
    this.seesAll = seesAll;
  }

  /** Of the player to move. */
  static of({ toMove, players, pile, ruleSet }: Position, tiles: readonly string[]): Hand {
    const kinds = tiles.map((tile) => ruleSet.kindNamed(tile));
    return new Hand(toMove, kinds, players === 2 && tiles.length > 1 && pile.size - tiles.length <= FULL_HAND);
  }

  /** Once a player has played a tile, which may be one of these. */
  without(kind: KindId, player: number): Hand {
    const at = player === this.player ? this.kinds.indexOf(kind) : -1;
    return at < 0 ? this : new Hand(this.player, this.kinds.toSpliced(at, 1), this.seesAll);
  }

  /** Once its player has made the moves of a plan. */
  after([first]: readonly number[]): Hand {
    const playsTile = typeOf(first) === PLACE || typeOf(first) === DISCARD;
    return playsTile ? this.without(kindOfShape(subjectOf(first)), this.player) : this;
  }

  /** The copies of a kind that are neither played nor in this hand. */
  unseen({ pile }: Position, kind: KindId): number {
    let copies = pile.count[kind];
    for (let at = 0; at < this.kinds.length && copies > 0; at++) if (this.kinds[at] === kind) copies--;
    return copies;
  }

  /** The known tiles that the player to move chooses from. With none, theirs is one of the unseen, by chance. */
  choiceAt(position: Position): KindId[] {
    if (this.kinds.length === 0 && !this.seesAll) return [];
    const drawable = drawableKinds(position);
    const unseen = drawable.filter((kind) => this.unseen(position, kind) > 0);
    // Whoever has no tile, and can draw none, takes one from a hand.
    const isFromHere = position.toMove === this.player || unseen.length === 0;
    const held = isFromHere ? drawable.filter((kind) => this.kinds.includes(kind)) : this.seesAll ? unseen : [];
    const fitting = held.filter((kind) => fitsSomewhere(position, kind));
    return fitting.length > 0 ? fitting : held.slice(0, 1);
  }
}
