// The one way in for a file that somebody hands us.
import { findPackets } from "./bga/envelope.ts";
import { RecordError } from "./error.ts";
import { parseJson } from "./json.ts";
import type { GameRecord } from "./record.ts";
import { isObject, parseRecord } from "./schema.ts";

export const MAX_RECORD_BYTES = 1_000_000;

type Piece = string | Uint8Array;
type Source = Piece | Blob | AsyncIterable<Piece>;

function checkSize(bytes: number): void {
  if (bytes > MAX_RECORD_BYTES) throw new RecordError({ code: "too-large" });
}

async function blobOf(source: Source): Promise<Blob> {
  if (source instanceof Blob) return source;
  const chunks: (string | Uint8Array<ArrayBuffer>)[] = [];
  let bytes = 0;
  for await (const chunk of typeof source === "string" || ArrayBuffer.isView(source) ? [source] : source) {
    bytes += chunk.length;
    checkSize(bytes);
    chunks.push(typeof chunk === "string" ? chunk : new Uint8Array(chunk));
  }
  return new Blob(chunks);
}

function decode(bytes: ArrayBuffer): string {
  try {
    // As a stream, so that a file which stops inside a letter counts as cut off.
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw new RecordError({ code: "not-utf8" });
  }
}

/** A log that is copied from a page's source is an assignment. */
function withoutAssignment(text: string): string {
  const assignment = /^\s*(?:var\s+)?g_gamelogs\s*=/.exec(text);
  return assignment ? text.slice(assignment[0].length).trimEnd().replace(/;$/, "") : text;
}

/**
 * Reads a record, a JCloisterZone saved game or a Board Game Arena log, or throws a `RecordError`. To check its moves
 * too, replay it.
 */
export async function readRecord(source: Source): Promise<GameRecord> {
  const blob = await blobOf(source);
  checkSize(blob.size);
  const data = parseJson(withoutAssignment(decode(await blob.arrayBuffer())));
  if (isObject(data) && "format" in data) return parseRecord(data);
  if (isObject(data) && "setup" in data) return (await import("./jcz/import.ts")).importJcz(data);
  const packets = findPackets(data);
  return packets ? (await import("./bga/import.ts")).importBga(packets) : parseRecord(data);
}
