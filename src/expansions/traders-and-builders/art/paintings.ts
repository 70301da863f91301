import { emblem, haloed } from "../../../web/board/art/brush.ts";
import type { Paintings, PieceArt } from "../../../web/board/art/contract.ts";
import type { Stroke } from "../../../web/board/art/figures.ts";
import { ovalPath } from "../../../web/board/art/geometry.ts";

const BARREL: Stroke[] = [
  ["M-24-38H24Q42 0 24 40H-24Q-42 0-24-38Z", "#dc9c50"],
  ["M-9-38H9Q16 0 9 40H-9Q-16 0-9-38Z", "#edb86e"],
  ["M-30-23Q0-16 30-23L32-15Q0-8-32-15ZM-32 16Q0 23 32 16L30 24Q0 31-30 24Z", "#e4e0d8"],
  [ovalPath([0, -38], 24, 6), "#8a1f4a"],
  [ovalPath([0, 4], 5), "#5a3420"],
];

const ear = (x: number, y: number, lean: number): string =>
  `M${x} ${y}q${lean / 2 - 15}-16 ${lean}-36q${15 - lean / 2} 20 ${-lean} 36z`;

const SHEAF: Stroke[] = [
  ["M-7 12-26-10H26L7 12 24 42Q0 48-24 42Z", "#d9941a"],
  [ear(-18, -2, -24) + ear(18, -2, 24), "#f2b52e"],
  [ear(-9, -7, -13) + ear(9, -7, 13), "#f7c845"],
  [ear(0, -10, 0), "#fbdc6a"],
  ["M-12 8H12V19H-12Z", "#b8321c"],
];

const BOLT: Stroke[] = [
  ["M-30-8H38V30Q27 42 16 33T-6 35-30 36Z", "#f4fbff"],
  ["M-30 16H38V24H-30Z", "#2b86c9"],
  ["M-30-36H32A12 17 0 0 1 32-2H-30Z", "#d5ebf7"],
  ["M14-36H22A12 17 0 0 1 22-2H14A12 17 0 0 0 14-36Z", "#2b86c9"],
  [ovalPath([-30, -19], 13, 17), "#f4fbff"],
  [ovalPath([-30, -19], 4.5, 7), "#2b86c9"],
];

/** Square, as no other mark is, and told apart by colour and by lightness even when the picture is a speck. */
const crate = (colour: string, goods: Stroke[]): string =>
  haloed("M-7-10H7Q10-10 10-7V7Q10 10 7 10H-7Q-10 10-10 7V-7Q-10-10-7-10Z", colour) + emblem(goods, 10.2);

const item = (strokes: Stroke[]): PieceArt => ({ draw: () => ({ strokes }) });

const SMOCK = "M-21-14A17 17 0 1 1-1-14Q15-6 17 42H-39Q-37-6-21-14Z";
const PIG =
  "M-47-6-37-9Q-33-18-27-21L-28-35-14-25Q30-34 40-6 45 12 32 22V37H19L16 26H-8L-11 37H-24V21Q-33 17-37 11L-47 10Z";

export const paintings: Paintings = {
  marks: { wine: crate("#6d1046", BARREL), grain: crate("#fff2a8", SHEAF), cloth: crate("#00869b", BOLT) },
  pieces: {
    wine: item(BARREL),
    grain: item(SHEAF),
    cloth: item(BOLT),
    builder: {
      draw: ({ fill }) => ({
        strokes: [
          ["M25-28H32V30H25Z", "#c8934f"],
          ["M14-42H44V-24H14Z", "#aab2bb"],
          ["M0-4H34V10H0Z", fill],
          [SMOCK, fill],
        ],
        chest: [-11, 18],
      }),
    },
    pig: {
      scale: 0.95,
      draw: ({ fill, ink }) => ({
        strokes: [
          ["M37-10Q52-12 48-26L42-24Q44-17 35-17Z", fill],
          [PIG, fill],
          ["M-48-7H-40V11H-48Z", "#f7b6ae"],
          [ovalPath([-26, -7], 3.4), ink],
        ],
        chest: [9, -1],
      }),
    },
  },
};
