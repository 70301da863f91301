// A game's options: which there are, whether they are sound, and the rule set that they compile to.
import { arrange, canBeArranged } from "../engine/arrangement.ts";
import type { RuleOption } from "../engine/parts.ts";
import { Position } from "../engine/position.ts";
import { RuleSet } from "../engine/rule-set.ts";
import { type Expansion, type GameOptions, MAX_PLAYERS, MIN_PLAYERS } from "../engine/types.ts";
import type { Rules } from "../engine/vocabulary.ts";
import { EXPANSION_RULES } from "./expansions.ts";

/** Each option of the rules, with the expansion that it belongs to. Its first value is the default. */
export const RULE_OPTIONS: readonly (RuleOption & { expansion?: Expansion })[] = [
  { name: "farmers", values: [true, false], alwaysWritten: true },
  { name: "twoTileCity", values: [4, 2] },
  { name: "fieldScoring", values: ["standard", "first-edition"], needs: "farmers" },
  ...EXPANSION_RULES.flatMap(({ id, options = [] }) => options.map((option) => ({ ...option, expansion: id }))),
];

export function withDefaults(rules: Partial<Rules> = {}): Required<Rules> {
  return Object.fromEntries(
    RULE_OPTIONS.map(({ name, values }) => [name, rules[name] ?? values[0]]),
  ) as unknown as Required<Rules>;
}

export const DEFAULT_RULES: Readonly<Required<Rules>> = withDefaults();

/** The rules as a record has them. The later ones are left out at their defaults, so that older programs can read it. */
export function writtenRules(rules: Partial<Rules> = {}): Rules {
  const all = withDefaults(rules);
  const written = RULE_OPTIONS.filter(({ name, values, alwaysWritten }) => alwaysWritten || all[name] !== values[0]);
  return Object.fromEntries(written.map(({ name }) => [name, all[name]])) as unknown as Rules;
}

/** The options that change anything in a game with these expansions and rules. */
export function optionsThatMatter(expansions: readonly Expansion[], rules: Partial<Rules> = {}): typeof RULE_OPTIONS {
  return RULE_OPTIONS.filter(
    ({ expansion, needs }) => (!expansion || expansions.includes(expansion)) && (!needs || withDefaults(rules)[needs]),
  );
}

/** Options may come from plain JavaScript. Throws a `RangeError` that names what is unknown. */
function checkOptions({ players, expansions = [], rules = {} }: GameOptions): void {
  if (!Number.isInteger(players) || players < MIN_PLAYERS || players > MAX_PLAYERS) {
    throw new RangeError(`\`players\` is a number from ${MIN_PLAYERS} to ${MAX_PLAYERS}.`);
  }
  for (const expansion of expansions) {
    if (!EXPANSION_RULES.some(({ id }) => id === expansion))
      throw new RangeError(`There is no expansion ${expansion}.`);
  }
  for (const [rule, value] of Object.entries(rules)) {
    const values: readonly unknown[] | undefined = RULE_OPTIONS.find(({ name }) => name === rule)?.values;
    if (!values) throw new RangeError(`There is no rule ${rule}.`);
    if (value !== undefined && !values.includes(value))
      throw new RangeError(`The rule ${rule} is ${values.join(" or ")}.`);
  }
}

/** A server sees few set-ups at a time, out of some hundred thousand. */
const RULE_SETS_KEPT = 64;
const ruleSets = new Map<string, RuleSet>();

function ruleSetOf(options: GameOptions): RuleSet {
  checkOptions(options);
  const chosen = EXPANSION_RULES.filter(({ id }) => options.expansions?.includes(id));
  const rules = Object.freeze(withDefaults(options.rules));
  const key = JSON.stringify([options.players, chosen.map(({ id }) => id), rules]);
  const ruleSet = ruleSets.get(key) ?? new RuleSet(options.players, rules, chosen, EXPANSION_RULES);
  ruleSets.delete(key);
  ruleSets.set(key, ruleSet);
  if (ruleSets.size > RULE_SETS_KEPT) ruleSets.delete(ruleSets.keys().next().value as string);
  return ruleSet;
}

/** The engine's own state for a new game. Throws a `RangeError`, which for an impossible start is an `ArrangementError`. */
export function newPosition(options: GameOptions): Position {
  const position = new Position(ruleSetOf(options));
  if (options.start) arrange(position, options.start);
  return position;
}

/** The expansions with which a game may begin from an arrangement. */
export function arrangeableExpansions(): Expansion[] {
  return EXPANSION_RULES.map(({ id }) => id).filter((id) =>
    canBeArranged(ruleSetOf({ players: MIN_PLAYERS, expansions: [id] })),
  );
}
