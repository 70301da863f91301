import type { JSX } from "react";
import type { PlacedTile } from "../../rules/types.ts";
import { type Line, pathOf } from "./art/geometry.ts";
import { ROAD_WIDTH, WATER_WIDTH } from "./art/ground.ts";
import { memory } from "./art/memory.ts";
import { planOf } from "./art/plan.ts";

const sketches = memory<JSX.Element>();

function sketchOf(tile: string): JSX.Element {
  const { cities, roads, waters = [] } = planOf(tile);
  const pathsOf = (lines: Line[]): string =>
    lines.map((line) => pathOf(line.filter((_, step) => step % 3 === 0 || step === line.length - 1))).join("");
  return (
    <>
      {waters.length > 0 && (
        <path d={pathsOf(waters.map(({ line }) => line))} stroke="#58a8d4" strokeWidth={WATER_WIDTH} />
      )}
      {roads.length > 0 && (
        <path d={pathsOf(roads.map(({ line }) => line))} stroke="#f6ebcb" strokeWidth={ROAD_WIDTH} />
      )}
      {cities.length > 0 && <path d={cities.map(({ outline }) => pathOf(outline)).join("")} fill="#d3a56a" />}
    </>
  );
}

/** What a tile shows until its picture is ready. It costs next to nothing. */
export function Sketch({ tile, rotation }: Pick<PlacedTile, "tile" | "rotation">): JSX.Element {
  return (
    <svg className="board-sketch" viewBox="0 0 100 100" fill="none" aria-hidden>
      <g transform={`rotate(${rotation} 50 50)`}>{sketches(tile, () => sketchOf(tile))}</g>
    </svg>
  );
}
