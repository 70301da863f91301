import {
  disc,
  GOLD,
  haloed,
  INK,
  inked,
  line,
  moved,
  row,
  SHADE,
  WATER,
  WHITEWASH,
  wash,
} from "../../../web/board/art/brush.ts";
import type { Paintings } from "../../../web/board/art/contract.ts";
import { MEEPLE } from "../../../web/board/art/figures.ts";

const INN =
  haloed(disc(14.4), "#ffe9a3") +
  wash("M-13.6 4.6H13.6A14.4 14.4 0 0 1-13.6 4.6Z", WATER) +
  line("M-7 9h5M2 11h4", "#d4f0fb", 0.8) +
  moved(
    inked(
      ["M-10-4H7V5H-10Z", "#fff"],
      ["M1-15h2.4v4H1Z", "#b3a284"],
      ["M-11.5-3.5-8-12.5H5L8.5-3.5Z", "#e01e12"],
      ["M-3 5V1a1.6 1.6 0 0 1 3.2 0V5Z", "#7a4522"],
      [row([-8, -1.4], 2, 10, "h3v3h-3z"), "#ffd75e"],
      ["M9-3H13.5V2H9Z", GOLD],
    ) +
      line("M-9-9.5H6M-10-6.5H7", SHADE, 0.6) +
      line("M7-4h7M10.5-1.5v2h1.5v-2", INK, 0.7),
    [0, 1.5],
  );

/** White and gold under one great dome, with no ribbon: like none of the six in the fields. */
const CITY_CATHEDRAL =
  haloed(disc(25.5), "#6a3fa0") +
  line(disc(23.5), "#e9d9ae", 1.4, "2.5 1.5") +
  inked(
    [row([-21, 15], 2, 33, "V-5h9V15z"), "#efe6d6"],
    [row([-21.5, -5], 2, 33, "q-1-6 5-9 6 3 5 9z"), GOLD],
    ["M-9-11H9V0H-9Z", "#efe6d6"],
    ["M-2-21v-4l2-2 2 2v4Z", WHITEWASH],
    ["M-10.5-10.5Q-10-22 0-22T10.5-10.5Z", GOLD],
    ["M-13 2H13V16H-13Z", WHITEWASH],
    ["M-15 3 0-5 15 3ZM-16 16H16V18.5H-16Z", WHITEWASH],
  ) +
  wash("M0-22Q10-22 10.5-10.5H5Q5-18 0-22", SHADE) +
  wash(
    row([-10, 16], 5, 4.4, "V7a1.2 1.2 0 0 1 2.4 0v9z") +
      row([-6.6, -5.5], 4, 3.9, "v-3.5h1.5v3.5z") +
      row([-17.5, 3], 2, 33, "v-5h2v5z"),
    "#4b3a63",
  ) +
  line("M0-27v-4M-1.6-29.6h3.2", GOLD, 0.9);

const BELT = "M-29 19H29L32.5 24.5H-32.5Z";

export const paintings: Paintings = {
  marks: { inn: INN, cityCathedral: CITY_CATHEDRAL },
  pieces: {
    large: {
      follower: true,
      scale: 1.28,
      draw: ({ fill, ink }) => ({
        strokes: [
          [MEEPLE, fill],
          [BELT, ink],
        ],
        chest: [0, 2],
      }),
    },
  },
};
