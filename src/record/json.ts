// Parses JSON within a limit of nesting, and tells the ways in which it can be broken apart.
import { visit } from "jsonc-parser";
import { RecordError } from "./error.ts";

const MAX_DEPTH = 32;

/** Zod's options for what this parses. Left to collect a fault for every item of a long list, zod overflows the stack. */
export const UP_TO_FIRST_FAULT = { reportInput: true, abortEarly: true };

/** Follows the brackets outside strings: how many stay open, and how many outermost values there are. */
function outline(text: string): { unclosed: number; values: number } {
  let depth = 0;
  let values = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (inString && character === "\\") at++;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === "{" || character === "[") depth++;
    else if ((character === "}" || character === "]") && --depth === 0) values++;
    if (depth > MAX_DEPTH) throw new RecordError({ code: "too-deep" });
  }
  return { unclosed: depth, values };
}

/** Browsers differ in whether, and how, `JSON.parse` says where it stopped. */
function refuseAtFault(source: string, detail: string): never {
  const refuse = (line: number, column: number): never => {
    throw new RecordError({ code: "not-json", line: line + 1, column: column + 1, detail });
  };
  const onError = (_code: number, _at: number, _length: number, line: number, column: number): never =>
    refuse(line, column);
  visit(source.replace(/^\uFEFF/, ""), { onError }, { disallowComments: true });
  return refuse(0, 0);
}

export function parseJson(source: string): unknown {
  // Trimming also drops a byte-order mark.
  const text = source.trim();
  if (text === "") throw new RecordError({ code: "empty" });
  const { unclosed, values } = outline(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const beginsAsJson = /^[{[]/.test(text);
    if (beginsAsJson && values > 1 && /}\s*{/.test(text)) throw new RecordError({ code: "several-records" });
    if (beginsAsJson && unclosed > 0) throw new RecordError({ code: "cut-off" });
    return refuseAtFault(source, (error as SyntaxError).message);
  }
}
