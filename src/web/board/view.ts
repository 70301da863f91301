// The arithmetic of what the board shows.
import type { Square } from "../../rules/types.ts";
import type { Bounds } from "./squares.ts";

/** Where the corner of the start tile is in the board's box, and the side of a tile. All in pixels. */
export interface View {
  x: number;
  y: number;
  size: number;
}

export const TOUCH_TARGET = 44;
export const SMALLEST_TILE = 2;
export const LARGEST_TILE = 480;

export function middleOf({ left, top, right, bottom }: Bounds): Square {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** `bounds` is in tiles and `frame` in pixels. */
export function fitted(bounds: Bounds, frame: Bounds, smallest: number, largest: number): View {
  const across = (frame.right - frame.left) / (bounds.right - bounds.left);
  const down = (frame.bottom - frame.top) / (bounds.bottom - bounds.top);
  const size = Math.max(smallest, Math.floor(Math.min(across, down, largest)));
  return { x: middleOf(frame).x - middleOf(bounds).x * size, y: middleOf(frame).y - middleOf(bounds).y * size, size };
}

/** Tiles of whole pixels meet without a hairline. The `pivot`, in pixels, stays where it is. */
export function resized(view: View, wanted: number, pivot: Square): View {
  const size = Math.round(Math.max(SMALLEST_TILE, Math.min(LARGEST_TILE, wanted)));
  const scale = size / view.size;
  return { x: pivot.x - (pivot.x - view.x) * scale, y: pivot.y - (pivot.y - view.y) * scale, size };
}

export function projected({ x, y, size }: View, point: Square): Square {
  return { x: x + point.x * size, y: y + point.y * size };
}

/** The least pan that brings a point, and `reach` pixels around it, into the frame. */
export function showing(view: View, point: Square, reach: number, frame: Bounds): View {
  const shift = (at: number, from: number, to: number): number => {
    const room = Math.min(reach, (to - from) / 2);
    return Math.max(from + room, Math.min(to - room, at)) - at;
  };
  const { x, y } = projected(view, point);
  return { ...view, x: view.x + shift(x, frame.left, frame.right), y: view.y + shift(y, frame.top, frame.bottom) };
}
