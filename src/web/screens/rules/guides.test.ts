import { expect, test } from "vitest";
import { EXPANSIONS } from "../../../rules/types.ts";
import { gameOf } from "../../guide/script.ts";
import { GUIDES } from "./guides.ts";

const EXAMPLES = GUIDES.flatMap(([set, { topics, withCathedrals = {} }]) =>
  [...topics, withCathedrals].flatMap(({ examples = [] }) => examples.map((example) => ({ set, ...example }))),
);

test.each(EXAMPLES)("the example $id is legal, and scores as the rules say", (example) => {
  expect(gameOf(example.set, example).scores).toEqual(example.scores);
});

test.each(["dragon", "princess"])("in its example the %s sends Red's meeple home", (cause) => {
  const example = EXAMPLES.find(({ id }) => id === cause);
  expect(gameOf(example.set, example).history.at(-1).events).toMatchObject([{ cause, figure: { player: 0 } }]);
});

test("every set has its rules, and says how it goes with the cathedrals if they meet at all", () => {
  expect(GUIDES.map(([set]) => set)).toEqual(["base", ...EXPANSIONS]);
  expect(GUIDES.filter(([, guide]) => !guide.withCathedrals).map(([set]) => set)).toEqual([
    "base",
    "german-cathedrals",
    "river",
  ]);
  expect(new Set(EXAMPLES.map(({ id }) => id)).size).toBe(EXAMPLES.length);
});
