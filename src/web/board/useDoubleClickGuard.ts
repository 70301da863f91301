import { type MouseEvent, useRef } from "react";

/** Some phones count every tap as a first click, so a double tap is told by its time and place. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 16 };

/** A capturing click handler that keeps a double click from pressing whatever its first half put under the pointer. */
export function useDoubleClickGuard(): (event: MouseEvent) => void {
  const last = useRef({ button: null as Element | null, time: -Infinity, x: 0, y: 0 });
  return (event) => {
    if (event.detail === 0) return;
    const { button: before, time, x, y } = last.current;
    const button = (event.target as Element).closest("button");
    const doubleTap =
      (event.nativeEvent as PointerEvent).pointerType !== "mouse" &&
      event.timeStamp - time < DOUBLE_TAP.milliseconds &&
      Math.hypot(event.clientX - x, event.clientY - y) < DOUBLE_TAP.pixels;
    const stray = (event.detail > 1 || doubleTap) && button !== before;
    if (stray) event.stopPropagation();
    // Clicking on in one place may turn the preview, but never comes to choose a spot.
    const pressed = stray && !button?.hasAttribute("data-preview") ? before : button;
    last.current = { button: pressed, time: event.timeStamp, x: event.clientX, y: event.clientY };
  };
}
