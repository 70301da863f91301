// The least change of view that shows a number of things at once.
import type { Square } from "../../rules/types.ts";
import type { Bounds } from "./squares.ts";
import { middleOf, resized, type View } from "./view.ts";

/** A point in tiles, and the pixels around it that are to be seen. */
export interface Disc extends Square {
  radius: number;
}

const SHRINK = 0.92;
/** Below this, the things are buttons of a fixed size that shrinking brings no closer. */
const SMALLEST_USEFUL = 6;
const MARGIN = 4;

function spanOf(discs: readonly Disc[], { x, y, size }: View): Bounds {
  return {
    left: x + Math.min(...discs.map((disc) => disc.x * size - disc.radius)) - MARGIN,
    top: y + Math.min(...discs.map((disc) => disc.y * size - disc.radius)) - MARGIN,
    right: x + Math.max(...discs.map((disc) => disc.x * size + disc.radius)) + MARGIN,
    bottom: y + Math.max(...discs.map((disc) => disc.y * size + disc.radius)) + MARGIN,
  };
}

/** Pans as little as it can, and zooms out only if it must. Where the discs lie may depend on the size of a tile. */
export function holding(view: View, discsAt: (size: number) => Disc[], frame: Bounds): View {
  const span = spanOf(discsAt(view.size), view);
  const spareAcross = frame.right - frame.left - (span.right - span.left);
  const spareDown = frame.bottom - frame.top - (span.bottom - span.top);
  if (Math.min(spareAcross, spareDown) < 0 && view.size > SMALLEST_USEFUL) {
    return holding(resized(view, Math.floor(view.size * SHRINK), middleOf(frame)), discsAt, frame);
  }
  const shift = (least: number, spare: number): number =>
    spare < 0 ? least + spare / 2 : Math.max(least, Math.min(least + spare, 0));
  return {
    ...view,
    x: view.x + shift(frame.left - span.left, spareAcross),
    y: view.y + shift(frame.top - span.top, spareDown),
  };
}
