import type { Game } from "../../rules/game.ts";
import { sameSquare } from "../../rules/places.ts";
import type { PlacedTile, Side, Square } from "../../rules/types.ts";

const SIDES: readonly { side: Side; facing: Side; x: number; y: number }[] = [
  { side: "N", facing: "S", x: 0, y: -1 },
  { side: "E", facing: "W", x: 1, y: 0 },
  { side: "S", facing: "N", x: 0, y: 1 },
  { side: "W", facing: "E", x: -1, y: 0 },
];

export function tileAt(game: Game, square: Square): PlacedTile | undefined {
  return game.tiles.find((tile) => sameSquare(tile, square));
}

/** The tiles that share a side with a square: on which of its sides each lies, and which of its own it shows. */
export function neighboursOf(game: Game, square: Square): { side: Side; facing: Side; tile: PlacedTile }[] {
  return SIDES.flatMap(({ side, facing, x, y }) => {
    const tile = tileAt(game, { x: square.x + x, y: square.y + y });
    return tile ? [{ side, facing, tile }] : [];
  });
}
