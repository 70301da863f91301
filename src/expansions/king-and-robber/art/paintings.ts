import { GOLD } from "../../../web/board/art/brush.ts";
import type { Paintings } from "../../../web/board/art/contract.ts";
import type { Stroke } from "../../../web/board/art/figures.ts";
import { ovalPath } from "../../../web/board/art/geometry.ts";

const CROWN: Stroke[] = [
  ["M-30 10Q-30-20 0-20T30 10Z", "#b3202c"],
  ["M-35 22-44-24-20 0 0-34 20 0 44-24 35 22Z", GOLD],
  ["M-36 20H36V36H-36Z", "#e0a31c"],
  [ovalPath([-43, -26], 6) + ovalPath([0, -37], 7) + ovalPath([43, -26], 6), "#fff8e1"],
  ["M0-4 8 7 0 18-8 7Z", "#d6202c"],
  [ovalPath([-20, 28], 4) + ovalPath([0, 28], 4) + ovalPath([20, 28], 4), "#2b6fd0"],
];

const ROBBER: Stroke[] = [
  ["M10-24Q22-50 44-46 38-28 16-18Z", "#d6402c"],
  ["M-27-12H27V14Q27 38 0 42-27 38-27 14Z", "#f6d2a8"],
  ["M-27 16Q0 10 27 16 24 38 0 48-24 38-27 16Z", "#a8291f"],
  ["M-30-9H30V7Q14 14 0 6-14 14-30 7Z", "#23232b"],
  [ovalPath([-12, 1], 6, 4) + ovalPath([12, 1], 6, 4), "#fff"],
  ["M-46-10Q-36-18-26-20-22-42-4-42 20-42 26-20 36-18 46-10 0-4-46-10Z", "#3f6b3a"],
];

export const paintings: Paintings = {
  pieces: { king: { draw: () => ({ strokes: CROWN }) }, robber: { draw: () => ({ strokes: ROBBER }) } },
};
