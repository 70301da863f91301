// The tiles still to come, as one who looks at this screen knows them, and the odds of getting one.
import type { Game } from "../../../rules/game.ts";
import { opensGame } from "./fitting.ts";

export interface Stock {
  game: Game;
  /** By player, the tiles that they are seen to hold. */
  held: readonly (readonly string[])[];
  /** How many tiles will still be laid, those in hand too. In a short game that is fewer than are left. */
  toPlay: number;
  /** The player to move has the tile for this turn already, seen or not. */
  drawn: boolean;
}

interface Known {
  /** The tile that the player to move has drawn. */
  tile?: string;
  hands?: readonly (readonly string[] | undefined)[];
  toPlay?: number;
}

export function stockOf(game: Game, { tile, hands, toPlay = game.tilesLeft }: Known = {}): Stock {
  const held = game.scores.map((_, player) => (tile && player === game.toMove ? [tile] : (hands?.[player] ?? [])));
  return { game, held, toPlay, drawn: game.phase === "tile" && (tile !== undefined || hands !== undefined) };
}

/** The copies of each kind that are neither on the table nor seen in a hand. */
export function unseenOf({ game, held }: Stock): Map<string, number> {
  const unseen = game.pile;
  for (const tile of held.flat()) unseen.set(tile, (unseen.get(tile) ?? 0) - 1);
  return new Map([...unseen].filter(([, copies]) => copies > 0));
}

const total = (copies: Iterable<[string, number]>): number => [...copies].reduce((sum, [, count]) => sum + count, 0);

/**
 * Each player's chance of getting at least one of these kinds before the end, if turns simply go round from here.
 * The opening's tiles come in an order of their own, so there is no answer for them.
 */
export function oddsOf(stock: Stock, wanted: readonly string[]): number[] | undefined {
  if (wanted.some(opensGame)) return undefined;
  const { game, held, toPlay } = stock;
  const pool = [...unseenOf(stock)].filter(([tile]) => !opensGame(tile));
  const size = total(pool);
  const misses = size - total(pool.filter(([tile]) => wanted.includes(tile)));
  const opening = total([...game.pile].filter(([tile]) => opensGame(tile)));
  const first = game.decision?.opensTurn ? game.toMove : game.turnPlayer + 1;

  return held.map((hand, player) => {
    if (hand.some((tile) => wanted.includes(tile))) return 1;
    let draws = -hand.filter((tile) => !opensGame(tile)).length;
    for (let turn = opening; turn < toPlay; turn++) if ((first + turn) % game.players === player) draws++;
    let none = 1;
    for (let drawn = 0; drawn < Math.min(draws, size); drawn++) none *= Math.max(0, misses - drawn) / (size - drawn);
    return 1 - none;
  });
}
