// Random draws for games that a program plays against itself.
import type { IdArray, KindId } from "./ids.ts";
import { canDraw } from "./legal.ts";
import type { Position } from "./position.ts";
import type { Random } from "./random.ts";

export class Deck {
  private kinds: IdArray<KindId> = new Int16Array(0);
  private size = 0;

  /** Takes the tiles that a position has still to play. */
  fill({ pile }: Position): void {
    if (this.kinds.length < pile.size) this.kinds = new Int16Array(pile.size);
    this.size = 0;
    for (let at = 0; at < pile.kinds.length; at++) {
      const kind = pile.kinds[at];
      for (let copies = pile.count[kind]; copies > 0; copies--) this.kinds[this.size++] = kind;
    }
  }

  /** Uniform among the tiles that may be drawn now, of which there must be one. */
  draw(position: Position, random: Random): KindId {
    const { kinds } = this;
    let at = random.below(this.size);
    while (!canDraw(position, kinds[at])) at = random.below(this.size);
    const kind = kinds[at];
    kinds[at] = kinds[--this.size];
    return kind;
  }
}
