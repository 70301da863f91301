// The names that players go by when they have given none.
import type { Seat } from "../record/record.ts";
import { LANGUAGES } from "../text/i18n.ts";
import { i18n } from "./i18n.ts";
import { common } from "./strings.ts";

/** A name that only says the seat's level or colour, in any language, is shown in the reader's. */
export function localName(name: string, { colour, level }: Seat = {}): string {
  const wordFor = (language: string, group: string, id = ""): unknown =>
    i18n.getResource(language, common.namespace, group)?.[id];
  for (const [group, id] of [
    ["level", level],
    ["colour", colour],
  ] as const) {
    if (LANGUAGES.some((language) => wordFor(language, group, id) === name))
      return String(wordFor(i18n.language, group, id));
  }
  return name;
}

const folded = (name: string): string => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

/** Letter case and spaces do not tell two players apart. */
export function isAmong(name: string, others: readonly string[]): boolean {
  return others.some((other) => folded(other) === folded(name));
}

/** The name, with a number if it is taken. */
export function unusedName(name: string, taken: readonly string[]): string {
  let unused = name;
  for (let number = 2; isAmong(unused, taken); number++) unused = `${name} ${number}`;
  return unused;
}
