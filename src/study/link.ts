// A file as a part of an address, so that sharing it needs no server: a version digit, then deflate in base64url.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { parseJson } from "../record/json.ts";
import { MAX_RECORD_BYTES } from "../record/read.ts";
import { StudyError } from "./error.ts";

const VERSION = 1;
export const MAX_CODE_LENGTH = 16_000;

export function makeCode(file: object): string {
  const binary = strFromU8(deflateSync(strToU8(JSON.stringify(file)), { level: 9 }), true);
  return VERSION + btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws a `StudyError`. */
export function parseCode(code: string): unknown {
  if (code.length > MAX_CODE_LENGTH) throw new StudyError({ code: "long-link" });
  if (Number(code[0]) > VERSION) throw new StudyError({ code: "newer-link" });
  try {
    // Mail and chat programs take the punctuation after a link for a part of it.
    const base64 = /^1([\w-]*)/.exec(code)?.[1] ?? "";
    const bytes = strToU8(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), true);
    // Whatever does not fit into `out` is dropped, which leaves no JSON.
    return parseJson(strFromU8(inflateSync(bytes, { out: new Uint8Array(MAX_RECORD_BYTES) })));
  } catch {
    throw new StudyError({ code: "damaged-link" });
  }
}
