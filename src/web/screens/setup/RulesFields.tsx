import "./setup.css";
import type { JSX } from "react";
import { EXPANSIONS, type Expansion, type Rules } from "../../../rules/types.ts";
import { expansionName, expansionSummary } from "../../../text/names.ts";
import { TileImage } from "../../board/TileImage.tsx";
import { useGameText, useTownNames } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { Choice, Switch } from "../../ui/fields.tsx";
import { strings } from "./strings.ts";

interface RulesValue {
  expansions: Expansion[];
  rules: Rules;
}

const SAMPLE_TILES: Readonly<Record<Expansion, string>> = {
  "german-cathedrals": "cologne",
  "inns-and-cathedrals": "IC13",
  "princess-and-dragon": "PD5",
  river: "source",
  abbot: "Eg",
};

export function RulesFields({
  value,
  onChange,
}: {
  value: RulesValue;
  onChange(value: RulesValue): void;
}): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const townNames = useTownNames();
  const { expansions, rules } = value;
  const toggle = (toggled: Expansion, on: boolean): void =>
    onChange({ rules, expansions: EXPANSIONS.filter((each) => (each === toggled ? on : expansions.includes(each))) });
  return (
    <>
      <fieldset className="setup-group">
        <legend>{t("expansions")}</legend>
        {EXPANSIONS.map((expansion) => (
          <Switch
            key={expansion}
            label={expansionName(words, expansion)}
            hint={expansionSummary(words, expansion)}
            picture={<TileImage tile={SAMPLE_TILES[expansion]} townNames={townNames} className="setup-tile" />}
            checked={expansions.includes(expansion)}
            onChange={(on) => toggle(expansion, on)}
          />
        ))}
      </fieldset>
      <fieldset className="setup-group">
        <legend>{t("rules.title")}</legend>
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
      </fieldset>
    </>
  );
}
