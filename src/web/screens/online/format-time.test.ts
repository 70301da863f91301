import { expect, test } from "vitest";
import { formatTime } from "./format-time.ts";
import { strings } from "./strings.ts";

test.each([
  [0, "0:00"],
  [1, "0:01"],
  [59_001, "1:00"],
  [3_665_000, "61:05"],
  [86_399_000, "23 h 59 min"],
  [3 * 86_400_000 - 1000, "2 d 23 h"],
])("%i ms are shown as %s", (ms, text) => {
  expect(formatTime(strings.t, ms)).toBe(text);
});
