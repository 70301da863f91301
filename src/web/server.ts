import { useSyncExternalStore } from "react";

const RETRY_MS = 5000;

const listeners = new Set<() => void>();
let online: boolean | undefined;
let asking = false;

/** The built page ships a `server.json` that says no; the game server answers in its place with yes. */
async function askUntilAnswered(): Promise<void> {
  try {
    const response = await fetch("./server.json", { cache: "no-store" });
    online = (await response.json()).online === true;
    if (response.status >= 429) setTimeout(askUntilAnswered, RETRY_MS);
  } catch {
    online = false;
    setTimeout(askUntilAnswered, RETRY_MS);
  }
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  if (!asking) void askUntilAnswered();
  asking = true;
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Whether a game server stands behind this page and has been reached; undefined until that is known. */
export function useServer(): boolean | undefined {
  return useSyncExternalStore(subscribe, () => online);
}
