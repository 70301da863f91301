import type { JSX } from "react";
import type { PlacedTile, Square } from "../../../rules/types.ts";
import { TileImage } from "../../board/TileImage.tsx";

const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));

/** A square among its neighbours, for a dialog that hides the board. */
export function Surroundings({ tiles, square }: { tiles: readonly PlacedTile[]; square: Square }): JSX.Element {
  return (
    <div className="picker-around" aria-hidden>
      {AROUND.map(({ x, y }) => {
        const laid = tiles.find((tile) => tile.x === square.x + x && tile.y === square.y + y);
        return <div key={`${x},${y}`}>{laid && <TileImage tile={laid.tile} rotation={laid.rotation} />}</div>;
      })}
    </div>
  );
}
