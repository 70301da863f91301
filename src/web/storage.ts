// Versioned values in localStorage. What cannot be read is reported and left as it is; what cannot be written lives
// on in memory.
import { useSyncExternalStore } from "react";
import * as z from "zod/mini";

export interface StorageTrouble {
  unreadable: readonly { key: string; text: string; newer: boolean }[];
  /** Something is held in memory only, as storage is full or blocked. */
  unsaved: boolean;
}

const envelope = z.object({ version: z.number(), data: z.unknown() });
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

/** Even looking at localStorage throws in a browser that blocks it. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function storedText(key: string): string | undefined {
  return attempt(() => localStorage.getItem(key)) ?? undefined;
}

function reportUnreadable(key: string, text: string, newer: boolean): void {
  trouble = {
    ...trouble,
    unreadable: [...trouble.unreadable.filter((item) => item.key !== key), { key, text, newer }],
  };
  // Values are read while React draws, which is no time to tell it of a change.
  queueMicrotask(changed);
}

export function discardStored(key: string): void {
  attempt(() => localStorage.removeItem(key));
  changed();
}

/** One value, or many that are told apart by an id. Each has its own key, so damage to one spares the others. */
export class Store<T> {
  readonly #prefix: string;
  readonly #version: number;
  readonly #schema: z.ZodMiniType<T>;
  readonly #parsed = new Map<string, { text: string; value: T | undefined }>();
  #listed?: { revision: number; entries: { id: string; value: T }[] };

  constructor(name: string, version: number, schema: z.ZodMiniType<T>) {
    this.#prefix = `minster:${name}:`;
    this.#version = version;
    this.#schema = schema;
  }

  /** The same object is returned for as long as the stored text is the same. */
  read(id = ""): T | undefined {
    const key = this.#prefix + id;
    const text = inMemory.get(key)?.text ?? storedText(key);
    return text === undefined ? undefined : this.#parse(key, text);
  }

  write(value: T, id = ""): void {
    const key = this.#prefix + id;
    const text = JSON.stringify({ version: this.#version, data: value });
    this.read(id);
    if (trouble.unreadable.some((item) => item.key === key)) inMemory.set(key, { text, refused: false });
    else {
      try {
        localStorage.setItem(key, text);
        inMemory.delete(key);
      } catch {
        inMemory.set(key, { text, refused: true });
      }
    }
    changed();
  }

  remove(id = ""): void {
    inMemory.delete(this.#prefix + id);
    discardStored(this.#prefix + id);
  }

  entries(): readonly { id: string; value: T }[] {
    if (this.#listed?.revision !== revision) {
      const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...inMemory.keys()]);
      const ids = [...keys].filter((key) => key.startsWith(this.#prefix)).map((key) => key.slice(this.#prefix.length));
      const entries = ids.flatMap((id) => {
        const value = this.read(id);
        return value === undefined ? [] : [{ id, value }];
      });
      this.#listed = { revision, entries };
    }
    return this.#listed.entries;
  }

  #parse(key: string, text: string): T | undefined {
    const known = this.#parsed.get(key);
    if (known?.text === text) return known.value;
    const stored = envelope.safeParse(attempt(() => JSON.parse(text))).data;
    const value = stored?.version === this.#version ? this.#schema.safeParse(stored.data).data : undefined;
    if (value === undefined) reportUnreadable(key, text, stored !== undefined && stored.version > this.#version);
    this.#parsed.set(key, { text, value });
    return value;
  }
}

export function useStored<T>(store: Store<T>, id?: string): T | undefined {
  return useSyncExternalStore(onStorageChange, () => store.read(id));
}

export function useEntries<T>(store: Store<T>): readonly { id: string; value: T }[] {
  return useSyncExternalStore(onStorageChange, () => store.entries());
}

export function storageTrouble(): StorageTrouble {
  return trouble;
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** Not `crypto.randomUUID`, which a page on plain HTTP lacks. */
export function newId(): string {
  return randomSeed().toString(36) + randomSeed().toString(36);
}
