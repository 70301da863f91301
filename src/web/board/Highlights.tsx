// Lights up features. One tile is 100 units.
import { type JSX, useId } from "react";
import { tileKind } from "../../rules/tiles.ts";
import { paintingsOf } from "./art/gallery.ts";
import type { Highlight, Scene } from "./props.ts";
import { origin, shapeOfAll, squareKey, type TilesBySquare } from "./squares.ts";

const GOLD = "#ffd84a";

function Lit({ highlight, tiles }: { highlight: Highlight; tiles: TilesBySquare }): JSX.Element {
  const { places, openSquares = [], colour = GOLD, faint } = highlight;
  const { area, rim } = shapeOfAll(places, tiles);
  const isBuilding = places[0]?.spot === "cathedral";
  return (
    <g color={colour} opacity={faint ? 0.7 : 1} fill="none" stroke="currentColor">
      <path d={area} fill="currentColor" fillOpacity={faint || isBuilding ? 0.2 : 0.36} strokeWidth={1.2} />
      <path d={rim} stroke="#3a2508" strokeWidth={4.6} opacity={0.75} />
      <path d={rim} strokeWidth={2.8} strokeDasharray={faint ? "3 5" : undefined} />
      {openSquares.map((square) => (
        <circle key={squareKey(square)} className="board-open" transform={origin(square)} cx={50} cy={50} r={18} />
      ))}
    </g>
  );
}

interface HighlightsProps extends Pick<Scene, "townNames"> {
  highlights: Highlight[];
  tiles: TilesBySquare;
}

/** Larger than any game. */
const WHOLE_TABLE = "M-20000-20000H20000V20000H-20000z";

/** They pass behind the cathedrals' names. */
export function Highlights({ highlights, tiles, townNames }: HighlightsProps): JSX.Element {
  const id = useId();
  const ribbons = [...tiles.values()].map(
    ({ tile, x, y }) => paintingsOf(tileKind(tile).set)?.nameplate?.(tile, [x * 100, y * 100], townNames?.[tile]) ?? "",
  );
  return (
    <svg className="board-layer" viewBox="0 0 100 100" aria-hidden>
      <clipPath id={id}>
        <path d={WHOLE_TABLE + ribbons.join("")} clipRule="evenodd" />
      </clipPath>
      <g clipPath={`url(#${id})`}>
        {highlights.map((highlight, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a highlight has no identity and no state
          <Lit key={index} highlight={highlight} tiles={tiles} />
        ))}
      </g>
    </svg>
  );
}
