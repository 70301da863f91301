// Everything on the board that can be pressed, in one list.
import type { Place, Square } from "../../rules/types.ts";
import { fanOut } from "./fan-out.ts";
import type { BoardProps } from "./props.ts";
import { placeKey, pointOf, squareKey, type TilesBySquare } from "./squares.ts";
import { TOUCH_TARGET } from "./view.ts";

/** x and y are its middle, in tiles. */
export interface Target extends Square {
  kind: "preview" | "spot" | "dragon-step" | "square";
  /** The value of its `data-<kind>` attribute. */
  name: string;
  label: string;
  press(): void;
  place?: Place;
}

/** The one to have the focus comes first. `spotCentres` has an entry for each spot. */
export function targetsOf(props: BoardProps, spotCentres: readonly Square[]): Target[] {
  const { preview, spots = [], dragonSteps = [], squares = [] } = props;
  const onSquare = (kind: Target["kind"], square: Square, label: string, press: () => void): Target => {
    return { kind, name: squareKey(square), x: square.x + 0.5, y: square.y + 0.5, label, press };
  };
  return [
    ...(preview?.label ? [onSquare("preview", preview, preview.label, () => props.onRotate?.())] : []),
    ...spots.map((place, index): Target => {
      const press = (): void => props.onSpot?.(place);
      return { kind: "spot", name: placeKey(place), ...spotCentres[index], label: place.label, press, place };
    }),
    ...dragonSteps.map((step) => onSquare("dragon-step", step, step.label, () => props.onDragonStep?.(step))),
    ...squares
      .filter((square) => !preview || squareKey(square) !== squareKey(preview))
      .map((square) => onSquare("square", square, square.label, () => props.onSquare?.(square))),
  ];
}

export function spotCentresOf(spots: readonly Place[], tiles: TilesBySquare, tileSize: number): Square[] {
  const anchors = spots.map((spot) => pointOf(spot, tiles));
  return fanOut(anchors, (TOUCH_TARGET + 1) / tileSize);
}
