import { useEffect, useEffectEvent } from "react";
import { keyboardInUse } from "../ui/input.ts";

/** Calls the handler of a key, named in lower case, unless the player is typing or in a dialog. */
export function useKeys(handlers: Readonly<Record<string, (() => void) | undefined>>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const handler = handlers[event.key.toLowerCase()];
    if (!handler || event.defaultPrevented || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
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
export function useKeyboardInUse(): { readonly current: boolean } {
  return keyboardInUse;
}
