import { disc, emblem, GOLD, inked, line, SHADE, SHADOW, wash } from "../../../web/board/art/brush.ts";
import type { Paintings } from "../../../web/board/art/contract.ts";
import type { Stroke } from "../../../web/board/art/figures.ts";
import { ovalPath } from "../../../web/board/art/geometry.ts";

const DRAGON: Stroke[] = [
  ["M-4 8Q-4-26 16-45 30-38 46-22 35-23 33-11 24-14 21-2 13-4 12 12Z", "#f08a2c"],
  ["M-22-36-8-46-13-30Z", "#ffe2a0"],
  [
    "M-47-22-34-29Q-27-40-16-34-5-28-9-12-10-2 2 1 16 2 24 14 34 22 37 9L31 8 42-5 48 11 43 10Q42 32 22 30L24 42H8L11 33H-6L-8 42H-25L-19 30Q-34 14-23-14L-40-10-42-14-32-19-45-17Z",
    "#c4281c",
  ],
  ["M-23-10Q-31 14-16 28L-4 30Q-23 14-23-10Z", "#ffd37a"],
  ["M-30-27a4 4 0 1 0 8 0 4 4 0 1 0-8 0", "#fff3b0"],
];

const HEAD = "M-11-20a11 11 0 1 0 22 0 11 11 0 1 0-22 0";
const GOWN = "M-8-10H8L20 8 12 9 27 39Q0 47-27 39L-12 9-20 8Z";

const FAIRY: Stroke[] = [
  ["M0 0C16-42 54-40 42-12Q38-1 24 3C46 14 32 36 0 8-32 36-46 14-24 3Q-38-1-42-12C-54-40-16-42 0 0Z", "#b5e6f7"],
  [GOWN, "#fffdf6"],
  [HEAD, "#fde3c4"],
  ["M0-50 3-43 11-42 5-37 7-29 0-33-7-29-5-37-11-42-3-43Z", "#ffd23e"],
];

const PRINCESS: Stroke[] = [
  ["M-11-30H11Q22-14 24 4H-24Q-22-14-11-30Z", "#f2b92e"],
  [GOWN, "#e0428c"],
  [HEAD, "#fde3c4"],
  ["M-12-28-16-45-6-38 0-48 6-38 16-45 12-28Z", "#ffd23e"],
];

function badge(radius: number, colour: string, figure: Stroke[]): string {
  const medal = inked([disc(radius), GOLD], [disc(radius - 1.4), colour]);
  return wash(ovalPath([0.8, 1.4], radius), SHADOW) + medal + emblem(figure, radius * 0.9);
}

export const paintings: Paintings = {
  marks: {
    princess: badge(11, "#fde9f1", PRINCESS),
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
  },
  pieces: {
    dragon: { draw: () => ({ strokes: DRAGON }), scale: 1.8, trail: "#c4281c" },
    fairy: { draw: () => ({ strokes: FAIRY }) },
    princess: { draw: () => ({ strokes: PRINCESS }) },
  },
};
