// The six German cathedrals, each drawn upright on the tile's own 100 units. All stand on y = 71, above their ribbons,
// and keep their steeples off the middle so that a road from the north can be seen to arrive.
import { GOLD, INK, inked, line, moved, row, SHADE, wash } from "../../../web/board/art/brush.ts";
import { ovalPath } from "../../../web/board/art/geometry.ts";
import { arch, lancet } from "../../../web/board/art/windows.ts";

const GLASS = "#33486e";
const COPPER = "#56ab8f";
const BRICK = "#b9573a";

const PINNACLE = "l1.2-7 1.2 7z";

const twice = (markup: string, apart: number): string => markup + moved(markup, [apart, 0]);

/** The west front, with its two openwork spires. */
const COLOGNE =
  inked(
    ["M23 71V56L30 50H70L77 56V71Z", "#7d776f"],
    [row([22.5, 57], 2, 52.6, PINNACLE), "#8f887d"],
    ["M44 71V44L50 34 56 44V71Z", "#9c9487"],
  ) +
  twice(
    line("M32.5 28 38 6 43.5 28", "#4f4a46", 2, ".8 1.4") +
      inked(
        ["M32.5 29 38 6 43.5 29Z", "#77726d"],
        ["M30 71V40H32V28H44V40H46V71Z", "#a69e90"],
        [row([29.5, 40], 2, 14.6, PINNACLE) + row([31, 30], 2, 11.6, PINNACLE), "#8f887d"],
      ) +
      wash("M38 6 44 29V40H46V71H42.5V40L41 29Z", SHADE) +
      line("M38 7V3M36.6 4.8h2.8M30 41H46M30 56H46M33.5 25h9M34.6 20.5h6.8M35.7 16h4.6M38 8V28", INK, 0.5) +
      wash(
        `${row([34.4, 39], 2, 4.4, lancet(2.8, 9)) + row([33.4, 54], 2, 5.6, lancet(3.6, 11))}M35 71${lancet(6, 12)}`,
        GLASS,
      ),
    24,
  ) +
  inked(
    [`M47 56${lancet(6, 14)}`, "#5f8fd0"],
    ["M45.5 64 50 56 54.5 64V71H45.5Z", "#b8b0a0"],
    [`M47.6 71${lancet(4.8, 9)}`, "#5a3420"],
  ) +
  line("M50 44V56M47 49h6", "#d9d2c3", 0.5);

/** Two brick steeples with green domes, before a vast red roof. */
const MUNICH =
  inked(["M46 52H78V71H46Z", BRICK], ["M44 35H70L79.5 53H44Z", "#dc6b3a"], ["M33 71V47L38.5 38 44 47V71Z", "#a54b33"]) +
  line("M52 39.5H72M52 44H74.5M52 48.5H77", SHADE, 0.6) +
  wash(`${row([55.5, 68], 4, 5.6, lancet(2.6, 12))}M36.7 71${lancet(3.6, 8)}M37 59${lancet(3, 10)}`, GLASS) +
  twice(
    inked(
      ["M24 71V34L25 32V23H34.5V32L35.5 34V71Z", "#c8664a"],
      ["M25 23C21.5 17 27 14.5 29.75 11.5 32.5 14.5 38 17 34.5 23Z", COPPER],
      [ovalPath([29.75, 10.3], 1.1), GOLD],
      [ovalPath([29.75, 35.5], 2.4), "#fbf2dc"],
    ) +
      wash("M29.75 11.5C32.5 14.5 38 17 34.5 23V32L35.5 34V71H33V34L32 23Q34 17 29.75 11.5", SHADE) +
      line("M24 41H35.5M24 51H35.5M24 61H35.5M25 24H34.5", "#f0cfae", 0.6) +
      line("M29.75 34v1.5h1.2", INK, 0.4) +
      wash(`${row([26.8, 31], 2, 3.8, arch(2, 5.5))}M28.6 49${lancet(2.2, 6)}M28.6 59${lancet(2.2, 6)}`, GLASS),
    17.5,
  );

