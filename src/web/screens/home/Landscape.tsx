import type { JSX } from "react";
import type { Rotation } from "../../../rules/types.ts";
import { tileUrl } from "../../board/art/tile.ts";
import { FigureIcon } from "../../board/FigureIcon.tsx";
import { useTownNames } from "../../gameText.ts";

const TILES = [
  "V 90, U 90, M 180, I 0",
  "V 270, cologne 0, D 0, W 0",
  "L 90, J 270, munich 0, O 180",
  "ulm 0, A 90, K 180, O 90",
  "O 180, G 180, P 0, aachen 0",
].flatMap((row, y) =>
  row.split(", ").map((cell, x) => {
    const [tile, rotation] = cell.split(" ");
    return { tile, rotation: Number(rotation) as Rotation, x: 20 + x * 100, y: 40 + y * 100 };
  }),
);

const FIGURES = [
  { figure: "meeple", colour: "red", x: 272, y: 112 },
  { figure: "meeple", colour: "blue", x: 52, y: 212 },
  { figure: "meeple", colour: "yellow", x: 150, y: 470 },
] as const;

const ARCH = "M20 540V323A300 300 0 0 1 220 40A300 300 0 0 1 420 323V540Z";
const PANES = ["ruby", "amber", "sapphire", "emerald", "amber", "violet", "sapphire"];

/** A finished piece of country, seen through a cathedral's window. */
export default function Landscape(): JSX.Element {
  const townNames = useTownNames();
  return (
    <svg viewBox="0 18 440 542" aria-hidden="true">
      <clipPath id="arch">
        <path d={ARCH} />
      </clipPath>
      <g clipPath="url(#arch)">
        {TILES.map(({ tile, rotation, x, y }) => (
          <image
            key={`${x},${y}`}
            href={tileUrl(tile, rotation, townNames[tile])}
            x={x}
            y={y}
            width="100.6"
            height="100.6"
          />
        ))}
      </g>
      {FIGURES.map(({ x, y, ...look }) => (
        <g key={look.colour} transform={`translate(${x} ${y})`}>
          <FigureIcon {...look} size={36} />
        </g>
      ))}
      <g fill="none" transform="translate(-7.7 -11) scale(1.035)">
        <path d={ARCH} stroke="var(--lead)" strokeWidth="22" />
        {PANES.map((glass, pane) => (
          <path
            // biome-ignore lint/suspicious/noArrayIndexKey: a fixed list, in which colours repeat
            key={pane}
            d={ARCH}
            pathLength={PANES.length * 9}
            stroke={`var(--glass-${glass})`}
            strokeWidth="14"
            strokeDasharray={`0.88 ${PANES.length - 0.88}`}
            strokeDashoffset={-pane}
          />
        ))}
      </g>
    </svg>
  );
}
