import { type Canvas, inked, line, SHADE, SHADOW, WATER, wash } from "../../../web/board/art/brush.ts";
import type { Paintings } from "../../../web/board/art/contract.ts";
import { type Disc, ovalPath, type Point, pathOf } from "../../../web/board/art/geometry.ts";
import { WATER_WIDTH } from "../../../web/board/art/ground.ts";
import { overrun } from "../../../web/board/art/ways.ts";

const SPRING =
  wash(ovalPath([0, -3], 17, 5), SHADOW) +
  inked(["M-17-4-13-14-8-15-3-24 4-22 8-15 13-13 16-3 6-5H-6Z", "#b4b0a2"]) +
  wash("M-3-24 4-22 8-15 13-13 16-3 6-5 3-15ZM-13-14-8-15-6-5-10-4.5Z", SHADE) +
  wash("M-2-15H2L4 0H-4Z", "#bfe6f7") +
  line("M-1-12-2-1M1.2-10 1.8-1M-5 1q5 3 10 0", "#fff", 0.9);

const BOAT =
  line("M-10 5q5 2 10 0t10 0", "#c8ebf8", 0.8) +
  inked(["M-8 1H8L5 5H-5Z", "#8c5529"], ["M0-.5V-13Q7-7 7-.5Z", "#fffaf0"], ["M-1.2-.5V-10L-6-.5Z", "#d9573a"]);

function shoreOf({ at: [x, y], radius }: Disc): string {
  const rim = Array.from({ length: 40 }, (_, step): Point => {
    const angle = (step / 20) * Math.PI;
    const reach = radius * (1 + 0.05 * Math.sin(3 * angle + 1) + 0.03 * Math.sin(5 * angle)) - WATER_WIDTH / 2;
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  });
  return `${pathOf(rim)}Z`;
}

function paintGround({ layout: { waters = [], pool, kind }, ground, standing, taken }: Canvas): void {
  for (const river of waters) {
    const course = overrun(river.line) + (pool ? shoreOf(pool) : "");
    const ripples = [-3.5, 3].map((side) => pathOf(river.line.slice(2, -2).map(([x, y]) => [x + side, y + side])));
    ground.push(
      line(course, "#d9d08c", WATER_WIDTH + 3.5),
      line(course, "#3f7f9c", WATER_WIDTH + 0.6),
      line(course, "#7cc2e2", WATER_WIDTH - 0.8),
      line(course, WATER, WATER_WIDTH - 5.5),
      pool ? wash(shoreOf(pool), WATER) : "",
      line(ripples[0], "#d4f0fb", 0.7, "6 9 3 11") + line(ripples[1], "#d4f0fb", 0.7, "0 7 5 10"),
    );
  }
  if (!pool) return;
  standing.push({ at: pool.at, picture: kind.id === "lake" ? BOAT : SPRING });
  taken.push({ at: pool.at, radius: 25 });
}

export const paintings: Paintings = { paintGround };
