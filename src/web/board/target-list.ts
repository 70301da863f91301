// Everything on the board that can be pressed, in one list.
import type { Square } from "../../rules/types.ts";
import { fanOut } from "./fan-out.ts";
import type { BoardProps, Choice } from "./props.ts";
import { anchorKey, pointOf, squareKey, type TilesBySquare } from "./squares.ts";
import { TOUCH_TARGET } from "./view.ts";

/** x and y are its middle, in tiles. */
export interface Target extends Square {
  /** A choice is a round marker of a finger's size, or the whole area of its square. */
  kind: "preview" | "marker" | "area" | "square";
  key: string;
  /** The value of its `data-` attribute. */
  name: string;
  label: string;
  press(): void;
  choice?: Choice;
}

type MarkerCentres = readonly (Square | undefined)[];

/** The one to have the focus comes first. */
export function targetsOf(props: BoardProps, markers: MarkerCentres): Target[] {
  const { preview, choices = [], squares = [] } = props;
  const onSquare = (kind: Target["kind"], square: Square, label: string, press: () => void): Target => {
    const name = squareKey(square);
    return { kind, key: `${kind} ${name}`, name, x: square.x + 0.5, y: square.y + 0.5, label, press };
  };
  return [
    ...(preview?.label ? [onSquare("preview", preview, preview.label, () => props.onRotate?.())] : []),
    ...choices.map((choice, index): Target => {
      const name = anchorKey(choice);
      const twins = choices.slice(0, index).filter((other) => anchorKey(other) === name).length;
      const area = onSquare("area", choice, choice.label, () => props.onChoice?.(choice, index));
      return {
        ...area,
        ...markers[index],
        kind: markers[index] ? "marker" : "area",
        key: `${name} ${twins}`,
        name,
        choice,
      };
    }),
    ...squares
      .filter((square) => !preview || squareKey(square) !== squareKey(preview))
      .map((square) => onSquare("square", square, square.label, () => props.onSquare?.(square))),
  ];
}

/** An entry for each choice. Squares are their own buttons, unless a finger would miss them or markers hide them. */
export function markerCentresOf(choices: readonly Choice[], tiles: TilesBySquare, tileSize: number): MarkerCentres {
  const allSquares = choices.every(({ spot, corner }) => !spot && !corner);
  const distinct = new Set(choices.map(squareKey)).size === choices.length;
  if (allSquares && distinct && tileSize >= TOUCH_TARGET) return choices.map(() => undefined);
  return fanOut(
    choices.map((choice) => pointOf(choice, tiles)),
    (TOUCH_TARGET + 1) / tileSize,
  );
}
