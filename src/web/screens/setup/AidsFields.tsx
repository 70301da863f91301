import "./setup.css";
import type { JSX } from "react";
import { useStrings } from "../../i18n.ts";
import { AID_NAMES, type Aids } from "../../saved/aids.ts";
import { Switch } from "../../ui/fields.tsx";
import { strings } from "./strings.ts";

interface AidsFieldsProps {
  value: Aids;
  onChange(aids: Aids): void;
  /** For a menu: a small heading, and no explanations. */
  brief?: boolean;
  /** Those that are not the player's to choose. */
  fixed?: Partial<Aids>;
}

export function AidsFields({ value, onChange, brief, fixed = {} }: AidsFieldsProps): JSX.Element {
  const t = useStrings(strings);
  return (
    <fieldset className={brief ? "setup-brief" : "setup-group"}>
      <legend className={brief ? "field-label" : "sr-only"}>{t("aids.title")}</legend>
      {AID_NAMES.some((aid) => aid in fixed) && <p className="field-hint">{t("aids.areFixed")}</p>}
      {AID_NAMES.map((aid) => (
        <Switch
          key={aid}
          label={t(`aids.${aid}.name`)}
          hint={brief ? undefined : t(`aids.${aid}.hint`)}
          checked={fixed[aid] ?? value[aid]}
          disabled={aid in fixed}
          onChange={(on) => onChange({ ...value, [aid]: on })}
        />
      ))}
    </fieldset>
  );
}
