// Moves buttons off each other, and as little as it can off the points that they stand for.
import type { Square } from "../../rules/types.ts";

const NUDGES = 24;

function apart(a: Square, b: Square): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** Returns a centre for each point, such that squares of side `gap` around the centres do not overlap. */
export function fanOut(points: readonly Square[], gap: number): Square[] {
  const centres = points.map(({ x, y }) => ({ x, y }));
  // Nudging both of a pair keeps a tile's buttons in their order around it.
  for (let round = 0; round < NUDGES; round++) {
    centres.forEach((a, index) => {
      for (const b of centres.slice(0, index)) {
        const overlap = gap * 1.02 - apart(a, b);
        if (overlap <= 0) continue;
        const angle = Math.atan2(a.y - b.y, a.x - b.x);
        const [dx, dy] = [(Math.cos(angle) * overlap) / 2, (Math.sin(angle) * overlap) / 2];
        [a.x, a.y, b.x, b.y] = [a.x + dx, a.y + dy, b.x - dx, b.y - dy];
      }
    });
  }
  // In a crowd that may not be enough: whatever still overlaps spirals out to a free place.
  const placed: Square[] = [];
  for (const centre of centres) {
    let free = centre;
    for (let step = 1; placed.some((other) => apart(free, other) < gap); step++) {
      const reach = (gap / 6) * Math.sqrt(step);
      free = { x: centre.x + reach * Math.cos(step * 2.4), y: centre.y + reach * Math.sin(step * 2.4) };
    }
    placed.push(free);
  }
  return placed;
}
