import fc from "fast-check";
import { beforeEach, describe, expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { DEFAULT_RULES } from "../rules/types.ts";
import { ALL_AIDS, aidsSchema } from "./saved/aids.ts";
import { backupText, MAX_BACKUP_BYTES, restoreBackup } from "./saved/backup.ts";
import { storedRules } from "./saved/fields.ts";
import { KEY_PREFIX, keysUnder, readText, removeText, storageTrouble, writeTexts } from "./saved/texts.ts";
import { timesAfter } from "./saved/times.ts";
import { BrowserStore } from "./storage.ts";

// Node has no localStorage, so these values live in memory, as in a browser that blocks it.
function clear() {
  for (const key of keysUnder(KEY_PREFIX)) removeText(key);
}
beforeEach(clear);

const put = (key, value) => writeTexts([[KEY_PREFIX + key, JSON.stringify(value)]]);

describe("a store", () => {
  const store = new BrowserStore("shape", 3, z.object({ names: z.array(z.string()) }), {
    1: (name) => [z.string().parse(name)],
    2: (names) => ({ names }),
  });

  test.each([
    [1, "Ada"],
    [2, ["Ada"]],
    [3, { names: ["Ada"] }],
  ])("reads version %i, and leaves it as it is", (version, data) => {
    put("shape:", { version, data });
    expect(store.read()).toEqual({ names: ["Ada"] });
    expect(JSON.parse(readText("minster:shape:"))).toEqual({ version, data });
  });

  test.each([
    [1, 7, false],
    [0, "Ada", false],
    [4, { names: [] }, true],
  ])("reports version %i with %j as unreadable", (version, data, newer) => {
    put("shape:x", { version, data });
    expect(store.read("x")).toBeUndefined();
    expect(storageTrouble().unreadable).toMatchObject([{ key: "minster:shape:x", newer }]);
  });

  test("cannot have a version that no migration leads to", () => {
    expect(() => new BrowserStore("gap", 3, z.string(), { 1: String })).toThrow("from version 2");
  });

  test("gives a rule or an aid that was not there yet its default", () => {
    expect(storedRules.parse({ farmers: false })).toEqual({ ...DEFAULT_RULES, farmers: false });
    expect(aidsSchema.parse({ fields: false })).toEqual({ ...ALL_AIDS, fields: false });
  });
});

describe("the file of everything", () => {
  const notes = new BrowserStore("note", 1, z.string());
  const restore = (text) => restoreBackup(new Blob([text]));
  const fileOf = (items) => JSON.stringify({ format: "minster-backup", version: 1, items });

  test("brings any values back, also as an editor saves it", async () => {
    const values = fc.dictionary(fc.string(), fc.string({ unit: "binary" }));
    const property = fc.asyncProperty(values, async (written) => {
      clear();
      for (const [id, value] of Object.entries(written)) notes.write(value, id);
      const edited = `\uFEFF${JSON.stringify(JSON.parse(backupText()), null, 2).replaceAll("\n", "\r\n")}`;
      clear();
      expect(await restore(edited)).toMatchObject({ added: Object.keys(written).length });
      expect(notes.entries().map(({ id, value }) => [id, value])).toEqual(Object.entries(written));
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test("keeps the later of two, and puts nothing unreadable in the place of what is readable", async () => {
    vi.setSystemTime(100);
    for (const id of ["older", "later", "damaged"]) notes.write("here", id);
    vi.useRealTimers();
    const file = fileOf({
      "minster:note:older": { version: 1, data: "file", writtenAt: 99 },
      "minster:note:later": { version: 1, data: "file", writtenAt: 101 },
      "minster:note:damaged": { version: 1, data: 7, writtenAt: 101 },
      "minster:note:new": { version: 1, data: "file" },
    });
    expect(await restore(file)).toEqual({ added: 1, updated: 1, kept: 1, unreadable: 1 });
    expect(["older", "later", "damaged", "new"].map((id) => notes.read(id))).toEqual(["here", "file", "here", "file"]);
  });

  const good = { "minster:note:": { version: 1, data: "file" } };
  test.each([
    ["empty", " \n"],
    ["cut-off", fileOf(good).slice(0, -5)],
    ["not-a-backup", '{"format":"minster-game","version":1}'],
    ["not-a-backup", "Dear Ada"],
    ...['"1"', "1.5", "0", "null"].map((version) => [
      "bad-version",
      fileOf(good).replace('"version":1', `"version":${version}`),
    ]),
    ["bad-version", fileOf(good).replace('"version":1,', "")],
    ["newer", fileOf(good).replace('"version":1', '"version":2')],
    ["damaged", fileOf({ ...good, "another-site": { version: 1, data: "" } })],
    ["damaged", fileOf({ ...good, "minster:deep:": JSON.parse("[".repeat(50) + "]".repeat(50)) })],
    ["too-large", " ".repeat(MAX_BACKUP_BYTES + 1)],
  ])("is refused as %s, and changes nothing", async (fault, text) => {
    expect(await restore(text)).toBe(fault);
    expect(keysUnder("")).toEqual([]);
  });
});

test("a local game's times follow its moves, forwards and back", () => {
  const begun = timesAfter({ made: 1, moves: [] }, 0, 2, false, 5);
  const ended = timesAfter(begun, 2, 3, true, 9);
  expect(ended).toEqual({ made: 1, began: 5, ended: 9, moves: [5, 5, 9] });
  expect(timesAfter(ended, 3, 2, false, 12)).toEqual(begun);
  expect(timesAfter(begun, 2, 0, false, 13)).toEqual({ made: 1, moves: [] });
});
