import { type JSX, type KeyboardEvent, useState } from "react";
import type { Square } from "../../rules/types.ts";
import { FigureIcon } from "./FigureIcon.tsx";
import type { BoardProps } from "./props.ts";
import { SpotIcon } from "./SpotIcon.tsx";
import { ARROWS, nextTowards, placeKey, pointOf, positionAt, type TilesBySquare } from "./squares.ts";
import type { Target } from "./target-list.ts";

interface TargetsProps extends Pick<BoardProps, "selectedSpot" | "preview" | "figures"> {
  targets: Target[];
  tiles: TilesBySquare;
  /** The target that the mouse or the keyboard is on. */
  onPoint(target?: Target): void;
  reveal(point: Square): void;
}

const keyOf = ({ kind, name }: Target): string => `${kind} ${name}`;

/** The board's buttons. They are one stop for the Tab key, and the arrow keys move among them. */
export function Targets(props: TargetsProps): JSX.Element {
  const { targets, tiles, selectedSpot, preview, figures = [], onPoint, reveal } = props;
  const occupied = new Set(figures.map(placeKey));
  const [lastFocused, setLastFocused] = useState<string>();
  const tabStop = targets.find((target) => keyOf(target) === lastFocused) ?? targets[0];

  function onKeyDown(event: KeyboardEvent<HTMLElement>, from: Target): void {
    // A key that is held down must not run on through the next choice.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    const way = ARROWS[event.key];
    const skip = { PageDown: 1, PageUp: -1 }[event.key];
    if (!way && !skip) return;
    event.preventDefault();
    const next = way
      ? nextTowards(from, way, targets)
      : targets.at((targets.indexOf(from) + Number(skip)) % targets.length);
    if (next) event.currentTarget.parentElement?.querySelectorAll("button")[targets.indexOf(next)].focus();
  }

  return (
    <>
      <svg className="board-layer board-leaders" viewBox="0 0 1 1" aria-hidden>
        {targets.map(({ place, name, x, y }) => {
          const anchor = place && pointOf(place, tiles);
          return (
            anchor && <path key={name} className="board-leader" d={`M${x} ${y}L${anchor.x} ${anchor.y}m0 0h.001`} />
          );
        })}
      </svg>
      {targets.map((target) => (
        <button
          type="button"
          key={keyOf(target)}
          className={`board-target board-${target.kind}`}
          style={positionAt(target)}
          {...{ [`data-${target.kind}`]: target.name }}
          data-rotation={target.kind === "preview" ? preview?.rotation : undefined}
          tabIndex={target === tabStop ? 0 : -1}
          aria-label={target.label}
          aria-pressed={target.place && selectedSpot && placeKey(selectedSpot) === target.name}
          onClick={target.press}
          onKeyDown={(event) => onKeyDown(event, target)}
          onPointerEnter={({ pointerType }) => pointerType === "mouse" && onPoint(target)}
          onPointerLeave={() => onPoint(undefined)}
          onBlur={() => onPoint(undefined)}
          onFocus={({ currentTarget }) => {
            setLastFocused(keyOf(target));
            if (!currentTarget.matches(":focus-visible")) return;
            onPoint(target);
            reveal(target);
          }}
        >
          {target.place &&
            (occupied.has(target.name) ? <span className="board-ring" /> : <SpotIcon spot={target.place.spot} />)}
          {target.kind === "dragon-step" && <FigureIcon figure="dragon" size="56%" />}
        </button>
      ))}
    </>
  );
}
