// The abbey: four ranges under red roofs, which close off every side, around a cloister and its church.
import {
  GOLD,
  INK,
  inked,
  line,
  moved,
  row,
  SHADE,
  SHADOW,
  WATER,
  WHITEWASH,
  wash,
} from "../../../web/board/art/brush.ts";
import { OAK } from "../../../web/board/art/countryside.ts";
import { ovalPath } from "../../../web/board/art/geometry.ts";
import { arch } from "../../../web/board/art/windows.ts";

const ROOF = "#b92f26";
const square = (half: number): string => `M${-half} ${-half}H${half}V${half}H${-half}Z`;

const RANGES =
  wash(square(52), ROOF) +
  wash("M-52-52H52L42-42H-42V42L-52 52ZM42-42V42H-42L-34 34H34V-34Z", "#d5483a") +
  line([47.5, 45, 39.5, 37].map(square).join(""), SHADE, 0.5) +
  line(`${square(42)}M-50-50-34-34M50-50 34-34M50 50 34 34M-50 50-34 34`, "#701a16", 0.9) +
  inked([square(34), "#ead9ae"], ["M-34-34H34V-25H-34Z", WHITEWASH]) +
  wash(row([-31, -25], 9, 7.2, arch(4.4, 6.6)), "#6b4123") +
  wash("M-34-25H34V-22H-30V34H-34Z", SHADOW);

const DORMER = inked(["M-2.6 3V-1L0-3.6 2.6-1V3Z", WHITEWASH]) + wash(`M-1 2.4${arch(2, 3.6)}`, INK);
const DORMERS = [-22, 0, 22].flatMap((at) =>
  [-42, 42].map((edge) => moved(DORMER, [edge, at]) + moved(DORMER, [at, edge])),
);

const GARTH =
  inked([row([-27, 17], 2, 33, "h21v12h-21z"), "#7fb64c"]) +
  line(row([-24, 23], 2, 33, "h16"), "#ef6f9f", 2, "1.6 1.6") +
  inked([ovalPath([0, 26], 3.4, 2.8), "#c9bda3"], [ovalPath([0, 25.6], 2, 1.5), WATER]) +
  moved(OAK, [-25, 6]) +
  moved(OAK, [26, -12]);

const CHURCH =
  wash("M-16 15H22L26 6 18-6Z", SHADOW) +
  inked(
    ["M-19 2H19V14H-19Z", WHITEWASH],
    ["M-20.5 3-16-6H16L20.5 3Z", ROOF],
    ["M-5-24H5V-8H-5Z", WHITEWASH],
    ["M-6.5-23.5 0-37 6.5-23.5Z", GOLD],
    ["M-9-5 0-14 9-5V16H-9Z", WHITEWASH],
    ["M-11-4 0-16.5 11-4 9-2.6 0-12.4-9-2.6Z", ROOF],
    [`M-3.4 16${arch(6.8, 10)}`, "#7a4522"],
    [ovalPath([0, -1.5], 3.2), "#6fa7d6"],
  ) +
  wash("M0-37 6.5-23.5H5V-11L2.5-14V-23.5Z", SHADE) +
  wash(`${row([-16, 11], 2, 28.6, arch(3.4, 6))}M-1.4-17.5${arch(2.8, 5)}`, INK) +
  line("M0-37v-4.5M-1.8-39.8h3.6M0-4.5v6M-3-1.5h6", INK, 0.7);

export const ABBEY = RANGES + DORMERS.join("") + GARTH + CHURCH;
