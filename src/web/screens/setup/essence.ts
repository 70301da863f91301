// What is left of a set-up without the choices that make no difference to it.
import type { House } from "../../../record/record.ts";
import { DEFAULT_RULES, EXPANSIONS } from "../../../rules/types.ts";
import { rulesThatMatter, tilesToDraw } from "./options.ts";
import type { Setup } from "./setups.ts";

function houseOf(setup: Setup): House {
  const { hand, tiles, ties } = setup.house;
  return {
    ...(hand !== undefined && { hand }),
    ...(tiles !== undefined && tiles < tilesToDraw(setup) && { tiles }),
    ...(ties === "starter-loses" && (setup.players ?? 2) === 2 && { ties }),
  };
}

/** A form remembers a rule of an expansion that has been switched off again. A game does not get it. */
export function essenceOf(setup: Setup): Setup {
  const { clock, players, aids } = setup;
  const chosen = Object.fromEntries(rulesThatMatter(setup).map((rule) => [rule, setup.rules[rule]]));
  return {
    expansions: EXPANSIONS.filter((expansion) => setup.expansions.includes(expansion)),
    rules: { ...DEFAULT_RULES, ...chosen },
    house: houseOf(setup),
    clock,
    players,
    aids,
  };
}

/** Whether a form stands as choosing this set-up would leave it. */
export function follows(form: Setup, setup: Setup, { clocks }: { clocks: boolean }): boolean {
  const applied = { ...setup, players: setup.players ?? form.players, aids: setup.aids ?? form.aids };
  const text = (each: Setup): string => JSON.stringify(essenceOf(clocks ? each : { ...each, clock: undefined }));
  return text(form) === text(applied);
}