/** The tallest church spire there is, and two small ones by the choir. */
const ULM =
  twice(
    inked(["M64 56V41H69.5V56Z", "#cfc5ae"], ["M63.6 41 66.75 28 69.9 41Z", "#a9a08c"]) +
      wash(`M65.8 48${lancet(2, 5.5)}`, GLASS),
    7.5,
  ) +
  inked(
    ["M42 52H72V71H42Z", "#d9cfb8"],
    ["M42 43H67L73 53H42Z", "#b8603f"],
    ["M42 61H78V71H42Z", "#e4dbc5"],
    ["M42 57.5H75L78.5 61.5H42Z", "#6f8f83"],
    [row([48, 62], 5, 6.8, PINNACLE), "#e4dbc5"],
  ) +
  line("M44 48H69", "#e8c06a", 2, "1.5 1.5") +
  wash(row([51.2, 69.5], 4, 6.8, lancet(2.8, 6.5)), GLASS) +
  line("M31.5 26 36 4 40.5 26", "#857b68", 2, ".8 1.3") +
  inked(
    ["M31.5 27 36 4 40.5 27Z", "#cfc5ae"],
    ["M26 71 28 54V40H30.5V26H41.5V40H44V54L46 71Z", "#ece4d0"],
    [
      row([27.4, 41], 2, 14.8, PINNACLE) + row([29.6, 28], 2, 10.4, PINNACLE) + row([25.6, 58], 2, 18.4, PINNACLE),
      "#d9cfb8",
    ],
  ) +
  wash("M36 4 41.5 27V40H44V54L46 71H41.5V40L39 27Z", SHADE) +
  line("M36 5V1.5M34.8 3h2.4M32.5 22h7M33.4 17.5h5.2M34.3 13h3.4M36 7V26M28 41H44M28 57H44", INK, 0.5) +
  wash(
    `${row([32.6, 39], 2, 4, lancet(2.8, 11))}M33 55.5${lancet(6, 13)}${row([30.4, 71], 3, 3.9, lancet(3.3, 10))}`,
    GLASS,
  ) +
  line("M35 45V56M37 45V56", "#ece4d0", 0.5);

/** The Hofkirche: baroque sandstone, saints along two balustrades, and an airy steeple in tiers. */
const DRESDEN =
  line(row([30, 43], 6, 5, "v-3.6"), "#4d463c", 1.5) +
  inked(
    ["M30 43Q34 38 42 38H58V43Z", COPPER],
    ["M28 57V45Q28 43 31 43H60V57Z", "#e6cf9c"],
    ["M22 71V59Q22 56 26 56H76V71Z", "#dcc088"],
  ) +
  line("M28.5 44.5H58M22.5 57.6H76", "#7d6a48", 1.6, ".7 .7") +
  line(`${row([23.5, 56], 6, 5.8, "v-3.8")}M75 56v-3.8`, "#4d463c", 1.5) +
  wash(row([31.4, 53], 5, 5, arch(2.4, 6)) + row([25, 68.5], 5, 5.8, arch(3, 8)), GLASS) +
  inked(
    ["M56 71V48H72V71Z", "#e6cf9c"],
    ["M57.5 48V35H70.5V48Z", "#cdb583"],
    ["M59.5 35V24H68.5V35Z", "#b09b72"],
    ["M61 24Q59 20 62.5 18 60 14.5 64 11 68 14.5 65.5 18 69 20 67 24Z", "#47776a"],
    ["M55 47H73V49H55ZM56.5 34H71.5V35.8H56.5ZM58.5 23.4H69.5V25H58.5Z", "#f2e2b8"],
  ) +
  wash("M66.5 25h2V35h2V48H72V71H69V48H68V35H66.5Z", SHADE) +
  wash(
    `M61.8 46.5${arch(4.4, 9.5)}M62.4 33.5${arch(3.2, 7.5)}M61.5 71${arch(5, 10)}${row([58.6, 46.5], 2, 9.4, arch(1.4, 8))}`,
    GLASS,
  ) +
  line("M56 47v-3.5M72 47v-3.5M57.6 34v-3.2M70.4 34v-3.2", "#4d463c", 1.3) +
  inked([ovalPath([64, 54.5], 2.3), GOLD]) +
  line("M64 11V5.5M62.3 7.5h3.4", "#c9971a", 0.9);

