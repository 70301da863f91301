// Finds the segment that the mouse, a finger or the keyboard's cursor is on.
import { type KeyboardEvent, type MouseEvent, type PointerEvent, useRef, useState } from "react";
import { spotsOf, tileKind } from "../../rules/tiles.ts";
import type { Place, PlacedTile, Square } from "../../rules/types.ts";
import { spotAt } from "./art/shapes.ts";
import type { BoardProps } from "./props.ts";
import { ARROWS, nextTowards, placeKey, squareKey, type TilesBySquare } from "./squares.ts";

interface Inspection {
  /** Where the keyboard is on its walk over the tiles. */
  cursor?: Place;
  handlers: {
    onPointerDown(event: PointerEvent): void;
    onPointerMove(event: PointerEvent): void;
    onPointerLeave(event: PointerEvent): void;
    onClick(event: MouseEvent): void;
    onKeyDown(event: KeyboardEvent): void;
    onBlur(): void;
  };
}

function placesOn({ tile, rotation, x, y }: PlacedTile): Place[] {
  const spots = tileKind(tile).segments.flatMap((segment) => spotsOf(segment, rotation).slice(0, 1));
  return spots.map((spot) => ({ x, y, spot }));
}

export function useInspection(
  { onInspect }: BoardProps,
  tiles: TilesBySquare,
  pointUnder: (event: MouseEvent) => Square,
  reveal: (place: Place) => void,
): Inspection {
  const [cursor, setCursor] = useState<Place>();
  const reported = useRef<string | null>(null);
  const byFinger = useRef(false);

  function report(place: Place | null, by: "mouse" | "touch" | "keyboard"): void {
    const key = place && placeKey(place);
    if (key !== reported.current || by === "touch") onInspect?.(place, by);
    reported.current = key;
  }

  function placeUnder(event: MouseEvent): Place | null {
    if ((event.target as Element).closest("button")) return null;
    const point = pointUnder(event);
    const [x, y] = [Math.floor(point.x), Math.floor(point.y)];
    const tile = tiles.get(squareKey({ x, y }));
    const spot = tile && spotAt(tile, [(point.x - x) * 100, (point.y - y) * 100]);
    return spot ? { x, y, spot } : null;
  }

  function walkTo(place?: Place): void {
    setCursor(place);
    report(place ?? null, "keyboard");
    if (place) reveal(place);
  }

  /** Arrows go from tile to tile, starting at the last one laid; Enter and Space go round a tile's segments. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget) return;
    const way = ARROWS[event.key];
    const laid = [...tiles.values()];
    const tile = cursor && tiles.get(squareKey(cursor));
    if (event.key === "Escape" && cursor) walkTo(undefined);
    else if (!way && event.key !== "Enter" && event.key !== " ") return;
    else if (!tile) walkTo(laid.slice(-1).flatMap(placesOn)[0]);
    else if (way) walkTo(placesOn(nextTowards(tile, way, laid) ?? tile)[0]);
    else {
      const places = placesOn(tile);
      const index = places.findIndex(({ spot }) => spot === cursor.spot) + (event.shiftKey ? -1 : 1);
      walkTo(places.at(index % places.length));
    }
    event.preventDefault();
    event.stopPropagation();
  }

  return {
    cursor,
    handlers: {
      onKeyDown,
      onBlur: () => cursor && walkTo(undefined),
      onPointerDown: (event) => {
        byFinger.current = event.pointerType !== "mouse";
      },
      onPointerMove: (event) => event.pointerType === "mouse" && !event.buttons && report(placeUnder(event), "mouse"),
      onPointerLeave: (event) => event.pointerType === "mouse" && report(null, "mouse"),
      onClick: (event) => byFinger.current && report(placeUnder(event), "touch"),
    },
  };
}
