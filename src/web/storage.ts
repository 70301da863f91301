// Versioned values in this browser. A field that is added later gets a default in its schema; any other change of shape
// gets a migration.
import { useSyncExternalStore } from "react";
import * as z from "zod/mini";
import { keepStorage } from "./saved/persistence.ts";
import {
  attempt,
  KEY_PREFIX,
  keysUnder,
  onStorageChange,
  readText,
  removeText,
  reportUnreadable,
  storageRevision,
  storedText,
  writeTexts,
} from "./saved/texts.ts";

export const envelopeSchema = z.object({ version: z.int(), data: z.unknown(), writtenAt: z.optional(z.number()) });
export type Envelope = z.infer<typeof envelopeSchema>;

/** Under each older version, what turns its data into the next version's. It may throw at data that it cannot use. */
type Migrations = Readonly<Record<number, (data: unknown) => unknown>>;

const readers = new Map<string, (stored: Envelope) => unknown>();

export function parseEnvelope(text: string): Envelope | undefined {
  return envelopeSchema.safeParse(attempt(() => JSON.parse(text))).data;
}

/** True if the store that this key belongs to is loaded, and cannot read the value. */
export function isKnownUnreadable(key: string, stored: Envelope): boolean {
  return [...readers].some(([prefix, read]) => key.startsWith(prefix) && read(stored) === undefined);
}

/** One value, or many that are told apart by an id. Each has its own key, so damage to one spares the others. */
export class BrowserStore<T> {
  readonly #prefix: string;
  readonly #version: number;
  readonly #schema: z.ZodMiniType<T>;
  readonly #migrations: Migrations;
  readonly #parsed = new Map<string, { text: string; value: T | undefined }>();
  #listed?: { revision: number; entries: { id: string; value: T }[] };

  constructor(name: string, version: number, schema: z.ZodMiniType<T>, migrations: Migrations = {}) {
    for (let older = 1; older < version; older++) {
      if (!migrations[older]) throw new Error(`The store "${name}" has no migration from version ${older}.`);
    }
    this.#prefix = `${KEY_PREFIX}${name}:`;
    this.#version = version;
    this.#schema = schema;
    this.#migrations = migrations;
    readers.set(this.#prefix, (stored) => this.#valueIn(stored));
  }

  /** The same object is returned for as long as the stored text is the same. Reading never writes. */
  read(id = ""): T | undefined {
    const key = this.#prefix + id;
    const text = readText(key);
    return text === undefined ? undefined : this.#parse(key, text);
  }

  write(value: T, id = ""): void {
    // Reading finds out whether what lies there is unreadable, and so must be left alone.
    this.read(id);
    const stored: Envelope = { version: this.#version, data: value, writtenAt: Date.now() };
    writeTexts([[this.#prefix + id, JSON.stringify(stored)]]);
    if (id !== "") keepStorage();
  }

  remove(id = ""): void {
    removeText(this.#prefix + id);
  }

  /** False for a value that lives in this tab's memory alone. */
  survivesReload(id = ""): boolean {
    return storedText(this.#prefix + id) !== undefined;
  }

  entries(): readonly { id: string; value: T }[] {
    const revision = storageRevision();
    if (this.#listed?.revision !== revision) {
      const entries = keysUnder(this.#prefix).flatMap((key) => {
        const id = key.slice(this.#prefix.length);
        const value = this.read(id);
        return value === undefined ? [] : [{ id, value }];
      });
      this.#listed = { revision, entries };
    }
    return this.#listed.entries;
  }

  #valueIn({ version, data }: Envelope): T | undefined {
    if (version < 1 || version > this.#version) return undefined;
    return attempt(() => {
      let migrated = data;
      for (let from = version; from < this.#version; from++) migrated = this.#migrations[from](migrated);
      return this.#schema.parse(migrated);
    });
  }

  #parse(key: string, text: string): T | undefined {
    const known = this.#parsed.get(key);
    if (known?.text === text) return known.value;
    const stored = parseEnvelope(text);
    const value = stored && this.#valueIn(stored);
    if (value === undefined) reportUnreadable(key, text, stored !== undefined && stored.version > this.#version);
    this.#parsed.set(key, { text, value });
    return value;
  }
}

export function useStored<T>(store: BrowserStore<T>, id?: string): T | undefined {
  return useSyncExternalStore(onStorageChange, () => store.read(id));
}

export function useEntries<T>(store: BrowserStore<T>): readonly { id: string; value: T }[] {
  return useSyncExternalStore(onStorageChange, () => store.entries());
}

/** Whether a store holds anything, without loading the code that it belongs to. */
export function useAnyStored(name: string): boolean {
  return useSyncExternalStore(onStorageChange, () => keysUnder(`${KEY_PREFIX}${name}:`).length > 0);
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** Not `crypto.randomUUID`, which a page on plain HTTP lacks. */
export function newId(): string {
  return randomSeed().toString(36) + randomSeed().toString(36);
}
