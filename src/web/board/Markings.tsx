// What is drawn over the tiles and under the figures. One tile is 100 units.
import { type JSX, useId } from "react";
import type { Place, Square } from "../../rules/types.ts";
import { outlineOf } from "./art/shapes.ts";
import { COLOUR_NAMES, PALETTE, type PlayerColour } from "./palette.ts";
import type { Highlight, Scene } from "./props.ts";
import { placeKey, squareKey, type TilesBySquare } from "./squares.ts";

const GOLD = "#ffd84a";

const origin = ({ x, y }: Square): string => `translate(${x * 100} ${y * 100})`;

function Segments({ places, tiles }: { places: readonly Place[]; tiles: TilesBySquare }): JSX.Element[] {
  return places.flatMap((place) => {
    const tile = tiles.get(squareKey(place));
    if (!tile) return [];
    const transform = `${origin(tile)}rotate(${tile.rotation} 50 50)`;
    return [<path key={placeKey(place)} d={outlineOf(tile, place.spot)} transform={transform} />];
  });
}

/** Stripes in each holder's colour, sown with their emblems. */
function HoldersPattern({ id, holders }: { id: string; holders: PlayerColour[] }): JSX.Element {
  return (
    <pattern
      id={id}
      width={20 * holders.length}
      height={20}
      patternUnits="userSpaceOnUse"
      patternTransform="rotate(45)"
    >
      {holders.map(({ fill, emblem }, index) => (
        <g key={fill} transform={`translate(${20 * index + 10} 10)`}>
          <path d="M-10-10h20v20h-20z" fill={fill} opacity={0.27} />
          <path d={emblem} fill={fill} stroke="#fff" strokeWidth={2} opacity={0.85} transform="rotate(-45)scale(.33)" />
        </g>
      ))}
    </pattern>
  );
}

export function Markings({ scene, tiles }: { scene: Scene; tiles: TilesBySquare }): JSX.Element {
  const { colours = COLOUR_NAMES, fields = [], deadSquares = [], lastTiles = [], dragon } = scene;
  const id = useId();
  const colourOf = (player: number): PlayerColour => PALETTE[colours[player]];
  const held = fields.filter(({ holders, places }) => holders.length > 0 && places.length > 0);
  const trail = dragon?.flight?.visited.map(({ x, y }) => `${x * 100 + 50} ${y * 100 + 50}`);
  return (
    <svg className="board-layer" viewBox="0 0 100 100" aria-hidden>
      {held.map(({ places, holders }, index) => (
        <g key={placeKey(places[0])} fill={`url(#${id}${index})`}>
          <HoldersPattern id={`${id}${index}`} holders={holders.map(colourOf)} />
          <Segments places={places} tiles={tiles} />
        </g>
      ))}
      {deadSquares.map((square) => (
        <g key={squareKey(square)} className="board-dead" transform={origin(square)}>
          <rect x={8} y={10} width={84} height={82} rx={8} />
          <path d="M38 39 62 63M62 39 38 63" />
        </g>
      ))}
      {lastTiles.map(({ player, ...square }) => (
        <g key={`${squareKey(square)} ${player}`} transform={origin(square)} fill="none">
          <rect x={2} y={2} width={96} height={96} rx={4} stroke="#fffaf0" strokeWidth={4.6} />
          <rect x={2} y={2} width={96} height={96} rx={4} stroke={colourOf(player).fill} strokeWidth={2.8} />
          <path d="M2 2H21V14Q21 21 14 21H2Z" fill={colourOf(player).fill} />
          <path d={colourOf(player).emblem} fill={colourOf(player).ink} transform="translate(11 11)scale(.66)" />
        </g>
      ))}
      {trail && (
        <g className="board-trail">
          <path d={`M${trail.join(" ")}`} />
          <path d={`M${trail.join("h0M")}h0`} />
        </g>
      )}
    </svg>
  );
}

/** A layer of its own, as it changes with every move of the mouse. */
export function Highlights({ highlights, tiles }: { highlights: Highlight[]; tiles: TilesBySquare }): JSX.Element {
  return (
    <svg className="board-layer board-highlights" viewBox="0 0 100 100" aria-hidden>
      {highlights.map(({ places, openSquares = [], colour = GOLD, faint }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a highlight has no identity and no state
        <g key={index} color={colour} opacity={faint ? 0.6 : 1} strokeDasharray={faint ? "5 4" : undefined}>
          <g fill="none" stroke="#3a2508" strokeWidth={4} opacity={0.7}>
            <Segments places={places} tiles={tiles} />
          </g>
          <g fill="currentColor" fillOpacity={0.36} stroke="currentColor" strokeWidth={2.2}>
            <Segments places={places} tiles={tiles} />
          </g>
          {openSquares.map((square) => (
            <circle key={squareKey(square)} className="board-open" transform={origin(square)} cx={50} cy={50} r={20} />
          ))}
        </g>
      ))}
    </svg>
  );
}
