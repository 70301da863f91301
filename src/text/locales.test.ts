// Covers every `locales` folder in src, so that no screen or command can lack a translation.
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "./i18n.ts";

const SOURCE = join(import.meta.dirname, "..");
const FOLDERS = readdirSync(SOURCE, { recursive: true }).filter((path) => basename(path) === "locales");

function flatten(value, key = "") {
  if (typeof value === "string") return [[key, value]];
  return Object.entries(value).flatMap(([name, member]) => flatten(member, key ? `${key}.${name}` : name));
}

async function stringsOf(folder, language) {
  return flatten((await import(join(SOURCE, folder, `${language}.ts`))).default);
}

/** Each key with the placeholders and tags of its text. A singular may spell its count out. */
function outline(strings) {
  const entries = strings.map(([key, text]) => {
    const names = [...text.matchAll(/{{\s*([^},\s]+)|<(\w+)\s*\/?>/g)].map((match) => match[1] ?? match[2]);
    return [key, [...new Set(names)].filter((name) => !(name === "count" && /_(one|zero)$/.test(key))).sort()];
  });
  return Object.fromEntries(entries);
}

test("the folders are found", () => {
  expect(FOLDERS).toEqual(expect.arrayContaining([join("text", "locales"), join("cli", "locales")]));
});

describe.each(FOLDERS)("%s", (folder) => {
  test.each(LANGUAGES)("has all of its text in %s, with the same placeholders", async (language) => {
    const strings = await stringsOf(folder, language);
    expect(outline(strings)).toEqual(outline(await stringsOf(folder, "en")));
    expect(strings.filter(([, text]) => text.trim() === "")).toEqual([]);

    const keys = strings.map(([key]) => key);
    const singulars = keys.filter((key) => key.endsWith("_one"));
    expect(keys).toEqual(expect.arrayContaining(singulars.map((key) => key.replace(/_one$/, "_other"))));
  });
});
