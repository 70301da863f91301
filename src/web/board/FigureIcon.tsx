import type { CSSProperties, JSX } from "react";
import { ownerOfPiece, roleAt } from "./art/catalogue.ts";
import type { Stroke } from "./art/figures.ts";
import { dressed } from "./art/wardrobe.ts";
import { Numeral } from "./Numeral.tsx";
import { type ColourName, PALETTE } from "./palette.ts";
import { useArt } from "./useArt.ts";

interface FigureIconProps {
  /** Any kind of piece or item, or a meeple's role, such as `farmer`. */
  figure: string;
  colour?: ColourName;
  /** Dresses a follower for where it stands. */
  spot?: string;
  /** The height of a stack. */
  count?: number;
  /** Pixels, or any CSS length. */
  size?: number | string;
  /** Without one, the icon is hidden from screen readers. */
  label?: string;
  className?: string;
  style?: CSSProperties;
}

const OUTLINE = "#2a1c10";

const outlineOf = (strokes: readonly Stroke[] = []): string => strokes.map(([path]) => path).join("");

const painted = (strokes: readonly Stroke[] = []): JSX.Element[] =>
  strokes.map(([path, paint]) => <path key={path} d={path} fill={paint} />);

function Figure({ figure, colour = "red", spot, count }: FigureIconProps): JSX.Element {
  const { ink, emblem } = PALETTE[colour];
  const {
    strokes,
    lines,
    chest,
    numeral,
    pose,
    behind,
    over,
    stoop = 0,
  } = dressed(figure, PALETTE[colour], spot, count);
  const rim = (stroke: string, width: number): JSX.Element => (
    <g stroke={stroke} strokeWidth={width}>
      <path d={outlineOf(strokes)} transform={pose} />
      {over && <path d={outlineOf(over)} />}
    </g>
  );
  return (
    <g stroke={OUTLINE} strokeWidth={2.5} strokeLinejoin="round">
      {behind && <g strokeWidth={5}>{painted(behind)}</g>}
      {/* A white rim within a dark one lifts any colour off any ground. */}
      {rim(OUTLINE, 21)}
      {rim("#fff", 15)}
      <g transform={pose}>
        {painted(strokes)}
        {lines && <path d={lines} fill="none" />}
      </g>
      {painted(over)}
      {chest && (
        <path d={emblem} fill={ink} stroke="none" transform={`translate(${chest[0]} ${chest[1] + stoop})scale(1.4)`} />
      )}
      {numeral && count !== undefined && <Numeral value={count} at={numeral} />}
    </g>
  );
}

export function FigureIcon(props: FigureIconProps): JSX.Element {
  const { figure, spot, size = "1.5em", label } = props;
  const loaded = useArt([figure, roleAt(spot) ?? figure].map(ownerOfPiece));
  return (
    <svg
      viewBox="-54 -54 108 108"
      width={size}
      height={size}
      className={props.className}
      style={props.style}
      overflow="visible"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {loaded && <Figure {...props} />}
    </svg>
  );
}
