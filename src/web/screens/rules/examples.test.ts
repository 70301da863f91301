import { expect, test } from "vitest";
import { EXAMPLES, gameOf } from "./examples.ts";
import en from "./locales/en.ts";
import { OUTLINE } from "./outline.ts";

/** Red's and Blue's points, worked out from the page's own words. */
const SCORES = {
  placing: [0, 0],
  road: [4, 0],
  city: [4 * 2 + 2, 0],
  monastery: [9, 0],
  tie: [8, 8],
  field: [2 * 3, 0],
  ending: [2 + 1 + (1 + 2), 2],
  cathedralRoad: [5 * 2, 0],
  loop: [5 * 2, 0],
  twoCathedrals: [3 * 2, 0],
  archbishop: [5 + 3, 3 * 2],
  openCathedral: [3 + 1 + 1 + 1, 3],
  sharedTile: [3 + 3 + 1, 0],
  cathedralInn: [5 + 3 * 2, 3 * 3],
  inn: [4 * 2, 0],
  cityCathedral: [5 * 3, 0],
  large: [8, 0],
  dragon: [0, 0],
  fairy: [1 + 4 + 3, 0],
  princess: [0, 0],
  portal: [0, 0],
  river: [0, 0],
  recall: [1 + 3, 0],
};

test.each(Object.keys(EXAMPLES))("the example %s is legal, and scores as the rules say", (id) => {
  expect(gameOf(EXAMPLES[id]).scores).toEqual(SCORES[id]);
});

test.each(["dragon", "princess"])("in its example the %s sends Red's meeple home", (cause) => {
  expect(gameOf(EXAMPLES[cause]).history.at(-1).events).toMatchObject([{ cause, figure: { player: 0 } }]);
});

test("every topic, ruling and example is on the page, once", () => {
  const topics = Object.values(OUTLINE).flat();
  expect(topics.map(({ id }) => id).sort()).toEqual(Object.keys(en.topics).sort());
  for (const kind of ["rulings", "examples"])
    expect(topics.flatMap((topic) => topic[kind] ?? []).sort()).toEqual(Object.keys(en[kind]).sort());
});
