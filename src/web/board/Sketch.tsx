import type { JSX } from "react";
import type { PlacedTile } from "../../rules/types.ts";
import { GRASS } from "./art/countryside.ts";
import { distanceToBorder, type Line, pathOf, turn } from "./art/geometry.ts";
import { type Plan, ROAD_WIDTH, WATER_WIDTH } from "./art/ground.ts";
import { planOf } from "./art/plan.ts";

/** What tiles show until their pictures are ready: four paths, however many they are. */
export function Sketch({ tiles }: { tiles: readonly PlacedTile[] }): JSX.Element {
  const pathsOf = (linesOf: (plan: Plan) => Line[]): string =>
    tiles
      .flatMap(({ tile, rotation, x, y }) =>
        linesOf(planOf(tile)).map((line) => {
          const points = line.map((at) => turn(at, rotation));
          return pathOf(points.map(([across, down]) => [x * 100 + across, y * 100 + down]));
        }),
      )
      .join("");
  const thinned = (line: Line): Line => line.filter((at, step) => step % 4 === 0 || distanceToBorder(at) < 0.01);
  return (
    <svg className="board-layer board-sketch" viewBox="0 0 100 100" fill="none" aria-hidden>
      <path d={tiles.map(({ x, y }) => `M${x * 100} ${y * 100}h100v100h-100z`).join("")} fill={GRASS} />
      <path
        d={pathsOf(({ waters = [] }) => waters.map(({ line }) => thinned(line)))}
        stroke="#58a8d4"
        strokeWidth={WATER_WIDTH}
      />
      <path
        d={pathsOf(({ roads }) => roads.map(({ line }) => thinned(line)))}
        stroke="#f6ebcb"
        strokeWidth={ROAD_WIDTH}
      />
      <path d={pathsOf(({ cities }) => cities.map(({ outline }) => thinned(outline)))} fill="#d3a56a" />
    </svg>
  );
}
