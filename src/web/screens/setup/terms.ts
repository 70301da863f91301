// A set-up in a few words for each choice.
import type { House } from "../../../record/record.ts";
import { optionsThatMatter } from "../../../rules/options.ts";
import type { Translate } from "../../../text/i18n.ts";
import { expansionName, ruleName, ruleValueName } from "../../../text/names.ts";
import { AID_NAMES, type Aids } from "../../saved/aids.ts";
import { describeControl } from "../online/ClockFields.tsx";
import { strings as onlineStrings } from "../online/strings.ts";
import { essenceOf } from "./essence.ts";
import type { Setup } from "./setups.ts";
import { strings } from "./strings.ts";

const { t } = strings;

/** Only those that differ from the default. */
export function ruleTerms(words: Translate, { expansions, rules }: Pick<Setup, "expansions" | "rules">): string[] {
  return optionsThatMatter(expansions, rules).flatMap(({ name, values: [usual] }) => {
    const value = rules[name];
    if (value === undefined || value === usual) return [];
    const chosen = ruleValueName(words, name, value);
    return typeof value === "boolean" ? chosen : `${ruleName(words, name)}: ${chosen}`;
  });
}

export function houseTerms({ hand, tiles, ties }: House): string[] {
  return [
    ...(hand === undefined ? [] : [t(hand === "ahead" ? "house.hand.ahead" : "house.hand.three")]),
    ...(tiles === undefined ? [] : [t("house.short.term", { count: tiles })]),
    ...(ties === "starter-loses" ? [t("house.ties.name")] : []),
  ];
}

export function aidsGist(aids: Partial<Aids>): string {
  const on = AID_NAMES.filter((aid) => aids[aid] !== false);
  if (on.length === 0 || on.length === AID_NAMES.length) return t(on.length === 0 ? "aids.none" : "aids.all");
  return on.map((aid) => t(`aids.${aid}.name`)).join(" · ");
}

export function termsOf(words: Translate, setup: Setup): string[] {
  const { expansions, house, clock, players, aids } = essenceOf(setup);
  return [
    ...(players === undefined ? [] : [t("playerCount", { count: players })]),
    ...(expansions.length === 0 ? [t("base")] : expansions.map((expansion) => expansionName(words, expansion))),
    ...ruleTerms(words, setup),
    ...houseTerms(house),
    describeControl(onlineStrings.t, clock),
    ...(aids ? [t("aids.fixedTerm", { aids: aidsGist(aids) })] : []),
  ];
}
