import type { JSX } from "react";
import { EXPANSION_ART } from "./art/expansions.ts";

interface ExpansionIconProps {
  expansion: string;
  /** Pixels, or any CSS length. */
  size?: number | string;
  /** Without one, the icon is hidden from screen readers. */
  label?: string;
  className?: string;
}

/** It downloads none of the expansion's art. */
export function ExpansionIcon({ expansion, size = "1.5em", label, className }: ExpansionIconProps): JSX.Element {
  const { colour, path } = EXPANSION_ART[expansion].sign;
  return (
    <svg
      viewBox="-15 -15 30 30"
      width={size}
      height={size}
      className={className}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <rect x={-14.5} y={-14.5} width={29} height={29} rx={6} fill={colour} stroke="#fffaf055" />
      <path d={path} fill="#fffaf0" fillRule="evenodd" />
    </svg>
  );
}
