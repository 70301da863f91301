// A set-up as the last part of an address, so that sharing one needs no server.
import * as z from "zod/mini";
import { excerpt } from "../../../record/error.ts";
import { parseJson, UP_TO_FIRST_FAULT } from "../../../record/json.ts";
import { DEFAULT_RULES, type Rules } from "../../../rules/types.ts";
import { attempt } from "../../saved/texts.ts";
import { essenceOf } from "./essence.ts";
import { MAX_SETUP_NAME, type Setup, setupSchema } from "./setups.ts";

const VERSION = 1;
const MAX_CODE_LENGTH = 2000;

const sharedSchema = z.extend(setupSchema, {
  v: z.literal(VERSION),
  name: z.optional(z.string().check(z.maxLength(MAX_SETUP_NAME + 4))),
});

export interface SharedSetup {
  name?: string;
  setup: Setup;
}

export type LinkFault = { fault: "damaged" | "newer" } | { fault: "unknown"; name: string };

export function setupRoute({ name, setup }: SharedSetup): string {
  const { rules, ...rest } = essenceOf(setup);
  const unusual = Object.entries(rules).filter(([rule, value]) => value !== DEFAULT_RULES[rule as keyof Rules]);
  const bytes = new TextEncoder().encode(
    JSON.stringify({ v: VERSION, name, ...rest, rules: Object.fromEntries(unusual) }),
  );
  const code = btoa(String.fromCharCode(...bytes));
  return `/setup/${code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

function decode(code: string): unknown {
  // Mail and chat programs take the punctuation after a link for a part of it.
  const binary = atob(
    code
      .replace(/[^\w-]+$/, "")
      .replaceAll("-", "+")
      .replaceAll("_", "/"),
  );
  return parseJson(new TextDecoder().decode(Uint8Array.from(binary, (character) => character.charCodeAt(0))));
}

export function parseSetupCode(code: string): SharedSetup | LinkFault {
  const data = code.length > MAX_CODE_LENGTH ? undefined : attempt(() => decode(code));
  const parsed = sharedSchema.safeParse(data, UP_TO_FIRST_FAULT);
  if (parsed.success) {
    const { v: _, name, ...setup } = parsed.data;
    return { name, setup };
  }
  if (z.object({ v: z.number().check(z.gt(VERSION)) }).safeParse(data).success) return { fault: "newer" };
  const [issue] = parsed.error.issues;
  if (issue.code === "unrecognized_keys") return { fault: "unknown", name: excerpt(issue.keys[0]) };
  const named = issue.code === "invalid_value" && typeof issue.input === "string";
  return named ? { fault: "unknown", name: excerpt(String(issue.input)) } : { fault: "damaged" };
}
