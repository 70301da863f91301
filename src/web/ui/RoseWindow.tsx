import type { JSX } from "react";

const TWELFTHS = Array.from({ length: 12 }, (_, index) => index * 30);
const glass = (name: string): string => `var(--glass-${name})`;

/** The emblem: a rose window of twelve lancets. */
export function RoseWindow({ size, className }: { size?: number; className?: string }): JSX.Element {
  return (
    <svg viewBox="-50 -50 100 100" width={size} height={size} className={className} aria-hidden="true">
      <circle r="50" fill="var(--lead)" />
      {TWELFTHS.map((angle, index) => (
        <g key={angle} transform={`rotate(${angle})`}>
          <path d="M-2.6-15-7-32Q-7.6-40 0-46 7.6-40 7-32L2.6-15Z" fill={glass(index % 2 ? "ruby" : "sapphire")} />
          <path d="M0-15V-46Q7.6-40 7-32L2.6-15Z" fill="#ffffff26" />
          <circle cy="-35" r="3" fill={glass("amber")} stroke="var(--lead)" />
          <circle cy="-43.5" r="3.2" transform="rotate(15)" fill={glass("emerald")} />
        </g>
      ))}
      <circle r="12.5" fill={glass("amber")} />
      <path
        d="M-3.5-3.5a4 4 0 1 1 7 0 4 4 0 1 1 0 7 4 4 0 1 1-7 0 4 4 0 1 1 0-7Z"
        fill={glass("ruby")}
        stroke="var(--lead)"
      />
    </svg>
  );
}
