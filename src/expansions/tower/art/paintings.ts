import { inked, line, row, SHADE, SHADOW, wash } from "../../../web/board/art/brush.ts";
import type { Drawing, Paintings } from "../../../web/board/art/contract.ts";
import type { Stroke } from "../../../web/board/art/figures.ts";

/** The first courses of a square tower, around a floor of dark boards. */
const FOUNDATION =
  wash("M-10 13H14V-8L10-11Z", SHADOW) +
  inked(["M-11.5 7H11.5V11.5H-11.5Z", "#8f8a9c"], ["M-11.5-11.5H11.5V7H-11.5Z", "#e6e3ea"]) +
  inked(["M-6.5-7H6.5V2.6H-6.5Z", "#4b4358"], ["M-6.5-7H6.5V-4.4H-6.5Z", "#8f8a9c"]) +
  line(row([-3.2, -4.2], 3, 3.2, "v6.6"), "#6f6580", 0.5) +
  line(
    `${row([-6.5, -11.5], 3, 6.5, "v4.5")}${row([-6.5, 2.6], 3, 6.5, "v4.4")}${row([-11.5, -2.2], 2, 18, "h5")}`,
    "#7b7589",
    0.6,
  ) +
  line(`${row([-8.6, 7], 4, 5.8, "v4.5")}M-11.5 9.2h23`, SHADE, 0.7);

/** Any higher, and it would hide the tile to the north. The number on its face tells the rest. */
const MOST_DRAWN = 5;
const STOREY = 15;
const GROUND = 30;

const roofOf = (floors: number): number => -2 - STOREY * Math.min(floors, MOST_DRAWN);

function tower(floors: number): Drawing {
  const roof = roofOf(Math.max(floors, 1));
  const storeys = Array.from({ length: Math.min(floors, MOST_DRAWN) - 1 }, (_, index): Stroke => {
    return [`M-24 ${-6 - STOREY * index}h48v${-STOREY}h-48z`, index % 2 ? "#e6e3ea" : "#bdb7c9"];
  });
  return {
    strokes: [
      [`M-27 ${GROUND}V-6H27V${GROUND}Z`, "#e6e3ea"],
      ...storeys,
      [`M-31 ${roof + 12}v-20${"h12.4v7h12.4v-7".repeat(2)}H31v20Z`, "#8f8a9c"],
    ],
    numeral: [0, 13],
  };
}

export const paintings: Paintings = {
  marks: { tower: FOUNDATION },
  pieces: { floor: { scale: 1.1, draw: (_, floors) => tower(floors), top: (floors) => -roofOf(floors) } },
};
