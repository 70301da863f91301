// A cathedral above the name of its town.
import { GOLD, inked, moved, SHADOW, wash } from "../../../web/board/art/brush.ts";
import type { Point } from "../../../web/board/art/geometry.ts";
import { CATHEDRALS } from "./buildings.ts";

/** A stated length keeps the name on its ribbon whichever serif the device has. */
const halfLength = (town: string): number => Math.min(town.length * 3, 23);

/** Path data around the name, on a tile whose corner is at `x`, `y`. None for a tile without a cathedral. */
export function ribbonOutline(tile: string, [x, y]: Point, town = CATHEDRALS[tile]?.town): string {
  if (!town) return "";
  const edge = halfLength(town) + 4;
  return `M${x + 50 - edge} ${y + 71}h${2 * edge}v11h${-2 * edge}z`;
}

function ribbon(town: string): string {
  const half = halfLength(town);
  const edge = half + 4;
  const text = town.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const tail = `M${edge - 3} 2H${edge + 6}l-3 5 3 5H${edge - 3}Z`;
  return (
    inked([tail, "#172f5c"]) +
    moved(inked([tail, "#172f5c"]), [0, 0], "scale(-1 1)") +
    `<path d='M${-edge}-.5H${edge}V10.5H${-edge}Z' fill='#23478a' stroke='${GOLD}' stroke-width='.7'/>` +
    `<text x='${-half}' y='8' textLength='${2 * half}' lengthAdjust='spacingAndGlyphs' font-family='Georgia,serif' font-size='9' font-weight='bold' fill='#fff8e1' stroke='none'>${text}</text>`
  );
}

/** Around the origin, like every upright picture. */
export function cathedralPicture(tile: string, town = CATHEDRALS[tile].town): string {
  const whole = wash("M24 73H80L85 63 76 54Z", SHADOW) + CATHEDRALS[tile].picture + moved(ribbon(town), [50, 71.5]);
  return moved(whole, [-50, -50]);
}
