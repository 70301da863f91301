// What is drawn on whole squares, over the tiles and under the figures. One tile is 100 units.
import { type JSX, memo } from "react";
import { pieceArt } from "./art/wardrobe.ts";
import { COLOUR_NAMES, PALETTE, type PlayerColour } from "./palette.ts";
import type { Piece, Scene } from "./props.ts";
import { origin, squareKey } from "./squares.ts";

function Trail({ kind, trail = [] }: Piece): JSX.Element {
  const points = trail.map(({ x, y }) => `${x * 100 + 50} ${y * 100 + 50}`);
  const [way, stops] = [`M${points.join(" ")}`, `M${points.join("h0M")}h0`];
  return (
    <g className="board-trail" fill="none" stroke={pieceArt(kind).trail ?? "#2a1c10"}>
      <path d={way} stroke="#fffaf0" strokeWidth={7} />
      <path d={stops} stroke="#fffaf0" strokeWidth={17} />
      <path d={way} strokeWidth={4} strokeDasharray="5 7.5" />
      <path d={stops} strokeWidth={13} />
    </g>
  );
}

export const Markings = memo(function Markings({ scene }: { scene: Scene }): JSX.Element {
  const { colours = COLOUR_NAMES, deadSquares = [], lastTiles = [], marks = [], pieces = [] } = scene;
  const colourOf = (player: number): PlayerColour => PALETTE[colours[player]];
  return (
    <svg className="board-layer" viewBox="0 0 100 100" aria-hidden>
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
      {pieces.map((piece) => (piece.trail?.length ? <Trail key={piece.kind} {...piece} /> : undefined))}
    </svg>
  );
});