/** The Michel: brick below, then a copper steeple with its great clock, ring of columns and cap. */
const HAMBURG =
  inked(
    ["M42 55H78V71H42Z", BRICK],
    ["M42 43H70L75 48 79 56H42Z", COPPER],
    ["M54 71V54L61.5 47.5 69 54V71Z", "#c8664a"],
  ) +
  line("M53.5 54.5 61.5 47.5 69.5 54.5ZM55 55V70.5M68 55V70.5", "#fbf2dc", 1) +
  wash(`${row([47.5, 68], 2, 24.5, arch(3.2, 9.5))}M59.3 70.5${arch(4.4, 12)}`, GLASS) +
  inked(
    ["M28 71V46H44V71Z", "#c8664a"],
    ["M29.5 46V33Q36 28 42.5 33V46Z", "#3f8672"],
    ["M31.5 30V20.5H40.5V30Z", "#24403c"],
    ["M30.5 20.5Q31 14.5 35 13.5L36 4 37 13.5Q41 14.5 41.5 20.5Z", COPPER],
    ["M30 29.5H42V31.5H30Z", COPPER],
    ["M27 45H45V47.2H27Z", "#fbf2dc"],
    [ovalPath([36, 38.3], 4.5), GOLD],
    [ovalPath([36, 38.3], 3.2), "#24403c"],
  ) +
  line(row([32, 21.2], 4, 2.67, "v7.8"), "#8fd3ba", 1.1) +
  line("M36 35.8v2.5l1.8 1M36 5V2.5", GOLD, 0.8) +
  line("M29 48V70.5M43 48V70.5M28.5 59H43.5", "#fbf2dc", 1) +
  wash("M37 13.5Q41 14.5 41.5 20.5H38.5ZM41 47H44V71H41Z", SHADE) +
  wash(`M34.2 57${arch(3.6, 7.5)}M33.5 71${arch(5, 9.5)}`, GLASS);

/** Charlemagne's octagon under its folded dome, between the west steeple and the glass choir. */
const AACHEN =
  inked(
    ["M58 47H79V71H58Z", "#d4c8ae"],
    ["M58 35H73L80 48H58Z", "#66778a"],
    [row([63, 50], 3, 7, PINNACLE), "#d4c8ae"],
  ) +
  inked([row([62.5, 68], 3, 5.4, lancet(3.6, 17)), "#5f8fd0"]) +
  inked(
    ["M22 71V41H33V71Z", "#c4b596"],
    ["M22.5 41 27.5 17 32.5 41Z", "#66778a"],
    [row([21.3, 43], 2, 10, PINNACLE), "#66778a"],
  ) +
  wash(`${row([24.4, 53], 2, 3.8, lancet(2.4, 8))}M25 71${arch(5, 10)}`, GLASS) +
  inked(
    ["M36 57V41H60V57Z", "#e2d3b0"],
    ["M37.5 41C36 28 42 23 48 21.5 54 23 60 28 58.5 41Z", "#8494a5"],
    ["M46 22V17H50V22Z", "#e2d3b0"],
    ["M45.2 17.2Q46 14 48 13 50 14 50.8 17.2Z", "#66778a"],
    ["M36 43 39 37.5 42.5 43 48 36.5 53.5 43 57 37.5 60 43V44H36Z", "#e2d3b0"],
    ["M33 71V58H63V71Z", "#d4c39e"],
    ["M32.5 58.5 36 54.5H60L63.5 58.5 54 60H42Z", "#66778a"],
  ) +
  line(
    "M48 22Q40 27 41 39M48 22Q44.5 28 45 39M48 22Q51.5 28 51 39M48 22Q56 27 55 39M42.5 43V54.5M53.5 43V54.5M42 60V71M54 60V71",
    INK,
    0.5,
  ) +
  wash("M48 21.5C54 23 60 28 58.5 40L60 43V54.5L63 58.5V71H54V60L53.5 43Q56 28 48 21.5", SHADE) +
  wash(`M46 53${arch(4, 7.5)}${row([38, 53], 2, 17.4, arch(2.6, 7))}${row([36, 68], 3, 10.5, arch(3, 6))}`, GLASS) +
  line("M48 13V8.5M46.5 10.2h3M27.5 17v-3", "#c9971a", 0.9);

export const CATHEDRALS: Readonly<Record<string, { town: string; picture: string }>> = {
  cologne: { town: "Köln", picture: COLOGNE },
  munich: { town: "München", picture: MUNICH },
  ulm: { town: "Ulm", picture: ULM },
  dresden: { town: "Dresden", picture: DRESDEN },
  hamburg: { town: "Hamburg", picture: HAMBURG },
  aachen: { town: "Aachen", picture: AACHEN },
};
