import fc from "fast-check";
import { expect, test } from "vitest";
import { RULE_OPTIONS } from "../../../rules/options.ts";
import { EXPANSIONS } from "../../../rules/types.ts";
import { ALL_AIDS } from "../../saved/aids.ts";
import { essenceOf } from "./essence.ts";
import { parseSetupCode, setupRoute } from "./link.ts";
import { BUILT_IN } from "./setups.ts";

const maybe = (...values) => fc.constantFrom(undefined, ...values);
const setups = fc.record({
  expansions: fc.shuffledSubarray([...EXPANSIONS]),
  rules: fc.record(Object.fromEntries(RULE_OPTIONS.map(({ name, values }) => [name, fc.constantFrom(...values)]))),
  house: fc.record({ hand: maybe("ahead", 3), tiles: maybe(1, 40, 150), ties: maybe("shared", "starter-loses") }),
  clock: maybe({ minutes: 7, incrementSeconds: 2 }, { daysPerTurn: 3 }),
  players: maybe(2, 6),
  aids: maybe({ ...ALL_AIDS, fields: false }),
});
const codeOf = (data) => Buffer.from(JSON.stringify(data)).toString("base64url");

test("a link gives its set-up back, also with the full stop of a sentence after it", () => {
  const property = fc.property(setups, fc.string({ unit: "binary", maxLength: 20 }), (setup, name) => {
    const [, code] = /^\/setup\/([\w-]+)$/.exec(setupRoute({ name, setup }));
    expect(parseSetupCode(`${code}.`)).toEqual({ name, setup: essenceOf(setup) });
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [codeOf({ v: 1, expansions: ["hills-and-sheep"] }), { fault: "unknown", name: "hills-and-sheep" }],
  [codeOf({ v: 1, expansions: [], rules: { auctions: true } }), { fault: "unknown", name: "auctions" }],
  [codeOf({ v: 2, sets: [] }), { fault: "newer" }],
  [codeOf({ v: 1, expansions: [], players: 9 }), { fault: "damaged" }],
  [codeOf({ v: 1, expansions: [] }).slice(0, -4), { fault: "damaged" }],
  ["ä%", { fault: "damaged" }],
])("%s is refused", (code, fault) => {
  expect(parseSetupCode(code)).toEqual(fault);
});

test("a tie's rule is for two, and a short game is shorter than the whole", () => {
  const { championship } = BUILT_IN;
  expect(essenceOf({ ...championship, players: 3 }).house).toEqual({});
  expect(essenceOf({ ...championship, house: { tiles: 70 } }).house).toEqual({ tiles: 70 });
  expect(essenceOf({ ...championship, house: { tiles: 71 } }).house).toEqual({});
});
