// Where tiles come from. The engine never draws, so nothing that sees a game can see its next tile.
import type { Game } from "../rules/game.ts";
import { mixSeed, Random } from "../rules/random.ts";

/** Names the next tile, one of `game.drawable`. */
export type Dealer = (game: Game) => string;

/** Draws uniformly among the copies that may be drawn now. `below(n)` gives a whole number from 0 to n - 1. */
export function randomDealer(below: (limit: number) => number): Dealer {
  return (game) => {
    const copies = [...game.drawable].flatMap(([tile, count]) => Array<string>(count).fill(tile));
    return copies[below(copies.length)];
  };
}

/**
 * A fixed deck that needs no memory: a draw depends only on the seed and on the tiles drawn before it. So the same
 * tiles come again after an undo or a reload, and with the seats swapped. A deck shuffled once would not do, because
 * the dragon tiles that it held back would all follow the first volcano.
 */
export function seededDealer(seed: number): Dealer {
  return (game) => {
    const random = new Random(mixSeed(seed, game.tilesLeft));
    return randomDealer((limit) => random.below(limit))(game);
  };
}
