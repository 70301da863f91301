import fc from "fast-check";
import { expect, test } from "vitest";
import { codeOf, earlierLetterWins, newEvent, pair, played, playOut, spell } from "../../test/event-drafts.ts";
import { enter, withdraw } from "./entrants.ts";
import { rule, setResult } from "./results.ts";
import { changePairing, pairRound, takeBackRound } from "./rounds.ts";
import { fixturesToCome, isFinished } from "./schedule.ts";
import { placesOf } from "./standings.ts";

const order = (event) =>
  placesOf(event)
    .map(({ entrant }) => entrant)
    .join("");
const meetings = (event) =>
  event.rounds.flatMap(({ tables }) => tables.map(({ players }) => players.toSorted().join()));

function playToEnd(event, between = () => {}) {
  while (!isFinished(event)) {
    pair(event);
    playOut(event, earlierLetterWins);
    between();
  }
  return event;
}

test.each([2, 3, 4, 7, 12, 32])("a round robin of %i keeps to its fixtures, with even starts", (size) => {
  const event = newEvent(size, { format: "round-robin" });
  const fixtures = fixturesToCome(event);
  playToEnd(event);
  expect(event.rounds.map(({ tables }) => tables.map(({ players }) => players))).toEqual(fixtures);
  expect(event.rounds).toHaveLength(size - 1 + (size % 2));
  expect(new Set(meetings(event)).size).toBe((size * (size - 1)) / 2);
  for (const { id } of event.entrants) {
    const starts = fixtures.flat().filter(([starter]) => starter === id).length;
    expect(Math.abs(2 * starts - (size - 1))).toBeLessThanOrEqual(1);
  }
  expect(placesOf(event).map(({ wins }) => wins)).toEqual([...Array(size).keys()].reverse());
});

test("in a round robin all who stay meet once, whoever comes late or leaves", () => {
  const property = fc.property(fc.integer({ min: 4, max: 9 }), fc.nat(2), fc.nat(2), (size, comes, leaves) => {
    const event = newEvent(size, { format: "round-robin" });
    playToEnd(event, () => {
      if (event.rounds.length === comes + 1) enter(event, [{ id: "z", name: "z" }], true);
      if (event.rounds.length === leaves + 1) withdraw(event, "b");
    });
    const amongTheRest = meetings(event).filter((meeting) => !meeting.includes("b"));
    expect(amongTheRest).toHaveLength((size * (size - 1)) / 2);
    expect(new Set(amongTheRest).size).toBe(amongTheRest.length);
  });
  fc.assert(property, { seed: 16, numRuns: 50 });
});

test("only a round robin goes on past a postponed game, and only when asked", () => {
  for (const [format, refusal] of [
    ["round-robin", undefined],
    ["swiss", "result-missing"],
  ]) {
    const event = newEvent(4, { format });
    pair(event);
    expect(codeOf(() => pair(event))).toBe("result-missing");
    expect(codeOf(() => pairRound(event, { early: true }, 0, Math.random))).toBe(refusal);
  }
});

test("a knockout gives the best seeds the byes and the start, and plays for third place", () => {
  const event = playToEnd(newEvent(6, { format: "knockout", thirdPlace: true }));
  expect(event.rounds.map(spell)).toEqual(["de cf", "ad bc", "ab cd"]);
  expect(event.rounds[0].byes).toEqual(["a", "b"]);
  expect(order(event).slice(0, 4)).toBe("abcd");
  expect(codeOf(() => pair(event))).toBe("no-more-rounds");
});

test("a knockout after Swiss orders its entrants and leaves their figures alone", () => {
  const event = newEvent(6, { rounds: 1, cut: 4, ties: "half" });
  played(event, "ab 90:60, cd 80:60, ef 70:60");
  const figures = ({ entrant, wins, difference }) => `${entrant} ${wins} ${difference}`;
  const before = placesOf(event).map(figures).sort();
  expect(spell(pair(event))).toBe("af ce");
  // A knockout has no halves: the starter loses the tie.
  playOut(event, () => [50, 50]);
  expect(codeOf(() => rule(event, { round: 2, table: 1 }, { winner: "both" }))).toBe("needs-winner");
  expect(spell(pair(event))).toBe("ef");
  playOut(event, () => [1, 2]);
  expect(order(event)).toBe("feacdb");
  expect(placesOf(event).map(figures).sort()).toEqual(before);
  expect(isFinished(event)).toBe(true);
});

test("a knockout's result cannot change its winner under a later round", () => {
  const event = playToEnd(newEvent(4, { format: "knockout" }));
  const correct = (scores) => codeOf(() => setResult(structuredClone(event), { round: 1, table: 1 }, { scores }));
  expect([correct([81, 70]), correct([70, 81])]).toEqual([undefined, "bracket-moved-on"]);
  takeBackRound(event, 2);
  setResult(event, { round: 1, table: 1 }, { scores: [70, 81] });
  expect(spell(pair(event))).toBe("bd");
});

test("a bracket follows a change by hand, and passes over whoever has left", () => {
  const event = newEvent(8, { format: "knockout" });
  expect(spell(pair(event))).toBe("ah de bg cf");
  changePairing(
    event,
    1,
    ["ah", "bg", "de", "cf"].map((table) => [...table]),
  );
  playOut(event, earlierLetterWins);
  withdraw(event, "c");
  expect(pair(event)).toMatchObject({ tables: [{ players: ["a", "b"] }], byes: ["d"] });
  withdraw(event, "a");
  expect(spell(pair(event))).toBe("bd");
});
