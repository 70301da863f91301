// Finds the segment, or the empty square, that the mouse, a finger or the keyboard's cursor is on.
import { type KeyboardEvent, type MouseEvent, type PointerEvent, useRef, useState } from "react";
import { spotsOf, tileKind } from "../../rules/tiles.ts";
import type { Place, PlacedTile, Square } from "../../rules/types.ts";
import { spotAt } from "./art/shapes.ts";
import type { Anchor, BoardProps, InputKind } from "./props.ts";
import { ARROWS, anchorKey, emptySquaresBeside, nextTowards, squareKey, type TilesBySquare } from "./squares.ts";

interface Inspection {
  /** Where the keyboard is on its walk over the tiles. */
  cursor?: Anchor;
  pointAtOffer(square?: Square): void;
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
  { onInspect, onInspectSquare }: BoardProps,
  tiles: TilesBySquare,
  pointUnder: (event: MouseEvent) => Square,
  reveal: (square: Square) => void,
): Inspection {
  const [cursor, setCursor] = useState<Anchor>();
  const reported = useRef<Record<"place" | "square", string | null>>({ place: null, square: null });
  const byFinger = useRef(false);

  function report(at: Anchor | null, by: InputKind): void {
    const place = at?.spot ? { ...at, spot: at.spot } : null;
    const square = place ? null : at;
    const before = reported.current;
    reported.current = { place: place && anchorKey(place), square: square && squareKey(square) };
    if (reported.current.place !== before.place || by === "touch") onInspect?.(place, by);
    if (reported.current.square !== before.square || by === "touch") onInspectSquare?.(square, by);
  }

  function anchorUnder(event: MouseEvent): Anchor | null {
    const point = pointUnder(event);
    const [x, y] = [Math.floor(point.x), Math.floor(point.y)];
    const tile = tiles.get(squareKey({ x, y }));
    if (!tile) {
      const beside = Object.values(ARROWS).some((way) => way && tiles.has(squareKey({ x: x + way.x, y: y + way.y })));
      return beside ? { x, y } : null;
    }
    if ((event.target as Element).closest("button")) return null;
    const spot = spotAt(tile, [(point.x - x) * 100, (point.y - y) * 100]);
    return spot ? { x, y, spot } : null;
  }

  function walkTo(at?: Anchor): void {
    setCursor(at);
    report(at ?? null, "keyboard");
    if (at) reveal(at);
  }

  function step(from: Square, way: Square): Anchor {
    const squares = [...tiles.values(), ...(onInspectSquare ? emptySquaresBeside(tiles) : [])];
    const { x, y } = nextTowards(from, way, squares) ?? from;
    const tile = tiles.get(squareKey({ x, y }));
    return tile ? placesOn(tile)[0] : { x, y };
  }

  /** Arrows go from tile to tile, starting at the last one laid; Enter and Space go round a tile's segments. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget) return;
    const way = ARROWS[event.key];
    const laid = [...tiles.values()];
    const tile = cursor && tiles.get(squareKey(cursor));
    if (event.key === "Escape" && cursor) walkTo(undefined);
    else if (!way && event.key !== "Enter" && event.key !== " ") return;
    else if (!cursor) walkTo(laid.slice(-1).flatMap(placesOn)[0]);
    else if (way) walkTo(step(cursor, way));
    else if (tile) {
      const places = placesOn(tile);
      const index = places.findIndex(({ spot }) => spot === cursor.spot) + (event.shiftKey ? -1 : 1);
      walkTo(places.at(index % places.length));
    }
    event.preventDefault();
    event.stopPropagation();
  }

  return {
    cursor,
    pointAtOffer: (square) => report(square && !tiles.has(squareKey(square)) ? square : null, "keyboard"),
    handlers: {
      onKeyDown,
      onBlur: () => cursor && walkTo(undefined),
      onPointerDown: (event) => {
        byFinger.current = event.pointerType !== "mouse";
      },
      onPointerMove: (event) => event.pointerType === "mouse" && !event.buttons && report(anchorUnder(event), "mouse"),
      onPointerLeave: (event) => event.pointerType === "mouse" && report(null, "mouse"),
      onClick: (event) => byFinger.current && report(anchorUnder(event), "touch"),
    },
  };
}
