// The texts under this page's keys in localStorage. What cannot be written lives on in memory, and what cannot be read
// is reported and left as it is.

export const KEY_PREFIX = "minster:";

export interface StorageTrouble {
  unreadable: readonly { key: string; text: string; newer: boolean }[];
  /** Something is held in memory only, as storage is full or blocked. */
  unsaved: boolean;
}

const inMemory = new Map<string, { text: string; refused: boolean }>();
const listeners = new Set<() => void>();
let trouble: StorageTrouble = { unreadable: [], unsaved: false };
let revision = 0;

function changed(): void {
  revision++;
  const unreadable = trouble.unreadable.filter(({ key, text }) => storedText(key) === text);
  trouble = { unreadable, unsaved: [...inMemory.values()].some(({ refused }) => refused) };
  for (const listener of listeners) listener();
}

/** Calls back after any change, in this tab or another. */
export function onStorageChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

globalThis.addEventListener?.("storage", changed);

export const storageRevision = (): number => revision;
export const storageTrouble = (): StorageTrouble => trouble;

/** Even looking at localStorage throws in a browser that blocks it. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** What would be there after a reload. */
export function storedText(key: string): string | undefined {
  return attempt(() => localStorage.getItem(key)) ?? undefined;
}

export function readText(key: string): string | undefined {
  return inMemory.get(key)?.text ?? storedText(key);
}

export function keysUnder(prefix: string): string[] {
  const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...inMemory.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

/** Tries all that is waiting, so that whatever was refused is saved as soon as there is room. */
function saveWaiting(): void {
  for (const [key, { text, refused }] of inMemory) {
    if (!refused) continue;
    attempt(() => {
      localStorage.setItem(key, text);
      inMemory.delete(key);
    });
  }
  changed();
}

export function writeTexts(texts: Iterable<readonly [key: string, text: string]>): void {
  const kept = new Set(trouble.unreadable.map(({ key }) => key));
  for (const [key, text] of texts) inMemory.set(key, { text, refused: !kept.has(key) });
  saveWaiting();
}

export function removeText(key: string): void {
  inMemory.delete(key);
  attempt(() => localStorage.removeItem(key));
  saveWaiting();
}

/** Makes way for what has been held in memory meanwhile. */
export function discardUnreadable(key: string): void {
  const waiting = inMemory.get(key);
  if (waiting) waiting.refused = true;
  attempt(() => localStorage.removeItem(key));
  saveWaiting();
}

export function reportUnreadable(key: string, text: string, newer: boolean): void {
  trouble = {
    ...trouble,
    unreadable: [...trouble.unreadable.filter((item) => item.key !== key), { key, text, newer }],
  };
  // Values are read while React draws, which is no time to tell it of a change.
  queueMicrotask(changed);
}
