import fc from "fast-check";
import { expect, test } from "vitest";
import { newEvent, pair, played, playOut } from "../../../../test/event-drafts.ts";
import { placesOf } from "../../../events/standings.ts";
import { FIGURES } from "../../../protocol/events.ts";
import { Random } from "../../../rules/random.ts";
import { comparison, sumOf } from "./explanation-text.ts";
import { strings } from "./strings.ts";

const valueOfSum = (text) =>
  text
    .replaceAll("½", ".5")
    .replace(" − ", " + −")
    .replaceAll("−", "-")
    .split(" + ")
    .reduce((sum, term) => sum + Number(term), 0);

test("every sum that is shown adds up to its figure", () => {
  const property = fc.property(
    fc.integer({ min: 7, max: 12 }),
    fc.integer({ min: 1, max: 3 }),
    fc.integer(),
    (size, rounds, seed) => {
      const [event, random] = [newEvent(size, { ties: "half" }), new Random(seed)];
      for (let round = 0; round < rounds; round++) {
        pair(event, undefined, random);
        playOut(event, () => [random.below(4), random.below(4)]);
      }
      for (const place of placesOf(event)) {
        for (const figure of FIGURES) {
          for (const side of sumOf(place, figure).split(" = ")) expect(valueOfSum(side)).toBe(place[figure]);
        }
      }
    },
  );
  fc.assert(property, { seed: 16, numRuns: 30 });
});

test("a comparison names the first figure that differs", () => {
  const event = newEvent(5);
  for (const round of ["ab 80:70, cd 60:60", "ea 50:75, bc 90:60", "da 70:71, eb 66:60"]) played(event, round);
  const [a, d, e, b, c] = placesOf(event);
  expect(
    [
      [d, a],
      [d, e],
      [c, b],
    ].map(([one, other]) => comparison(strings.t, one, other, other.entrant)),
  ).toEqual([
    "Behind a on wins: 2 against 3.",
    "Ahead of e with all else equal, on point difference: −1 against −19.",
    "Behind b with as many wins, on Buchholz without the lowest: 3 against 5.",
  ]);
});
