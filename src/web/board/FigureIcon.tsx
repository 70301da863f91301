import type { CSSProperties, JSX } from "react";
import { DRAGON, FAIRY, MEEPLE, PRINCESS, type Stroke } from "./art/figures.ts";
import { type ColourName, PALETTE } from "./palette.ts";

interface FigureIconProps {
  /** Any kind of piece or item. */
  figure: string;
  colour?: ColourName;
  /** Marks a farmer or an archbishop as the large meeple. */
  large?: boolean;
  /** Pixels, or any CSS length. */
  size?: number | string;
  /** Without one, the icon is hidden from screen readers. */
  label?: string;
  className?: string;
  style?: CSSProperties;
}

const ABBOT =
  "M0-46C13-40 18-29 14-18 26-14 31-2 31 10L24 13 32 38Q33 42 28 42H-28Q-33 42-32 38L-24 13-31 10C-31-2-26-14-14-18-18-29-13-40 0-46Z";
const NEUTRAL: Partial<Record<string, Stroke[]>> = { dragon: DRAGON, fairy: FAIRY, princess: PRINCESS };
const POSES: Partial<Record<string, string>> = {
  farmer: "translate(0 4)scale(1 .86)rotate(-80)",
  archbishop: "translate(0 9)scale(.84)",
};

/** Where the emblem goes. It stays upright, whatever the pose. */
const CHESTS: Partial<Record<string, string>> = { farmer: "0 4", archbishop: "0 10", abbot: "0 10" };

function partsOf(figure: string, colour: ColourName, large: boolean): Stroke[] {
  const { fill, ink } = PALETTE[colour];
  const parts: Stroke[] = [[figure === "abbot" ? ABBOT : MEEPLE, fill]];
  if (figure === "abbot") parts.push(["M0-36Q9-29 6-21H-6Q-9-29 0-36Z", "#f6dcb8"]);
  if (large) parts.push(["M-29 19H29L32.5 24.5H-32.5Z", ink]);
  if (figure === "archbishop") {
    parts.push(["M-15-33Q-24-52 0-68 24-52 15-33Z", "#fff8e1"], ["M-3-63H3V-40H16L15-33H-15L-16-40H-3Z", "#e9ae1c"]);
  }
  return parts;
}

export function FigureIcon(props: FigureIconProps): JSX.Element {
  const { figure, colour = "red", large = figure === "large", size = "1.5em", label } = props;
  const parts = NEUTRAL[figure] ?? partsOf(figure, colour, large);
  const silhouette = parts.map(([path]) => path).join("");
  const { fill, ink, emblem } = PALETTE[colour];
  return (
    <svg
      viewBox="-52 -52 104 104"
      width={size}
      height={size}
      className={props.className}
      style={props.style}
      overflow="visible"
      role="img"
      aria-label={label}
      aria-hidden={!label}
      strokeLinejoin="round"
    >
      {/* A pale rim lifts any colour off any ground; beneath it shows the thickness of the wood. */}
      <g transform="translate(2 6)" stroke="#1d1408" strokeWidth={10} opacity={0.45}>
        <path d={silhouette} transform={POSES[figure]} />
      </g>
      <g transform={POSES[figure]}>
        <path d={silhouette} fill={fill} stroke="#fffaf0" strokeWidth={9} />
        {parts.map(([path, paint]) => (
          <path key={path} d={path} fill={paint} stroke="#2a1c10" strokeWidth={2.5} />
        ))}
      </g>
      {!NEUTRAL[figure] && <path d={emblem} fill={ink} transform={`translate(${CHESTS[figure] ?? "0 2"})scale(1.4)`} />}
    </svg>
  );
}
