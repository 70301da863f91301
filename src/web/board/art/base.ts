// The base game's monastery, pennant and meeple. All are upright, around the origin.
import { GOLD, haloed, INK, inked, line, moved, row, SHADE, SHADOW, WHITEWASH, wash } from "./brush.ts";
import type { Paintings } from "./contract.ts";
import { OAK } from "./countryside.ts";
import { MEEPLE } from "./figures.ts";
import { ovalPath } from "./geometry.ts";

const TILES = "#c2452b";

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

const SHIELD = "M-8.5-9.5H8.5V0Q8.5 7.5 0 11.5-8.5 7.5-8.5 0Z";

export const BASE_PAINTINGS: Paintings = {
  marks: {
    pennant:
      haloed(SHIELD, "#1246b8") + wash("M0-9.5H8.5V0H0ZM0 0H-8.5Q-8.5 7.5 0 11.5Z", "#fff") + line(SHIELD, GOLD, 1),
  },
  pieces: { meeple: { follower: true, draw: ({ fill }) => ({ strokes: [[MEEPLE, fill]], chest: [0, 2] }) } },
  roles: {
    // Lying down is not enough to tell it from a knight when it is small, so it lies on a bed of straw.
    farmer: {
      behind: [[ovalPath([0, 3], 68, 49), "#f0cd62"]],
      pose: "translate(0 2)scale(.92 .8)rotate(-90)",
    },
  },
};
