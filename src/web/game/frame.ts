// How much of the window the board may count on.
import { type RefObject, useLayoutEffect, useState } from "react";
import type { BoardProps } from "../board/props.ts";
import { useMediaQuery } from "../settings.ts";

/** The bands along the board's edges in which controls float; see overlay.css. */
const COVERED = { roomy: { top: 8, right: 60, bottom: 44 }, compact: { top: 50, bottom: 50 } };

const ROOMY = "(min-width: 56em) and (min-height: 36em) and (orientation: landscape)";
/** The height of a line of news. */
const NEWS = 48;

export function isSmallScreen(): boolean {
  return globalThis.matchMedia?.("(width < 36em), (height < 36em)").matches ?? false;
}

/** Whether the panels have room beside the board. */
export function useRoomy(): boolean {
  return useMediaQuery(ROOMY);
}

/** The height of the notices. It stays when they go, or the board would move under a finger. */
function useRoomForNotices(wanted: boolean): number {
  const [room, setRoom] = useState(0);
  useLayoutEffect(() => {
    const notices = wanted && document.querySelector(".notices");
    if (!notices) return;
    const observer = new ResizeObserver(() => setRoom((before) => Math.max(before, notices.clientHeight)));
    observer.observe(notices);
    return () => {
      observer.disconnect();
      setRoom(0);
    };
  }, [wanted]);
  return room;
}

/** The `inset` of a board in a `GameLayout`. It keeps clear of so many lines of news, and perhaps of the notices. */
export function useBoardInset(news = 0, clearOfNotices = false): NonNullable<BoardProps["inset"]> {
  const covered = COVERED[useRoomy() ? "roomy" : "compact"];
  return { ...covered, top: covered.top + news * NEWS + useRoomForNotices(clearOfNotices) };
}

/** Has notices appear over the board, below the clocks, the tools and any news in its `overlay`. */
export function useNoticesOver(overlay: RefObject<HTMLElement | null>): void {
  const { top = 0 } = useBoardInset();
  useLayoutEffect(() => {
    const board = overlay.current;
    if (!board) return;
    const news = board.querySelector(".news");
    const { style } = document.documentElement;
    const observer = new ResizeObserver(() => {
      const box = board.getBoundingClientRect();
      const belowNews = news?.clientHeight ? news.getBoundingClientRect().bottom + 4 : 0;
      style.setProperty("--notices-top", `${Math.max(box.top + top, belowNews)}px`);
      style.setProperty("--notices-right", `${innerWidth - box.right + 12}px`);
    });
    observer.observe(board);
    if (news) observer.observe(news);
    return () => {
      observer.disconnect();
      style.removeProperty("--notices-top");
      style.removeProperty("--notices-right");
    };
  }, [overlay, top]);
}
