import { edgeKindAt, tileKind } from "../../../rules/tiles.ts";
import { type Rotation, SIDES } from "../../../rules/types.ts";

const EDGES = {
  field: "",
  city: '<path d="M0 0H100L50 35Z" fill="#c98f52"/>',
  road: '<path d="M46 0h8v50h-8Z" fill="#f2e6c4"/>',
  river: '<path d="M42 0h16v50H42Z" fill="#5aa9d6"/>',
};

export function tileUrl(tile: string, rotation: Rotation): string {
  const edges = SIDES.map(
    (side, index) =>
      `<g transform="rotate(${index * 90} 50 50)">${EDGES[edgeKindAt(tileKind(tile), rotation, side)]}</g>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path d="M0 0H100V100H0Z" fill="#8db64f"/>${edges.join("")}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
