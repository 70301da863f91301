import { type JSX, useRef } from "react";
import type { Place } from "../../rules/types.ts";
import { Board } from "../board/Board.tsx";
import type { BoardProps } from "../board/props.ts";
import type { Offered } from "./offers.ts";

/** A board on which, given `onTap`, a feature is chosen by a click or a tap on the feature itself. */
export function TappableBoard({ onTap, ...props }: BoardProps & Pick<Offered, "onTap">): JSX.Element {
  const pointed = useRef<Place>(null);
  const onInspect: BoardProps["onInspect"] = (place, by) => {
    if (by !== "keyboard") pointed.current = place;
    if (!onTap || by !== "touch") props.onInspect?.(place, by);
  };
  return (
    // biome-ignore lint/a11y: the keyboard reaches the same features by their markers
    <div
      style={{ display: "contents" }}
      onClick={({ target }) => pointed.current && !(target as Element).closest("button") && onTap?.(pointed.current)}
    >
      <Board {...props} onInspect={onInspect} />
    </div>
  );
}
