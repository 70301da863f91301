// What may become of an empty square.
import type { Feature, Rotation, Square } from "../../../rules/types.ts";
import { fittingAt } from "./fitting.ts";
import { oddsOf, type Stock, unseenOf } from "./stock.ts";

/** Tiles that do the same thing on the square. */
export interface Prospect {
  /** What each of them finishes. With nothing, the group has every tile that fits. */
  finishes: Feature[];
  /** Each in a rotation that does it. Copies that are seen in a hand count too. */
  tiles: { tile: string; rotation: Rotation; copies: number }[];
  /** By player, the chance of getting one. */
  odds?: number[];
}

/** All the tiles that fit come first, then those that finish something. Empty if no tile fits. */
export function prospectsOf(stock: Stock, square: Square): Prospect[] {
  const { game, held } = stock;
  const waysOf = fittingAt(game, square);
  const copies = unseenOf(stock);
  for (const tile of held.flat()) copies.set(tile, (copies.get(tile) ?? 0) + 1);
  const fitting = [...copies].map(([tile, count]) => ({ tile, copies: count, ways: waysOf(tile) }));
  const finishable = new Set(fitting.flatMap(({ ways }) => ways.flatMap(({ finishes }) => finishes)));

  const groups = new Map<string, Prospect>();
  for (const feature of [undefined, ...finishable]) {
    const tiles = fitting.flatMap(({ ways, ...kind }) => {
      const way = ways.find(({ finishes }) => !feature || finishes.includes(feature));
      return way ? [{ ...kind, rotation: way.rotation }] : [];
    });
    if (tiles.length === 0) continue;
    // Features that the very same placements finish share a group.
    const key = feature ? JSON.stringify(tiles) : "";
    const finishes = [...(groups.get(key)?.finishes ?? []), ...(feature ? [feature] : [])];
    groups.set(key, {
      finishes,
      tiles,
      odds: oddsOf(
        stock,
        tiles.map(({ tile }) => tile),
      ),
    });
  }
  return [...groups.values()];
}
