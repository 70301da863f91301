import "./setup.css";
import type { JSX } from "react";
import { useStrings } from "../../i18n.ts";
import { type Aids, ALL_AIDS } from "../../saved/aids.ts";
import { Switch } from "../../ui/fields.tsx";
import { strings } from "./strings.ts";

interface AidsFieldsProps {
  value: Aids;
  onChange(aids: Aids): void;
  /** For a menu: a small heading, and no explanations. */
  brief?: boolean;
}

export function AidsFields({ value, onChange, brief }: AidsFieldsProps): JSX.Element {
  const t = useStrings(strings);
  return (
    <fieldset className={brief ? "setup-brief" : "setup-group"}>
      <legend className={brief ? "field-label" : undefined}>{t("aids.title")}</legend>
      {(Object.keys(ALL_AIDS) as (keyof Aids)[]).map((aid) => (
        <Switch
          key={aid}
          label={t(`aids.${aid}.name`)}
          hint={brief ? undefined : t(`aids.${aid}.hint`)}
          checked={value[aid]}
          onChange={(on) => onChange({ ...value, [aid]: on })}
        />
      ))}
    </fieldset>
  );
}
