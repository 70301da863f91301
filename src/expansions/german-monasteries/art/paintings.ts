// Six monasteries of one family, each on a compass rose that points along the prior's lines.
import {
  disc,
  GOLD,
  INK,
  inked,
  line,
  moved,
  row,
  SHADE,
  SHADOW,
  WHITEWASH,
  wash,
} from "../../../web/board/art/brush.ts";
import type { Paintings } from "../../../web/board/art/contract.ts";
import { CENTRE, ovalPath } from "../../../web/board/art/geometry.ts";
import { arch, lancet } from "../../../web/board/art/windows.ts";

const GLASS = "#33486e";
const SLATE = "#56677d";
const COPPER = "#4fa389";

/** Path data for what tops a steeple 9 units wide, from its left eave. */
const SPIRE = "l5.5-12 5.5 12z";
const ONION = "m1 0c-4-5 2-7 4.5-11 2.5 4 8.5 6 4.5 11z";
const SADDLE = "l2.5-6h6l2.5 6z";

interface Style {
  wall: string;
  roof: string;
  cap: string;
  capColour: string;
  /** The left edge of each steeple. */
  steeples: number[];
  gothic?: boolean;
}

const STYLES: Readonly<Record<string, Style>> = {
  GM1: { wall: WHITEWASH, roof: "#b8503a", cap: ONION, capColour: COPPER, steeples: [-21] },
  GM2: { wall: "#e3c592", roof: SLATE, cap: SPIRE, capColour: SLATE, steeples: [-22, 13] },
  GM3: { wall: "#d99a80", roof: SLATE, cap: SADDLE, capColour: SLATE, steeples: [-17, 8], gothic: true },
  GM4: { wall: "#f6e08e", roof: "#b8503a", cap: ONION, capColour: "#3f5650", steeples: [-19, 10] },
  GM5: { wall: "#dcd6c6", roof: COPPER, cap: SPIRE, capColour: COPPER, steeples: [11], gothic: true },
  GM6: { wall: WHITEWASH, roof: SLATE, cap: SADDLE, capColour: "#b8503a", steeples: [-20, 11] },
};

const POINT = inked(["M0-44 9-24H-9Z", GOLD]) + wash("M0-44 9-24H0Z", "#b98710");
const POINTS = [0, 90, 180, 270].map((degrees) => moved(POINT, CENTRE, `rotate(${degrees})`)).join("");
const RING = inked([disc(26.5), "#2f7a68"], [disc(23.5), "#e9d9ae"]);

function monastery({ wall, roof, cap, capColour, steeples, gothic }: Style): string {
  const window = gothic ? lancet : arch;
  const steeple = (x: number): string =>
    inked([`M${x} 4V-17h9V4Z`, wall], [`M${x - 1}-17${cap}`, capColour]) +
    wash(`M${x + 6.5} 4V-17h2.5V4Z`, SHADE) +
    wash(`M${x + 2.8}-8.5${window(3, 6)}`, GLASS);
  return (
    wash("M-24 19H27L31 9 23-2Z", SHADOW) +
    steeples.map(steeple).join("") +
    inked(
      ["M-26 4H26V17H-26Z", wall],
      ["M-27.5 5-23-5H23L27.5 5Z", roof],
      ["M-9-7 0-17 9-7V19H-9Z", wall],
      ["M-11-6 0-19.5 11-6 9-4.6 0-15.4-9-4.6Z", roof],
      [`M-3.4 19${window(6.8, 11)}`, "#7a4522"],
      [ovalPath([0, -2], 3.6), "#6fa7d6"],
    ) +
    wash("M9 5H26V7H11V17H9ZM-26 5H-9V7H-26Z", SHADE) +
    wash(row([-23.5, 14.5], 3, 4.8, window(2.8, 6)) + row([11.6, 14.5], 3, 4.8, window(2.8, 6)), GLASS) +
    line("M-24-1.5H-9M9-1.5H24M-25.5 1.8H-9M9 1.8H25.5", SHADE, 0.6) +
    line("M0-5.5v7M-3.5-2h7", INK, 0.6) +
    line("M0-19.5v-6M-2.2-23.4h4.4", "#b98710", 1.1)
  );
}

export const paintings: Paintings = {
  paintGround: ({ ground }) => void ground.push(POINTS),
  building: ({ id }) => RING + moved(monastery(STYLES[id]), [0, 1], "scale(.94)"),
  roles: {
    prior: {
      over: [
        ["M38 43V-30Q26-32 26-43 26-56 39-56 52-56 52-43H45Q45-49 39-49 33-49 33-43 33-37 45-36V43Z", GOLD],
        ["M-16-34Q-15-48 0-48T16-34Z", "#1d6b5c"],
      ],
    },
  },
};
