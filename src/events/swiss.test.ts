import fc from "fast-check";
import { expect, test } from "vitest";
import { codeOf, newEvent, pair, played, playOut, spell } from "../../test/event-drafts.ts";
import { Random } from "../rules/random.ts";
import { enter, withdraw } from "./entrants.ts";
import { placesOf } from "./standings.ts";

/** Worst first, and counted from the rounds alone. */
function fieldOf(event) {
  const field = new Map(
    placesOf(event).map(({ entrant: id, wins }) => [id, { id, wins, starts: 0, lead: 0, byes: 0, met: [] }]),
  );
  for (const { tables, byes } of event.rounds) {
    for (const id of byes) field.get(id).byes++;
    for (const [starter, other] of tables.map(({ players }) => players.map((id) => field.get(id)))) {
      starter.starts++;
      starter.lead++;
      other.lead--;
      starter.met.push(other.id);
      other.met.push(starter.id);
    }
  }
  for (const { id, withdrawn } of event.entrants) if (withdrawn) field.delete(id);
  return [...field.values()].reverse();
}

const gap = (one, other) => (one.wins - other.wins) ** 2;

/** By trying every pairing. Infinity if none is legal. */
function leastGaps([first, ...rest]) {
  if (!first) return 0;
  const rivals = rest.filter((rival) => !first.met.includes(rival.id) && Math.abs(first.lead + rival.lead) < 4);
  return Math.min(...rivals.map((rival) => gap(first, rival) + leastGaps(rest.filter((other) => other !== rival))));
}

function bestByTrial(field) {
  const fewest = Math.min(...field.map(({ byes }) => byes));
  for (const bye of field.length % 2 ? field.filter(({ byes }) => byes === fewest) : [undefined]) {
    const gaps = leastGaps(field.filter((other) => other !== bye));
    if (gaps < Infinity) return { bye: bye?.id, gaps };
  }
}

/** Plays an event with random results, and names the rules that its pairings break. */
function faultsOf({ size, rounds, ties, unruly, seed }) {
  const random = new Random(seed);
  const event = newEvent(size, { rounds, ties });
  const faults = [];
  const check = (holds, rule) => holds || faults.push(`round ${event.rounds.length}: ${rule}`);
  for (let number = 0; number < rounds; number++) {
    if (unruly && number > 0 && random.below(3) === 0) enter(event, [{ id: `late${number}`, name: "" }], true);
    if (unruly && number > 0 && number < 3) withdraw(event, event.entrants[random.below(size)].id);
    const field = fieldOf(event);
    const small = field.length <= 10;
    const best = small && bestByTrial(field);
    const refusal = codeOf(() => pair(event, undefined, random));
    if (refusal) {
      check(refusal === "no-legal-pairing" && small && !best, `refused with ${refusal}`);
      break;
    }
    const { tables, byes } = event.rounds.at(-1);
    const byId = new Map(field.map((contender) => [contender.id, contender]));
    const pairs = tables.map(({ players }) => players.map((id) => byId.get(id)));
    const seated = [...tables.flatMap(({ players }) => players), ...byes];
    check(String(seated.sort()) === String([...byId.keys()].sort()), "everybody once");
    for (const [starter, other] of pairs) {
      check(!starter.met.includes(other.id), "nobody meets twice");
      check(starter.lead < 2 && other.lead > -2, "two starts ahead or behind");
      const forced = unruly && (other.lead === 2 || starter.lead === -2);
      check(starter.starts <= other.starts || forced, "whoever has started less starts");
    }
    if (small) {
      check(best && byes[0] === best.bye, "the bye");
      check(pairs.reduce((sum, [one, other]) => sum + gap(one, other), 0) === best?.gaps, "equal scores meet");
    } else check(byes[0] === (field.length % 2 ? field.find(({ byes }) => byes === 0).id : undefined), "the bye");
    playOut(event, () => [60 + random.below(8), 60 + random.below(8)]);
  }
  return faults;
}

test.each([
  { events: 1500, least: 4, most: 10, rounds: 7 },
  { events: 460, least: 14, most: 32, rounds: 6 },
  { events: 40, least: 33, most: 128, rounds: 7 },
])(
  "$events random events of $least to $most keep every rule",
  { timeout: 600_000 },
  ({ events, least, most, rounds }) => {
    const plans = fc.record({
      size: fc.integer({ min: least, max: most }),
      rounds: fc.constant(rounds),
      ties: fc.constantFrom("starter-loses", "half"),
      unruly: fc.boolean(),
      seed: fc.noBias(fc.integer()),
    });
    const examples = [[{ size: most, rounds, ties: "starter-loses", unruly: false, seed: 1 }]];
    fc.assert(
      fc.property(plans, (plan) => void expect(faultsOf(plan)).toEqual([])),
      { numRuns: events, seed: 16, examples },
    );
  },
);

test("the limit on starts outranks equal scores", () => {
  const event = newEvent(8);
  played(event, "ac 9:0, bd 9:0, eg 9:0, hf 0:9");
  played(event, "ae 9:0, bf 9:0, cg 9:0, dh 9:0");
  // Only a and b have won twice, but both have also started twice.
  expect(spell(pair(event))).toMatch(/^[c-h]a [c-h]b /);
});

test("it says so when no legal pairing is left, and the organiser can still pair by hand", () => {
  const event = newEvent(4);
  for (const round of ["ab 9:0, cd 9:0", "ca 9:0, db 9:0", "ad 9:0, bc 9:0"]) played(event, round);
  expect(codeOf(() => pair(event))).toBe("no-legal-pairing");
  expect(spell(pair(event, "ba dc"))).toBe("ba dc");
});
