import type { CSSProperties, JSX } from "react";
import type { Square } from "../../rules/types.ts";
import type { BoardProps, Pin } from "./props.ts";
import { pointOf, squareKey, type TilesBySquare } from "./squares.ts";
import type { Target } from "./target-list.ts";
import { TOUCH_TARGET } from "./view.ts";

interface PinsProps extends Pick<BoardProps, "pins" | "inset"> {
  tiles: TilesBySquare;
  targets: Target[];
  tileSize: number;
  /** The target whose label is shown. */
  pointedAt?: Target;
}

/** The style sheet places these from the camera's variables, so that they follow a gesture without a render. */
export function Pins({ pins = [], inset = {}, tiles, targets, tileSize, pointedAt }: PinsProps): JSX.Element {
  const halfSpot = TOUCH_TARGET / 2 / tileSize;
  const margins = Object.fromEntries(Object.entries(inset).map(([side, pixels]) => [`--${side}`, `${pixels ?? 0}px`]));
  const styleAt = ({ x, y }: Square): CSSProperties => ({ ...margins, "--at-x": x, "--at-y": y }) as CSSProperties;

  function anchorOf({ at, side = "over" }: Pin): Square {
    if (side === "over") return pointOf(at, tiles);
    const spots = targets.filter(
      ({ kind, choice }) => kind === "marker" && choice && squareKey(choice) === squareKey(at),
    );
    const top = Math.min(at.y, ...spots.map(({ y }) => y - halfSpot));
    const bottom = Math.max(at.y + 1, ...spots.map(({ y }) => y + halfSpot));
    return { x: at.x + 0.5, y: side === "above" ? top : bottom };
  }

  return (
    <>
      {pins.map((pin) => (
        <div key={pin.key} className={`board-pin board-pin-${pin.side ?? "over"}`} style={styleAt(anchorOf(pin))}>
          {pin.content}
        </div>
      ))}
      {pointedAt?.choice && (
        <div
          className="board-pin board-pin-above board-tooltip"
          style={styleAt({ x: pointedAt.x, y: pointedAt.y - halfSpot })}
          aria-hidden
        >
          {pointedAt.label}
        </div>
      )}
    </>
  );
}
