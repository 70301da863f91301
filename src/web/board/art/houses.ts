// The small buildings of cities and villages, about 13 units across. Each is defined once in a tile and then used.
import type { Random } from "../../../rules/random.ts";
import { inked, type Look, line, pick, row, SHADE, SHADOW, wash } from "./brush.ts";

const PLASTER = "#f5e3bb";
const DOOR = "#6b4123";
const ROOF = "currentColor";
/** Weathered, so that marks and red figures are brighter than any roof. */
const ROOF_COLOURS = ["#c9794b", "#d38a52", "#bf7048", "#d6955a", "#c9794b", "#b5734f", "#d38a52", "#96928a"];

const HOUSES = [
  // Side on.
  wash("M-5 6H8L9 1 5-3Z", SHADOW) +
    inked(["M-6 0H6V5H-6Z", PLASTER], ["M-7 .5-4.5-5.5H4.5L7 .5Z", ROOF], ["M2-7h1.6v3H2Z", PLASTER]) +
    line("M-5-3.5H5M-5.8-1.5H5.8", SHADE, 0.5) +
    wash(`${row([-4.4, 1.8], 2, 7.2, "h1.6v1.6h-1.6z")}M-1 1.8h2V5h-2Z`, DOOR),
  // Gable on, and half-timbered.
  wash("M-3 7H7V-3L4-5Z", SHADOW) +
    inked(["M-4.2 0 0-4 4.2 0V6H-4.2Z", PLASTER], ["M-5.2 1 0-3.6 5.2 1V-3.5L0-8-5.2-3.5Z", ROOF]) +
    wash("M0-3.6 5.2 1V-3.5L0-8Z", SHADE) +
    line("M-4 2H4M0-3V2M-2.5 2 0-.6 2.5 2", "#8a5630", 0.5) +
    wash("M-1 6V3.2H1V6Z", DOOR),
  // From a corner.
  wash("M-4 7H7L9 2 5-3Z", SHADOW) +
    inked(["M-6.5 0-3.5-5-.5 1 6.5-.5V4L-.5 6-6.5 4.5Z", PLASTER], ["M-3.8-5.2 3.6-6.6 7.2 0-.6 1.6Z", ROOF]) +
    wash("M-.5 1.6 6.5.2V4L-.5 6Z", SHADE) +
    wash("M-4.4 5V1.7l1.8.4v3.4ZM1.2 2.5l1.3-.3v1.5l-1.3.3ZM4 1.9l1.3-.3v1.5L4 3.4Z", DOOR),
  // Tall, with a pointed roof.
  wash("M-2 7H6.5V-1L3-4Z", SHADOW) +
    inked(["M-3.5-2H3.5V6H-3.5Z", "#ecd8ab"], ["M-4.6-1.4 0-8.5 4.6-1.4Z", ROOF]) +
    wash("M0-8.5 4.6-1.4H3.5V6H1.2V-1.4Z", SHADE) +
    wash("M-2 0h1.5v2H-2ZM-2 3.4h1.8V6H-2Z", DOOR),
];

export const HOUSE_DEFINITIONS = HOUSES.map(
  (house, index) => `<g id='house${index}' stroke='#74401f' stroke-width='.4' transform='scale(1.08)'>${house}</g>`,
).join("");

/** Seen from afar, a house is a roof over a wall. */
const FAR_HOUSES = [
  ["M-7 0H7V6H-7Z", "M-8.5 1-5.5-6.5H5.5L8.5 1Z"],
  ["M-5.5-1H5.5V7H-5.5Z", "M-7 2 0-3 7 2V-3L0-9-7-3Z"],
];

export function anyHouse(random: Random, look: Look): string {
  if (look !== "fine") {
    const [wall, roof] = pick(FAR_HOUSES, random);
    return wash(wall, "#ecd6a6") + wash(roof, pick(ROOF_COLOURS.slice(0, -1), random));
  }
  return `<use href='#house${pick([0, 0, 1, 1, 2, 2, 2, 3], random)}' color='${pick(ROOF_COLOURS, random)}'/>`;
}
