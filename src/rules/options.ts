// Checks a game's options, which may come from plain JavaScript.
import { EXPANSIONS, type GameOptions, MAX_PLAYERS, MIN_PLAYERS } from "./types.ts";

const RULE_VALUES = new Map<string, unknown[]>([
  ["farmers", [true, false]],
  ["dragonMoves", ["before-scoring", "after-scoring"]],
]);

/** Throws a `RangeError` that names what is unknown. */
export function checkOptions({ players, expansions, rules }: Required<GameOptions>): void {
  if (!Number.isInteger(players) || players < MIN_PLAYERS || players > MAX_PLAYERS) {
    throw new RangeError(`\`players\` is a number from ${MIN_PLAYERS} to ${MAX_PLAYERS}.`);
  }
  for (const expansion of expansions) {
    if (!EXPANSIONS.includes(expansion)) throw new RangeError(`There is no expansion ${expansion}.`);
  }
  for (const [rule, value] of Object.entries(rules)) {
    const values = RULE_VALUES.get(rule);
    if (!values) throw new RangeError(`There is no rule ${rule}.`);
    if (value !== undefined && !values.includes(value))
      throw new RangeError(`The rule ${rule} is ${values.join(" or ")}.`);
  }
}
