import type { JSX } from "react";
import { type ColourName, PALETTE } from "./palette.ts";

export type FigureLook = "meeple" | "large" | "abbot" | "archbishop" | "farmer" | "dragon" | "fairy" | "princess";

interface FigureIconProps {
  figure: FigureLook;
  colour?: ColourName;
  /** Pixels, or any CSS length. */
  size?: number | string;
  /** Without one, the icon is hidden from screen readers. */
  label?: string;
  className?: string;
}

const MEEPLE =
  "M0-44C11-44 16-35 15-23 28-19 44-13 44-4 44 3 32 4 24 4 29 16 40 27 40 38Q40 42 35 42H13C8 42 5 25 0 25S-8 42-13 42H-35Q-40 42-40 38C-40 27-29 16-24 4-32 4-44 3-44-4-44-13-28-19-15-23-16-35-11-44 0-44Z";

export function FigureIcon({ colour = "red", size = "1.5em", label, className }: FigureIconProps): JSX.Element {
  return (
    <svg
      viewBox="-50 -50 100 100"
      width={size}
      height={size}
      className={className}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={MEEPLE} fill={PALETTE[colour].fill} stroke="#222" strokeWidth={3} />
      <path d={PALETTE[colour].emblem} fill={PALETTE[colour].ink} />
    </svg>
  );
}
