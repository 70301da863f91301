import { type JSX, type KeyboardEvent, useState } from "react";
import type { Square } from "../../rules/types.ts";
import { FigureIcon } from "./FigureIcon.tsx";
import { COLOUR_NAMES } from "./palette.ts";
import type { BoardProps } from "./props.ts";
import { SpotIcon } from "./SpotIcon.tsx";
import { ARROWS, anchorKey, nextTowards, pointOf, positionAt, type TilesBySquare } from "./squares.ts";
import type { Target } from "./target-list.ts";

interface TargetsProps extends Pick<BoardProps, "preview" | "pieces" | "colours"> {
  targets: Target[];
  tiles: TilesBySquare;
  tileSize: number;
  /** The target that the mouse or the keyboard is on. */
  onPoint(target?: Target): void;
  /** The square of the target that has the keyboard's focus. */
  onKeyboardAt(square?: Square): void;
  reveal(point: Square): void;
}

/** Scripts that drive the page rely on `data-square` and `data-choice`. */
function marksOf({ kind, name, choice }: Target): Record<string, string | undefined> {
  if (!choice) return { [`data-${kind}`]: name };
  return { "data-choice": name, "data-spot": choice.spot && name, "data-icon": choice.icon };
}

/** The board's buttons. They are one stop for the Tab key, and the arrow keys move among them. */
export function Targets(props: TargetsProps): JSX.Element {
  const { targets, tiles, preview, pieces = [], colours = COLOUR_NAMES, onPoint, onKeyboardAt, reveal } = props;
  const occupied = new Set(pieces.map(anchorKey));
  const [lastFocused, setLastFocused] = useState<string>();
  const tabStop = targets.find((target) => target.key === lastFocused) ?? targets[0];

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

  function faceOf({ kind, choice }: Target): JSX.Element | undefined {
    if (choice?.icon) {
      const icon = <FigureIcon figure={choice.icon} colour={colours[choice.player ?? 0]} size={24} />;
      return <span className="board-token">{icon}</span>;
    }
    if (choice?.spot && !occupied.has(anchorKey(choice))) return <SpotIcon spot={choice.spot} />;
    return kind === "marker" ? <span className="board-ring" /> : undefined;
  }

  return (
    <>
      {/* Not a non-scaling stroke: WebKit scales that where a line has no length, into a disc that hides the board. */}
      <svg className="board-layer board-leaders" viewBox="0 0 1 1" aria-hidden>
        {targets.map(({ kind, choice, key, x, y }) => {
          const anchor = kind === "marker" && choice && pointOf(choice, tiles);
          return (
            anchor && (
              <path
                key={key}
                className="board-leader"
                strokeWidth={2.5 / props.tileSize}
                d={`M${x} ${y}L${anchor.x} ${anchor.y}m0 0h.001`}
              />
            )
          );
        })}
      </svg>
      {targets.map((target) => (
        <button
          type="button"
          key={target.key}
          className={`board-target board-${target.kind}`}
          style={positionAt(target)}
          {...marksOf(target)}
          data-rotation={target.kind === "preview" ? preview?.rotation : undefined}
          tabIndex={target === tabStop ? 0 : -1}
          aria-label={target.label}
          aria-pressed={target.choice?.selected}
          onClick={target.press}
          onKeyDown={(event) => onKeyDown(event, target)}
          onPointerEnter={({ pointerType }) => pointerType === "mouse" && onPoint(target)}
          onPointerLeave={() => onPoint(undefined)}
          onBlur={() => {
            onPoint(undefined);
            onKeyboardAt(undefined);
          }}
          onFocus={({ currentTarget }) => {
            setLastFocused(target.key);
            if (!currentTarget.matches(":focus-visible")) return;
            onPoint(target);
            if (target.kind !== "marker") onKeyboardAt({ x: Math.floor(target.x), y: Math.floor(target.y) });
            reveal(target);
          }}
        >
          {faceOf(target)}
        </button>
      ))}
    </>
  );
}
