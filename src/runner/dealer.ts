// Where tiles come from. The engine never draws, so nothing that sees a game can see its next tile.
import type { Game } from "../rules/game.ts";
import { mixSeed, Random } from "../rules/random.ts";

/** Names the next tile, one of `dealable(game, held)`. */
export type Dealer = (game: Game, held?: readonly string[]) => string;

/** Each copy that may be drawn now and that nobody holds. */
export function dealable(game: Game, held: readonly string[] = []): string[] {
  return [...game.drawable].flatMap(([tile, count]) => {
    const free = count - held.filter((other) => other === tile).length;
    return Array<string>(Math.max(free, 0)).fill(tile);
  });
}

/** Draws uniformly among the copies. `below(n)` gives a whole number from 0 to n - 1. */
export function randomDealer(below: (limit: number) => number): Dealer {
  return (game, held) => {
    const copies = dealable(game, held);
    return copies[below(copies.length)];
  };
}

/**
 * A fixed deck that needs no memory: a draw depends only on the seed and on the tiles drawn before it. So the same
 * tiles come again after an undo or a reload, and with the seats swapped. A deck shuffled once would not do, because
 * tiles that the rules hold back would all come at once when they are let in.
 */
export function seededDealer(seed: number): Dealer {
  return (game, held = []) => {
    const random = new Random(mixSeed(seed, game.tilesLeft - held.length));
    return randomDealer((limit) => random.below(limit))(game, held);
  };
}
