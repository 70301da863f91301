import { type JSX, useState } from "react";
import { EXPANSIONS, type Expansion } from "../../../rules/types.ts";
import { expansionName, expansionSummary } from "../../../text/names.ts";
import { loadArt } from "../../board/art/gallery.ts";
import { ExpansionIcon } from "../../board/ExpansionIcon.tsx";
import { useGameText } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { Switch } from "../../ui/fields.tsx";
import { strings } from "./strings.ts";

interface ExpansionFieldsProps {
  value: Expansion[];
  onChange(expansions: Expansion[]): void;
}

export function ExpansionFields({ value, onChange }: ExpansionFieldsProps): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const [touched, setTouched] = useState(value.at(0));
  const toggle = (toggled: Expansion, on: boolean): void => {
    setTouched(toggled);
    // Fetched now, it is there when the game begins, even with no network by then.
    if (on) void loadArt([toggled]);
    onChange(EXPANSIONS.filter((each) => (each === toggled ? on : value.includes(each))));
  };
  return (
    <fieldset className="setup-group">
      <legend>{t("expansions")}</legend>
      <div className="setup-expansions">
        {EXPANSIONS.map((expansion) => (
          <Switch
            key={expansion}
            label={expansionName(words, expansion)}
            hint={expansionSummary(words, expansion)}
            picture={<ExpansionIcon expansion={expansion} className="setup-sign" />}
            checked={value.includes(expansion)}
            onChange={(on) => toggle(expansion, on)}
          />
        ))}
      </div>
      {/* Where there is no room for a line under each, the one that was last touched is explained. */}
      {touched && (
        <p className="field-hint setup-touched" aria-hidden>
          <b>{expansionName(words, touched)}:</b> {expansionSummary(words, touched)}
        </p>
      )}
    </fieldset>
  );
}
