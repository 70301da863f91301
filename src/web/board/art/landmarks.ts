// The monastery, and the picture of each mark. All are upright, around the origin.
import { INK, inked, line, moved, row, SHADE, SHADOW, wash } from "./brush.ts";
import { OAK } from "./countryside.ts";
import { DRAGON, PRINCESS, type Stroke } from "./figures.ts";
import { ovalPath } from "./geometry.ts";
import type { MarkName } from "./layout.ts";
import { WATER } from "./ways.ts";

const GOLD = "#f3c33c";
const WHITEWASH = "#fbf2dc";
const TILES = "#c2452b";

const disc = (radius: number): string => ovalPath([0, 0], radius);

export const MONASTERY =
  wash("M-17 15H20L24 6 16-4Z", SHADOW) +
  moved(OAK, [14, -11], "scale(1.2)") +
  inked(
    ["M-3 2H19V13H-3Z", WHITEWASH],
    ["M-8-8H15L20.5 3H-3Z", TILES],
    ["M-3-17H6V-5H-3Z", WHITEWASH],
    ["M-4.5-16.5 1.5-27 7.5-16.5Z", TILES],
    ["M-19-1-10-12-1-1V14H-19Z", WHITEWASH],
    ["M-21 0-10-14 1 0-1 1.2-10-10.2-19 1.2Z", TILES],
    ["M-13 14V8a3 3 0 0 1 6 0v6Z", "#7a4522"],
    [ovalPath([-10, -1.5], 2.7), "#6fa7d6"],
  ) +
  wash("M1.5-27 7.5-16.5H6V-8H3.5V-16.5ZM-1 3H19V5H-1Z", SHADE) +
  wash(`${row([1.2, 13], 4, 4.4, "V8a1.4 1.4 0 0 1 2.8 0v5z")}M0-10.5v-3a1.2 1.2 0 0 1 2.4 0v3Z`, INK) +
  line("M-2-4.5H16.5M0-1H18.5", SHADE, 0.6) +
  line("M1.5-27v-4M0-29.6h3M-10-4v5M-12.5-1.5h5", INK, 0.7);

function badge(radius: number, colour: string, figure: Stroke[]): string {
  const emblem = `<g transform='scale(${radius / 58})' stroke-width='2.5'>${inked(...figure)}</g>`;
  return (
    wash(ovalPath([0.8, 1.4], radius), SHADOW) + inked([disc(radius), GOLD], [disc(radius - 1.4), colour]) + emblem
  );
}

const SHIELD = "M-6.5-7.5H6.5V0Q6.5 6 0 9-6.5 6-6.5 0Z";

export const MARKS: Readonly<Record<MarkName, string>> = {
  pennant:
    moved(wash(SHIELD, SHADOW), [1.5, 1.8]) +
    line(SHIELD, INK, 2.8) +
    wash(SHIELD, "#fff") +
    wash("M-6.5-7.5H0V0H-6.5ZM0 0H6.5Q6.5 6 0 9Z", "#1f56b5") +
    line(SHIELD, GOLD, 1.6),
  princess: badge(10, "#fde9f1", PRINCESS),
  dragon: badge(12, "#fff3d2", DRAGON),
  portal:
    wash(disc(14), "#d9b8ff66") +
    inked(["M-10 10V-2a10 10 0 0 1 20 0V10Z", "#d5cfc4"], ["M-6.5 10V-2a6.5 6.5 0 0 1 13 0V10Z", "#55249c"]) +
    line("M-8.2 10V-2a8.2 8.2 0 0 1 16.4 0V10", "#8d8474", 3.2, ".5 3.7") +
    line("M0 1.5a1 1 0 0 1 1.5-1.5 2.4 2.4 0 0 1-1.5 4 3.8 3.8 0 0 1-3.8-4.5A4.3 4.3 0 0 1 3.5-3.6", "#9cf0ff", 1.2) +
    line("M-3 7h0M4 6h0M-1-6.3h0", "#fff3a0", 1.2),
  volcano:
    wash(ovalPath([1, 12], 23, 8), "#6b6a3588") +
    inked(["M-21 12Q-11 4-6-10H6Q11 4 21 12 12 19 0 18-12 19-21 12Z", "#82695a"]) +
    wash("M2-10H6Q11 4 21 12 14 17.5 6 18 7 4 2-10ZM-6-2-13 15-8 11Z", SHADE) +
    wash("M-6-10H6L8 0 11 8 5 2 3-3 1 4 2 13-2 5-2.5-3-6 2-9 5-6-4Z", "#ee5a1e") +
    inked([ovalPath([0, -10], 6, 2.2), "#ffc531"]) +
    wash(ovalPath([1, -15], 3.5, 2.8) + ovalPath([5, -18.5], 5, 3.4) + ovalPath([12, -19.5], 4, 2.6), "#ece7dfe6") +
    line("M-4-13-7-17M-1.5-14-2.5-19", "#ff9a1f", 1),
  garden:
    wash(ovalPath([0.8, 1.4], 14), SHADOW) +
    inked([disc(13.5), "#3d7534"], [disc(10.8), "#7fb64c"]) +
    line(disc(12.2), "#5f9c44", 1.4, "1.5 1.2") +
    line(disc(8.4), "#ef6f9f", 2.4, "2 1.3") +
    line(disc(5.8), "#ffe36b", 1.6, "1.4 1.2") +
    line("M-11 0H11M0-11V11", "#f6ebcb", 2.4) +
    inked([disc(3.6), "#e9dfc8"], [disc(2.2), WATER]) +
    line("M0 0h0", "#fff", 1.4),
  inn:
    `<path d='M-14 7Q-14 2-5 3T13 5Q16 12 4 14T-14 7' fill='${WATER}' stroke='#e3d99a' stroke-width='1.6'/>` +
    line("M-8 9h5M2 11h5", "#d4f0fb", 0.7) +
    inked(
      ["M-10-4H7V5H-10Z", WHITEWASH],
      ["M1-15h2.4v4H1Z", "#b3a284"],
      ["M-11.5-3.5-8-12.5H5L8.5-3.5Z", "#d8321f"],
      ["M-3 5V1a1.6 1.6 0 0 1 3.2 0V5Z", "#7a4522"],
      [row([-8, -1.4], 2, 10, "h3v3h-3z"), "#ffd75e"],
      ["M9.5-3.5H14V1.5H9.5Z", GOLD],
    ) +
    line("M-9-9.5H6M-10-6.5H7", SHADE, 0.6) +
    line("M7-4.5h7.5M11-2v2h1.5v-2", INK, 0.7),
  // White and gold under one great dome, with no ribbon: like none of the six in the fields.
  cityCathedral:
    inked([disc(27), "#8f6fa8"]) +
    line(disc(24.5), "#e9d9ae", 1.4, "2.5 1.5") +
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
    line("M0-27v-4M-1.6-29.6h3.2", GOLD, 0.9),
};
