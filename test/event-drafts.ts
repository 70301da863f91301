// Events in memory, for the tests of their rules. Entrants are named a, b, c ... and then by number.
import { openTables } from "../src/events/outcome.ts";
import { setResult } from "../src/events/results.ts";
import { pairRound } from "../src/events/rounds.ts";
import { Random } from "../src/rules/random.ts";

const SETTINGS = { format: "swiss", rounds: 9, cut: 0, tables: "real", ties: "starter-loses", bestOf: 1, open: true };

export function newEvent(size, settings = {}) {
  const ids = Array.from({ length: size }, (_, index) => (index < 26 ? String.fromCharCode(97 + index) : `n${index}`));
  const entrants = ids.map((id) => ({ id, name: id }));
  return { revision: 1, settings: { ...SETTINGS, roundMinutes: 45, ...settings }, entrants, rounds: [] };
}

/** Pairs the next round, by hand if tables such as "ab cd" are given. */
export function pair(event, tables?, random = new Random(1)) {
  pairRound(event, { tables: tables?.split(" ").map((table) => [...table]) }, 0, () => random.next());
  return event.rounds.at(-1);
}

export const spell = (round) => round.tables.map(({ players }) => players.join("")).join(" ");

/** Gives each open table the scores that `scoresOf` names for its players. */
export function playOut(event, scoresOf) {
  for (const { round, table, seating } of openTables(event)) {
    setResult(event, { round, table }, { scores: scoresOf(seating.players, table - 1) });
  }
}

/** A round by hand with its scores, such as "ab 80:70, cd 60:61". */
export function played(event, text) {
  const tables = text.split(", ").map((table) => table.split(" "));
  pair(event, tables.map(([players]) => players).join(" "));
  playOut(event, (_, table) => tables[table][1].split(":").map(Number));
}

export const earlierLetterWins = ([starter, other]) => (starter < other ? [80, 70] : [70, 80]);

export function codeOf(action) {
  try {
    action();
  } catch (error) {
    return error.code ?? error;
  }
}
