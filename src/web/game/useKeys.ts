import { type RefObject, useEffect, useEffectEvent, useRef } from "react";

/** Calls the handler of a key, named in lower case, unless the player is typing or in a dialog. */
export function useKeys(handlers: Readonly<Record<string, (() => void) | undefined>>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const handler = handlers[event.key.toLowerCase()];
    if (!handler || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if ((event.target as Element).closest("dialog, textarea, select, input:not([type=radio], [type=checkbox])")) return;
    event.preventDefault();
    handler();
  });
  useEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}

/** Whether the player last used the keyboard, rather than a mouse or a finger. */
export function useKeyboardInUse(): RefObject<boolean> {
  const inUse = useRef(false);
  useEffect(() => {
    const note = (event: Event): void => {
      inUse.current = event.type === "keydown";
    };
    const listening = new AbortController();
    for (const type of ["keydown", "pointerdown"])
      addEventListener(type, note, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return inUse;
}
