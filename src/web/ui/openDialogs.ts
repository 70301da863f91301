// A modal dialog makes the rest of the page inert, so whatever must still be heard has to go inside the topmost one.
import { useSyncExternalStore } from "react";

const listeners = new Set<() => void>();
let dialogs: readonly HTMLElement[] = [];

function setDialogs(next: readonly HTMLElement[]): void {
  dialogs = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Gives the function to call when it closes. */
export function noteOpenDialog(dialog: HTMLElement): () => void {
  setDialogs([...dialogs, dialog]);
  return () => setDialogs(dialogs.filter((other) => other !== dialog));
}

export function useTopDialog(): HTMLElement | undefined {
  return useSyncExternalStore(subscribe, () => dialogs.at(-1));
}
