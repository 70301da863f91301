import { type JSX, memo, useState } from "react";
import type { PlacedTile, Square } from "../../rules/types.ts";
import { tileUrl } from "./art/tile.ts";
import { useBitmap } from "./bitmaps.ts";
import type { Scene, TownNames } from "./props.ts";
import { type Bounds, positionAt, squareKey } from "./squares.ts";

interface TileProps extends PlacedTile {
  state: "laid" | "new" | "preview" | "ghost" | "faint";
  townNames?: TownNames;
  /** Its size on screen, if a bitmap may stand in for its picture. */
  bitmapSize?: number;
}

export function Tile({ tile, rotation, x, y, state, townNames, bitmapSize }: TileProps): JSX.Element {
  const laid = state === "laid" || state === "new";
  return (
    <img
      className={`board-tile board-tile-${state}`}
      style={positionAt({ x, y })}
      src={useBitmap(tileUrl(tile, rotation, townNames?.[tile]), bitmapSize)}
      alt=""
      decoding="sync"
      draggable={false}
      data-tile={laid ? tile : undefined}
      data-at={laid ? squareKey({ x, y }) : undefined}
    />
  );
}

interface TilesProps extends Pick<Scene, "tiles" | "townNames"> {
  tileSize: number;
  /** The part of the table, if any, that is seen too close for bitmaps. */
  closeUp?: Bounds;
}

/** The laid tiles, on the edge of their cardboard. Those that come after the first render settle into place. */
export const Tiles = memo(function Tiles({ tiles, townNames, tileSize, closeUp }: TilesProps): JSX.Element {
  const [first] = useState(() => new Set(tiles.map(squareKey)));
  const isClose = ({ x, y }: Square): boolean =>
    closeUp !== undefined && x + 1 > closeUp.left && x < closeUp.right && y + 1 > closeUp.top && y < closeUp.bottom;
  return (
    <>
      {/* Not one SVG: with that first in its layer, Chromium draws the whole layer again at each step of a zoom. */}
      {tiles.map((tile) => (
        <div key={squareKey(tile)} className="board-cardboard" style={positionAt(tile)} />
      ))}
      {tiles.map((tile) => (
        <Tile
          key={squareKey(tile)}
          {...tile}
          state={first.has(squareKey(tile)) ? "laid" : "new"}
          townNames={townNames}
          bitmapSize={isClose(tile) ? undefined : tileSize}
        />
      ))}
    </>
  );
});
