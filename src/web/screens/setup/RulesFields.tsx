import "./setup.css";
import type { JSX } from "react";
import type { Expansion, Rules } from "../../../rules/types.ts";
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

export function RulesFields({
  value,
  onChange,
}: {
  value: RulesValue;
  onChange(value: RulesValue): void;
}): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const { expansions, rules } = value;
  return (
    <>
      <ExpansionFields value={expansions} onChange={(chosen) => onChange({ rules, expansions: chosen })} />
      <Fold title={t("rules.title")} gist={ruleTerms(words, value).join(", ") || t("rules.usual")}>
        <Switch
          label={t("rules.farmers")}
          hint={t("rules.farmersHint")}
          checked={rules.farmers}
          onChange={(farmers) => onChange({ expansions, rules: { ...rules, farmers } })}
        />
        {expansions.includes("princess-and-dragon") && (
          <Choice
            label={t("rules.dragon")}
            value={rules.dragonMoves}
            options={[
              { value: "before-scoring", label: t("rules.before") },
              { value: "after-scoring", label: t("rules.after") },
            ]}
            onChange={(dragonMoves) => onChange({ expansions, rules: { ...rules, dragonMoves } })}
          />
        )}
      </Fold>
    </>
  );
}
