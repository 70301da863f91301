// How much of the window the board may count on.
import { type RefObject, useLayoutEffect } from "react";
import type { BoardProps } from "../board/props.ts";
import { useMediaQuery } from "../settings.ts";

/** The bands along the board's edges in which controls float; see overlay.css. */
const COVERED = { roomy: { top: 8, right: 60, bottom: 44 }, compact: { top: 50, bottom: 50 } };

/** Whether the panels have room beside the board. */
export function useRoomy(): boolean {
  return useMediaQuery("(min-width: 56em) and (min-height: 36em) and (orientation: landscape)");
}

/** The `inset` of a board in a `GameLayout`. */
export function useBoardInset(): NonNullable<BoardProps["inset"]> {
  return COVERED[useRoomy() ? "roomy" : "compact"];
}

/** Has notices appear over the board, below the clocks and the tools. */
export function useNoticesOver(board: RefObject<HTMLElement | null>): void {
  const { top = 0 } = useBoardInset();
  useLayoutEffect(() => {
    if (!board.current) return;
    const { style } = document.documentElement;
    const observer = new ResizeObserver(([{ target }]) => {
      const box = target.getBoundingClientRect();
      style.setProperty("--notices-top", `${box.top + top}px`);
      style.setProperty("--notices-right", `${innerWidth - box.right + 12}px`);
    });
    observer.observe(board.current);
    return () => {
      observer.disconnect();
      style.removeProperty("--notices-top");
      style.removeProperty("--notices-right");
    };
  }, [board, top]);
}
