import { expect, test } from "vitest";
import { Random } from "../src/engine/random.ts";
import { RULE_OPTIONS } from "../src/rules/options.ts";
import { EXPANSIONS } from "../src/rules/types.ts";
import { MIXES, PLAIN_PAIRS, pickOptions } from "./mix.ts";

test.each([
  ["plain", [2], ["german-cathedrals"], []],
  ["duel", [2], ["german-cathedrals"], []],
  ["any", [2, 3, 4, 5, 6], EXPANSIONS, RULE_OPTIONS],
  ["expanded", [2, 3, 4, 5, 6], EXPANSIONS, RULE_OPTIONS],
  ["crowd", [3, 4, 5, 6], EXPANSIONS, RULE_OPTIONS],
])(
  "the %s mix has games of %j players, with each of its expansions and options",
  (mix, players, expansions, options) => {
    const random = new Random(1);
    const games = Array.from({ length: 5000 }, () => pickOptions(random, { plain: PLAIN_PAIRS, ...MIXES }[mix]));
    const seen = (partsOf) => new Set(games.flatMap(partsOf));
    expect(seen((game) => game.players)).toEqual(new Set(players));
    expect(seen((game) => game.expansions)).toEqual(new Set(expansions));
    expect(seen((game) => Object.keys(game.rules ?? {}))).toEqual(new Set(options.map(({ name }) => name)));
  },
);
