import { useEffect, useState } from "react";
import { shapeOf } from "./art/shapes.ts";
import type { Scene } from "./props.ts";
import { pointOf, squareKey, type TilesBySquare } from "./squares.ts";

/** Milliseconds. */
const SLICE = 12;

function workOff(jobs: (() => unknown)[]): boolean {
  const deadline = performance.now() + SLICE;
  while (jobs.length > 0 && performance.now() < deadline) jobs.pop()?.();
  return jobs.length === 0;
}

/**
 * Measures the tiles under the first scene's pieces and fields a few at a time, and tells when that is done. All at
 * once, a full board's would hold the page up.
 */
export function useGroundwork({ pieces = [], fields = [] }: Scene, tiles: TilesBySquare): boolean {
  const [jobs] = useState(() => [
    ...fields
      .flatMap(({ places, holders }) => (holders.length > 0 ? places : []))
      .map((place) => () => {
        const tile = tiles.get(squareKey(place));
        return tile && shapeOf(tile, place.spot);
      }),
    ...pieces.map((piece) => () => pointOf(piece, tiles)),
  ]);
  const [done, setDone] = useState(() => workOff(jobs));
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const goOn = (): void => {
      timer = setTimeout(() => (workOff(jobs) ? setDone(true) : goOn()));
    };
    goOn();
    return () => clearTimeout(timer);
  }, [jobs]);
  return done;
}
