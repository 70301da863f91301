// What is left of a set-up without the choices that make no difference to it.
import type { House } from "../../../record/record.ts";
import { Game } from "../../../rules/game.ts";
import { optionsThatMatter, withDefaults } from "../../../rules/options.ts";
import { EXPANSIONS, MIN_PLAYERS } from "../../../rules/types.ts";
import type { Setup } from "./setups.ts";

/** Without the start tile. */
export function tilesToDraw({ expansions, rules }: Pick<Setup, "expansions" | "rules">): number {
  return new Game({ players: MIN_PLAYERS, expansions, rules }).tilesLeft;
}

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
  const chosen = Object.fromEntries(
    optionsThatMatter(setup.expansions, setup.rules).map(({ name }) => [name, setup.rules[name]]),
  );
  return {
    expansions: EXPANSIONS.filter((expansion) => setup.expansions.includes(expansion)),
    rules: withDefaults(chosen),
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
