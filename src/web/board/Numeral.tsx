import type { JSX } from "react";

/** Each is a line, 16 wide and 24 high about its middle. */
const DIGITS = [
  "M0-12C10-12 10 12 0 12S-10-12 0-12",
  "M-6-7 2-12V12",
  "M-7-7C-5-15 9-13 7-4 6 1-3 5-7 12H8",
  "M-6-10C8-17 12-1-1-1 14-1 8 18-7 10",
  "M4 12V-12L-8 5H9",
  "M6-12H-5L-6-1C12-7 12 18-7 10",
  "M5-12C-10-12-11 12 0 12 11 12 10-8-7 1",
  "M-7-12H7L-2 12",
  "M0-1C-9-3-8-12 0-12S9-3 0-1-9 12 0 12 9 1 0-1",
  "M-5 12C10 12 11-12 0-12-11-12-10 8 7-1",
];
const ADVANCE = 22;

/**
 * A whole number, drawn. As text it would be set again at each size of the board, and Chromium would give it and all
 * that overlaps it layers of their own.
 */
export function Numeral({ value, at: [x, y] }: { value: number; at: readonly number[] }): JSX.Element {
  const digits = [...String(value)].map((digit, place, all) => ({
    line: DIGITS[Number(digit)],
    middle: x + (place - (all.length - 1) / 2) * ADVANCE,
  }));
  return (
    <g fill="none" strokeWidth={7} strokeLinecap="round" data-numeral={value}>
      {digits.map(({ line, middle }) => (
        <path key={middle} d={line} transform={`translate(${middle} ${y})`} />
      ))}
    </g>
  );
}
