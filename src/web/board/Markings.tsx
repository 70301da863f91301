// What is drawn over the tiles and under the figures. One tile is 100 units.
import { type JSX, useId } from "react";
import type { Place, Square } from "../../rules/types.ts";
import { ribbonOutline } from "./art/cathedrals.ts";
import { type Shape, shapeOf } from "./art/shapes.ts";
import { COLOUR_NAMES, PALETTE, type PlayerColour } from "./palette.ts";
import type { Highlight, Scene } from "./props.ts";
import { anchorKey, squareKey, type TilesBySquare } from "./squares.ts";

const GOLD = "#ffd84a";

const origin = ({ x, y }: Square): string => `translate(${x * 100} ${y * 100})`;

function shapeOfAll(places: readonly Place[], tiles: TilesBySquare): Shape {
  const shapes = places.flatMap((place) => {
    const tile = tiles.get(squareKey(place));
    return tile ? [shapeOf(tile, place.spot)] : [];
  });
  return { area: shapes.map(({ area }) => area).join(""), rim: shapes.map(({ rim }) => rim).join("") };
}

/** Edged in its holders' colours and sown with their emblems. The tint is slight, as most of the board may have one. */
function Field({ shape: { area, rim }, holders }: { shape: Shape; holders: PlayerColour[] }): JSX.Element {
  const id = useId();
  return (
    <>
      <pattern id={id} width={50 * holders.length} height={50} patternUnits="userSpaceOnUse">
        {holders.map(({ fill, emblem }, index) => (
          <g key={fill} transform={`translate(${50 * index})`} fill={fill}>
            <path d="M0 0h50v50H0z" opacity={0.07} />
            <path d={emblem} className="board-sown" transform="translate(25 25)scale(.46)" />
          </g>
        ))}
      </pattern>
      <path d={area} fill={`url(#${id})`} />
      {holders.map(({ fill }, index) => (
        <path
          key={fill}
          d={rim}
          className="board-fence"
          stroke={fill}
          strokeDasharray={`4 ${8 * holders.length - 4}`}
          strokeDashoffset={8 * index}
        />
      ))}
    </>
  );
}

export function Markings({ scene, tiles }: { scene: Scene; tiles: TilesBySquare }): JSX.Element {
  const { colours = COLOUR_NAMES, fields = [], deadSquares = [], lastTiles = [], marks = [], pieces = [] } = scene;
  const colourOf = (player: number): PlayerColour => PALETTE[colours[player]];
  const held = fields.filter(({ holders, places }) => holders.length > 0 && places.length > 0);
  const trails = pieces.flatMap(({ trail }) =>
    trail ? [trail.map(({ x, y }) => `${x * 100 + 50} ${y * 100 + 50}`)] : [],
  );
  return (
    <svg className="board-layer" viewBox="0 0 100 100" aria-hidden>
      {held.map(({ places, holders }) => (
        <Field key={anchorKey(places[0])} shape={shapeOfAll(places, tiles)} holders={holders.map(colourOf)} />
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
      {marks.map((mark) => (
        <rect
          key={`${squareKey(mark)} ${mark.tone}`}
          className={`board-mark-${mark.tone}`}
          transform={origin(mark)}
          x={5}
          y={5}
          width={90}
          height={90}
          rx={8}
        />
      ))}
      {trails.map((trail) => (
        <g key={trail[0]} className="board-trail">
          <path d={`M${trail.join(" ")}`} stroke="#fffaf0" strokeWidth={7} />
          <path d={`M${trail.join("h0M")}h0`} stroke="#fffaf0" strokeWidth={17} />
          <path d={`M${trail.join(" ")}`} strokeWidth={4} strokeDasharray="5 7.5" />
          <path d={`M${trail.join("h0M")}h0`} strokeWidth={13} />
        </g>
      ))}
    </svg>
  );
}

function Lit({ highlight, tiles }: { highlight: Highlight; tiles: TilesBySquare }): JSX.Element {
  const { places, openSquares = [], colour = GOLD, faint } = highlight;
  const { area, rim } = shapeOfAll(places, tiles);
  const isBuilding = places[0]?.spot === "cathedral";
  return (
    <g color={colour} opacity={faint ? 0.7 : 1} fill="none" stroke="currentColor">
      {/* The thin line along the tiles' borders lets them be counted. */}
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
  const ribbons = [...tiles.values()].map(({ tile, x, y }) =>
    ribbonOutline(tile, [x * 100, y * 100], townNames?.[tile]),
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
