import { disc, inked, line, SHADOW, WATER, wash } from "../../../web/board/art/brush.ts";
import type { Paintings } from "../../../web/board/art/contract.ts";
import { ovalPath } from "../../../web/board/art/geometry.ts";

const COWL =
  "M0-46C13-40 18-29 14-18 26-14 31-2 31 10L24 13 32 38Q33 42 28 42H-28Q-33 42-32 38L-24 13-31 10C-31-2-26-14-14-18-18-29-13-40 0-46Z";
const FACE = "M0-36Q9-29 6-21H-6Q-9-29 0-36Z";

export const paintings: Paintings = {
  marks: {
    garden:
      wash(ovalPath([0.8, 1.4], 14), SHADOW) +
      inked([disc(13.5), "#3d7534"], [disc(10.8), "#7fb64c"]) +
      line(disc(12.2), "#5f9c44", 1.4, "1.5 1.2") +
      line(disc(8.4), "#ef6f9f", 2.4, "2 1.3") +
      line(disc(5.8), "#ffe36b", 1.6, "1.4 1.2") +
      line("M-11 0H11M0-11V11", "#f6ebcb", 2.4) +
      inked([disc(3.6), "#e9dfc8"], [disc(2.2), WATER]) +
      line("M0 0h0", "#fff", 1.4),
  },
  pieces: {
    abbot: {
      draw: ({ fill }) => ({
        strokes: [
          [COWL, fill],
          [FACE, "#f6dcb8"],
        ],
        chest: [0, 10],
      }),
    },
  },
};
