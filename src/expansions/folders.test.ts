// One expansion, one folder: outside it only the layers' lists, the released API and the importers may name it.
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { expect, test } from "vitest";
import { EXPANSIONS } from "../rules/types.ts";

const SOURCE = join(import.meta.dirname, "..");
const MOST_FILES = 10;

/** The German Cathedrals are the product's own, and may be named anywhere. */
const NAMES = {
  "inns-and-cathedrals": /\binns?\b|innsAnd|cityCathedral|city-cathedral|Wirtsh/i,
  "princess-and-dragon": /dragon|fairy|princess|Drache|Burgfräulein/i,
  river: /(?<!d)river|\bFluss/i,
  abbot: /abbot|\bAbt\b/i,
  "traders-and-builders": /traders|(?<![a-z])builder|\bpigs?\b/i,
  "abbey-and-mayor": /abbey|mayor|wagon|\bbarns?\b/i,
  tower: /(?<![a-z])tower|ransom/i,
  "king-and-robber": /\bking\b|robber/i,
  "german-monasteries": /german-?monasteries|priory/i,
};

const outside = readdirSync(SOURCE, { recursive: true })
  .filter((path) => /\.(tsx?|css|json|html)$/.test(path) && !/\.test\.tsx?$/.test(path))
  .filter((path) => !EXPANSIONS.some((id) => path.startsWith(join("expansions", id) + sep)))
  .map((path) => [path, readFileSync(join(SOURCE, path), "utf8")]);

test.each(EXPANSIONS.filter((id) => id !== "german-cathedrals"))("at most ten other files name %s", (id) => {
  const naming = outside.filter(([, text]) => NAMES[id].test(text)).map(([path]) => path);
  expect(naming).toContain(join("rules", "expansions.ts"));
  expect(naming.filter((path) => path.startsWith(`engine${sep}`))).toEqual([]);
  expect(naming.length, naming.join("\n")).toBeLessThanOrEqual(MOST_FILES);
});
