import { expect, test } from "vitest";
import { MAX_RECORD_BYTES } from "../record/read.ts";
import { linesOf } from "./lines.ts";

async function linesInChunks(text, size) {
  const bytes = Buffer.from(text);
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
  const lines = [];
  for await (const line of linesOf(chunks())) lines.push(line);
  return lines;
}

test.each([1, 2, 5, 100])("lines are the same in chunks of %i bytes", async (size) => {
  expect(await linesInChunks("\uFEFFMünster\r\n\r\n\nzwei\ndrei", size)).toEqual(["Münster", "zwei", "drei"]);
});

test("a line over the limit is marked once, and the next is read", async () => {
  const text = `a\n${"x".repeat(3 * MAX_RECORD_BYTES)}\nb\n`;
  expect(await linesInChunks(text, 65_536)).toEqual(["a", undefined, "b"]);
});
