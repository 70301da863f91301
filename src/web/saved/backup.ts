// All that this browser has stored, as one file. It goes by the keys alone, so it carries every store.
import * as z from "zod/mini";
import { RecordError } from "../../record/error.ts";
import { parseJson, UP_TO_FIRST_FAULT } from "../../record/json.ts";
import { type Envelope, envelopeSchema, isKnownUnreadable, parseEnvelope } from "../storage.ts";
import { download } from "../ui/download.ts";
import { keepStorage } from "./persistence.ts";
import { KEY_PREFIX, keysUnder, readText, writeTexts } from "./texts.ts";

const FORMAT = "minster-backup";
const VERSION = 1;

/** Browsers store about 5 million characters for a site, and a character takes up to three bytes in the file. */
export const MAX_BACKUP_BYTES = 20_000_000;

const formatSchema = z.object({ format: z.literal(FORMAT) });
const versionSchema = z.object({ version: z.int().check(z.positive()) });
const itemsSchema = z.object({ items: z.record(z.string().check(z.startsWith(KEY_PREFIX)), z.unknown()) });

export type BackupFault = "too-large" | "empty" | "cut-off" | "not-a-backup" | "bad-version" | "newer" | "damaged";

export interface Restored {
  added: number;
  /** The file's was written later than the browser's. */
  updated: number;
  /** The browser had the same, or a later one. */
  kept: number;
  unreadable: number;
}

/** An item that cannot be read goes along as its bare text. */
export function backupText(): string {
  const texts = keysUnder(KEY_PREFIX).map((key) => [key, readText(key) ?? ""]);
  const items = Object.fromEntries(texts.map(([key, text]) => [key, parseEnvelope(text) ?? text]));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, savedAt: new Date().toISOString(), items })}\n`;
}

export function downloadBackup(): void {
  download(`minster-everything-${new Date().toISOString().slice(0, 10)}.json`, backupText());
}

export async function looksLikeBackup(file: Blob): Promise<boolean> {
  return (await file.slice(0, 200).text()).includes(`"${FORMAT}"`);
}

function itemsIn(text: string): Record<string, unknown> | BackupFault {
  try {
    const data = parseJson(text);
    if (!formatSchema.safeParse(data).success) return "not-a-backup";
    const head = versionSchema.safeParse(data).data;
    if (!head) return "bad-version";
    if (head.version > VERSION) return "newer";
    return itemsSchema.safeParse(data, UP_TO_FIRST_FAULT).data?.items ?? "damaged";
  } catch (error) {
    if (!(error instanceof RecordError)) throw error;
    if (error.code === "empty" || error.code === "cut-off") return error.code;
    return text.includes(FORMAT) ? "damaged" : "not-a-backup";
  }
}

function fateOf(key: string, stored: Envelope | undefined): keyof Restored {
  if (!stored || isKnownUnreadable(key, stored)) return "unreadable";
  const text = readText(key);
  if (text === undefined) return "added";
  const present = parseEnvelope(text);
  const later = present && present.version <= stored.version && (stored.writtenAt ?? 0) > (present.writtenAt ?? 0);
  return later ? "updated" : "kept";
}

/** Adds the file's items to the browser's. Where both have one, the later stays. A refused file changes nothing. */
export async function restoreBackup(file: Blob): Promise<Restored | BackupFault> {
  if (file.size > MAX_BACKUP_BYTES) return "too-large";
  const items = itemsIn(await file.text());
  if (typeof items === "string") return items;
  const restored: Restored = { added: 0, updated: 0, kept: 0, unreadable: 0 };
  const taken: [string, string][] = [];
  for (const [key, item] of Object.entries(items)) {
    const stored = envelopeSchema.safeParse(item).data;
    const fate = fateOf(key, stored);
    restored[fate]++;
    if (fate === "added" || fate === "updated") taken.push([key, JSON.stringify(stored)]);
  }
  writeTexts(taken);
  keepStorage();
  return restored;
}
