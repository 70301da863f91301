// A program written against the first release prints what it did then. It may have gained fields, and nothing else.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));

test("d60d5c3's program gets the same answers from the built library", () => {
  const printed = JSON.parse(
    execFileSync(process.execPath, [pathOf("d60d5c3/program.mjs"), pathOf("../../dist/index.js")]),
  );
  const released = JSON.parse(readFileSync(pathOf("d60d5c3/program.json"), "utf8"));
  expect(printed).toMatchObject(released);
  // The order of the pile decides the draws of a seeded game.
  expect(Object.entries(printed.pile)).toEqual(Object.entries(released.pile));
});
