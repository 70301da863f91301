import fc from "fast-check";
import { expect, test } from "vitest";
import { isHandle, isReserved, lookAlike, spellingOf } from "./names.ts";

test.each([
  ["letter case", "Hilde", "hILDE"],
  ["Cyrillic letters", "Anna", "Аnnа"],
  ["Cyrillic capitals", "Tom", "ТОМ"],
  ["Greek capitals", "Hanna", "Ηanna"],
  ["a capital I for an l", "Paul", "PauI"],
  ["digits", "Lola", "L01a"],
  ["rn for m", "Emma", "Ernma"],
  ["accents", "Jörg", "Jorg"],
  ["ß", "Strauß", "STRAUSS"],
  ["separators", "Ann Lee", "Ann_Lee"],
  ["wide letters", "Ben", "Ｂｅｎ"],
  ["an unseen joiner", "Ben", "B\u200den"],
])("names that differ only by %s look alike", (_, a, b) => expect(lookAlike(a, b)).toBe(true));

test.each([
  ["Anna", "Anne"],
  ["Ben", "Ben2"],
  ["Иван", "Игорь"],
  ["山田", "山本"],
])("%s and %s do not", (a, b) => expect(lookAlike(a, b)).toBe(false));

test("a name is found however its letters are cased and composed", () => {
  const letters = fc.constantFrom(..."abIilmnÄäßéŁłΗηΣςТтİı01 -");
  const property = fc.property(fc.string({ unit: letters }), (name) => {
    const typed = [name.toUpperCase(), name.toLowerCase(), name.normalize("NFD"), ` ${name} `];
    expect(new Set(typed.map(spellingOf))).toEqual(new Set([spellingOf(name)]));
  });
  fc.assert(property, { seed: 1 });
});

test("an account's name is words of letters and digits, and not the server's own", () => {
  expect(["Łukasz", "O’Brien", "Ann-Marie 2", "山田", "हिन्दी"].filter((name) => !isHandle(name))).toEqual([]);
  expect(["<b>", "a  b", "-a", "a.", "\u3164", "a\u202eb", "🙂"].filter(isHandle)).toEqual([]);
  expect(["AdMin", "Аnonymous", "Ann"].map((name) => isReserved(name))).toEqual([true, true, false]);
});
