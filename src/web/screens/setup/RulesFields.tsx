import "./setup.css";
import type { JSX } from "react";
import { optionsThatMatter, withDefaults } from "../../../rules/options.ts";
import type { Expansion, Rules } from "../../../rules/types.ts";
import { ruleHint, ruleName, ruleValueName } from "../../../text/names.ts";
import { useGameText } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { Fold } from "../../ui/Fold.tsx";
import { Choice, Switch } from "../../ui/fields.tsx";
import { ExpansionFields } from "./ExpansionFields.tsx";
import { strings } from "./strings.ts";
import { ruleTerms } from "./terms.ts";

interface RulesValue {
  expansions: Expansion[];
  rules: Rules;
}

/** Only the options that matter with the chosen expansions. */
export function OptionFields({ value, onChange }: { value: RulesValue; onChange(rules: Rules): void }): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const rules = withDefaults(value.rules);
  return (
    <Fold title={t("rules.title")} gist={ruleTerms(words, value).join(" · ") || t("rules.usual")}>
      {optionsThatMatter(value.expansions, rules).map(({ name, values }) => {
        const chosen = rules[name];
        const labels = { label: ruleName(words, name), hint: ruleHint(words, name) };
        const choose = (to: unknown): void => onChange({ ...rules, [name]: to });
        if (typeof chosen === "boolean") return <Switch key={name} {...labels} checked={chosen} onChange={choose} />;
        const options = (values as readonly (typeof chosen)[]).map((each) => ({
          value: each,
          label: ruleValueName(words, name, each),
        }));
        return <Choice key={name} {...labels} value={chosen} options={options} onChange={choose} />;
      })}
    </Fold>
  );
}

/** The expansions and their options together. */
export function RulesFields(props: { value: RulesValue; onChange(value: RulesValue): void }): JSX.Element {
  const { value, onChange } = props;
  const { expansions, rules } = value;
  return (
    <>
      <ExpansionFields value={expansions} onChange={(chosen) => onChange({ expansions: chosen, rules })} />
      <OptionFields value={value} onChange={(chosen) => onChange({ expansions, rules: chosen })} />
    </>
  );
}
