import { GOLD, row, WHITEWASH } from "../../../web/board/art/brush.ts";
import type { Paintings } from "../../../web/board/art/contract.ts";
import type { Stroke } from "../../../web/board/art/figures.ts";
import { ovalPath } from "../../../web/board/art/geometry.ts";
import { ABBEY } from "./abbey.ts";

const TIMBER = "#c8934f";

const BREECHES =
  "M-13-20C-18-32-10-40 0-40S18-32 13-20C26-17 40-13 40-6 40 0 31 1 23 1 48 8 52 32 33 35L37 44H10L8 35Q3 31 0 26-3 31-8 35L-10 44H-37L-33 35C-52 32-48 8-23 1-31 1-40 0-40-6-40-13-26-17-13-20Z";

const ABBEY_TOKEN: Stroke[] = [
  ["M-42-42H42V42H-42Z", "#c63a2e"],
  ["M-28-28H28V28H-28Z", "#ead9ae"],
  ["M-17 0 0-16 17 0V24H-17Z", WHITEWASH],
  ["M-22 1 0-21 22 1 17 5 0-11-17 5ZM-2.5-21V-26H-7V-31H-2.5V-36H2.5V-31H7V-26H2.5V-21Z", GOLD],
  ["M-6 24V12a6 6 0 0 1 12 0V24Z", "#7a4522"],
];

export const paintings: Paintings = {
  building: ({ id }) => (id === "abbey" ? ABBEY : undefined),
  pieces: {
    abbey: { draw: () => ({ strokes: ABBEY_TOKEN }) },
    mayor: {
      scale: 1.15,
      draw: ({ fill }) => ({
        strokes: [
          [BREECHES, fill],
          ["M-24-32V-38H-13L-15-54H15L13-38H24V-32Z", "#3b2a22"],
          ["M-17-19Q0-6 17-19L20-13Q0 3-20-13Z", GOLD],
        ],
        chest: [0, 12],
      }),
    },
    wagon: {
      follower: true,
      scale: 1.05,
      draw: ({ fill }) => ({
        strokes: [
          ["M-38 16-44-22Q-44-36-28-35Q0-31 28-35 44-36 44-22L38 16Z", fill],
          ["M-46 10H46V23H-46Z", TIMBER],
          [ovalPath([-24, 28], 15) + ovalPath([24, 28], 15), "#f3dfae"],
        ],
        lines: `M-24-34-21 10M24-34 21 10${row([-39, 28], 2, 48, "h30m-15-15v30m-10-25 20 20m0-20-20 20")}`,
        chest: [0, -10],
      }),
    },
    barn: {
      scale: 1.25,
      draw: ({ fill }) => ({
        strokes: [
          ["M-38 40V-6L-26-28 0-42 26-28 38-6V40Z", fill],
          ["M-48-1-31-33 0-49 31-33 48-1 39 2 24-26 0-38-24-26-39 2Z", "#e9c25a"],
          ["M-17 40V8H17V40Z", "#f3dfae"],
        ],
        lines: "M-17 8 17 40M17 8-17 40",
        chest: [0, -12],
      }),
    },
  },
};
