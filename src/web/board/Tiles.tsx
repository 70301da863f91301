import { type JSX, memo, useState } from "react";
import type { PlacedTile } from "../../rules/types.ts";
import { tileUrl } from "./art/tile.ts";
import type { Scene, TownNames } from "./props.ts";
import { positionAt, squareKey } from "./squares.ts";

interface TileProps extends PlacedTile {
  state: "laid" | "new" | "preview" | "ghost";
  townNames?: TownNames;
}

export function Tile({ tile, rotation, x, y, state, townNames }: TileProps): JSX.Element {
  const laid = state === "laid" || state === "new";
  return (
    <img
      className={`board-tile board-tile-${state}`}
      style={positionAt({ x, y })}
      src={tileUrl(tile, rotation, townNames?.[tile])}
      alt=""
      draggable={false}
      data-tile={laid ? tile : undefined}
      data-at={laid ? squareKey({ x, y }) : undefined}
    />
  );
}

/** The laid tiles, on the edge of their cardboard. Those that come after the first render settle into place. */
export const Tiles = memo(function Tiles({ tiles, townNames }: Pick<Scene, "tiles" | "townNames">): JSX.Element {
  const [first] = useState(() => new Set(tiles.map(squareKey)));
  const cardboard = tiles.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("");
  return (
    <>
      <svg className="board-layer" viewBox="0 0 1 1" aria-hidden>
        <path d={cardboard} fill="#1d1408" opacity={0.18} transform="translate(.025 .075)" />
        <path d={cardboard} fill="#8a7446" transform="translate(0 .035)" />
      </svg>
      {tiles.map((tile) => (
        <Tile
          key={squareKey(tile)}
          {...tile}
          state={first.has(squareKey(tile)) ? "laid" : "new"}
          townNames={townNames}
        />
      ))}
    </>
  );
});
