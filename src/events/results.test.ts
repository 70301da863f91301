import { expect, test } from "vitest";
import { codeOf, newEvent, pair, played, spell } from "../../test/event-drafts.ts";
import { enter, reinstate, withdraw } from "./entrants.ts";
import { labelsOf, pastedNames } from "./names.ts";
import { openTables } from "./outcome.ts";
import { claimResult, clearResult, liftRuling, rule, setResult } from "./results.ts";
import { changePairing } from "./rounds.ts";
import { placesOf, separator } from "./standings.ts";

const FIRST = { round: 1, table: 1 };
const rows = (event) =>
  placesOf(event).map((p) => [p.rank, p.entrant, p.wins, p.buchholzCut1, p.buchholzMedian, p.difference].join(" "));

test("the four figures, with byes and a tie, worked out on paper", () => {
  const event = newEvent(5);
  played(event, "ab 80:70, cd 60:60");
  played(event, "ea 50:75, bc 90:60");
  played(event, "da 70:71, eb 66:60");
  // Wins: a 3; d 2 and e 2, with a bye each; b 1; c 1, its bye.
  expect(rows(event)).toEqual(["1 a 3 4 2 36", "2 d 2 4 1 -1", "3 e 2 4 1 -19", "4 b 1 5 2 14", "5 c 1 3 1 -30"]);
  const places = placesOf(event);
  expect(places.slice(1).map((place, index) => separator(places[index], place))).toEqual([
    "wins",
    "difference",
    "wins",
    "buchholzCut1",
  ]);
  expect(places[1].meetings.map(({ opponent, extreme }) => [opponent, extreme])).toEqual([
    ["c", undefined],
    [undefined, "lowest"],
    ["a", "highest"],
  ]);
});

test("a tie can count half, and entrants whom nothing separates share a rank", () => {
  const event = newEvent(4, { ties: "half" });
  played(event, "ab 60:60, cd 70:60");
  expect(rows(event)).toEqual(["1 c 1 0 0 10", "2 a 0.5 0 0 0", "2 b 0.5 0 0 0", "4 d 0 0 0 -10"]);
});

test.each([
  ["starter-loses", "9:0 9:0", [1, 0]],
  ["starter-loses", "9:0 0:9", undefined],
  // b starts the second game, and so loses its tie.
  ["starter-loses", "9:0 5:5", [1, 0]],
  ["starter-loses", "5:5 9:0 5:5", [0, 1]],
  ["half", "9:0 5:5", undefined],
  ["half", "9:0 5:5 0:9", [0.5, 0.5]],
])("a duel (%s) of %s", (ties, games, wins) => {
  const event = newEvent(2, { bestOf: 3, ties });
  pair(event, "ab");
  for (const game of games.split(" ")) setResult(event, FIRST, { scores: game.split(":").map(Number) });
  const winsOf = (id) => placesOf(event).find(({ entrant }) => entrant === id).wins;
  expect(openTables(event).length === 0 ? [winsOf("a"), winsOf("b")] : undefined).toEqual(wins);
});

test("a correction can reopen a duel, whose games come in order", () => {
  const event = newEvent(2, { bestOf: 3 });
  pair(event, "ab");
  expect(codeOf(() => setResult(event, { ...FIRST, game: 2 }, { scores: [1, 0] }))).toBe("no-such-table");
  for (const game of [1, 2]) setResult(event, { ...FIRST, game }, { scores: [9, 0] });
  setResult(event, { ...FIRST, game: 1 }, { scores: [9, 0], forfeit: 0 });
  expect(openTables(event)).toMatchObject([{ game: 2 }]);
  clearResult(event, { ...FIRST, game: 1 });
  expect(openTables(event)).toMatchObject([{ game: 0 }]);
});

test("a result stands once both players have said it", () => {
  const event = newEvent(4);
  pair(event, "ab cd");
  const claim = (entrant, scores) => claimResult(event, FIRST, entrant, { scores }).map(({ kind }) => kind);
  expect(codeOf(() => claim("c", [80, 70]))).toBe("not-your-table");
  expect([claim("a", [80, 70]), claim("a", [80, 70]), claim("b", [70, 80])]).toEqual([["claimed"], [], ["disputed"]]);
  expect(openTables(event)).toHaveLength(2);
  expect([claim("b", [80, 70]), claim("b", [80, 70])]).toEqual([["confirmed"], []]);
  expect(codeOf(() => claim("b", [70, 80]))).toBe("already-decided");
  expect(rows(event)[0]).toBe("1 a 1 0 0 10");
});

test("a withdrawal loses an open table, but not one whose score awaits confirmation", () => {
  const event = newEvent(5);
  withdraw(event, "e");
  expect(event.entrants).toHaveLength(4);
  pair(event, "ab cd");
  claimResult(event, FIRST, "a", { scores: [80, 70] });
  for (const id of "ac") withdraw(event, id);
  expect(event.rounds[0].tables.map(({ ruling }) => ruling)).toEqual([undefined, { winner: 1, reason: "withdrawn" }]);
  claimResult(event, FIRST, "b", { scores: [80, 70] });
  reinstate(event, "c");
  expect(codeOf(() => pair(event, "ab cd"))).toBe("bad-pairing");
  expect(pair(event, "bc").byes).toEqual(["d"]);
});

test("a ruling outranks the scores until it is lifted", () => {
  const event = newEvent(2);
  played(event, "ab 80:70");
  rule(event, FIRST, { winner: 1, reason: "adjudicated" });
  expect(rows(event)).toEqual(["1 b 1 0 0 -10", "2 a 0 0 0 10"]);
  liftRuling(event, FIRST);
  expect(rows(event)[0]).toBe("1 a 1 0 0 10");
});

test("a change of pairing seats a latecomer, and never drops a result", () => {
  const event = newEvent(5);
  pair(event, "ab cd");
  setResult(event, FIRST, { scores: [80, 70] });
  enter(event, [{ id: "z", name: "z" }], false);
  const change = (tables) =>
    codeOf(() =>
      changePairing(
        event,
        1,
        tables.split(" ").map((table) => [...table]),
      ),
    );
  expect([change("ba cd"), change("ab"), change("ab dc"), change("ab dc ze")]).toEqual([
    "has-result",
    "bad-pairing",
    undefined,
    undefined,
  ]);
  expect([spell(event.rounds[0]), event.rounds[0].byes, openTables(event).length]).toEqual(["ab dc ze", [], 2]);
});

test("pasted names are the same however they were saved, and namesakes are told apart", () => {
  const names = pastedNames("\ufeffAnna\tMüller \r\n\r\n  Ben\rANNA  MÜLLER\n");
  expect(names).toEqual(["Anna Müller", "Ben", "ANNA MÜLLER"]);
  expect([...labelsOf(names.map((name, id) => ({ id, name }))).values()].at(-1)).toBe("ANNA MÜLLER (2)");
});
