import { expect, test } from "vitest";
import { makePlace, parsePlace } from "./place.ts";

const LABELS = ["1", "2", "3", "3.1", "4.1", "4", "5", "6", "7", "8", "9"];

test.each([
  "",
  "/turn/3.1/try",
  "/turn/0",
  "/turn/9",
  "/turn/3/better",
  "/turn/3/played",
  "/turn/3/try",
  "/puzzles/2-5-9/2",
])("%j is a place in a game of nine turns", (path) => expect(makePlace(parsePlace(path, LABELS), LABELS)).toBe(path));

test.each([
  ["/turn/10", ""],
  ["/turn/-1", ""],
  ["/turn/x/try", ""],
  ["/turn/0/try", ""],
  ["/turn/3/worse", "/turn/3"],
  ["/puzzles/2-10/1", ""],
  ["/puzzles/2-2-5/7", "/puzzles/2-5/1"],
])("%j leads to %j", (path, nearest) => expect(makePlace(parsePlace(path, LABELS), LABELS)).toBe(nearest));
