import type { JSX } from "react";
import type { TimeControl } from "../../../protocol/games.ts";
import { type Translate, useStrings } from "../../i18n.ts";
import { Choice, Select } from "../../ui/fields.tsx";
import { strings } from "./strings.ts";

const DEFAULTS = { none: undefined, minutes: { minutes: 15, incrementSeconds: 10 }, days: { daysPerTurn: 3 } };
const KINDS = ["none", "minutes", "days"] as const;
const MINUTES = [1, 3, 5, 10, 15, 20, 30, 45, 60];
const INCREMENTS = [0, 3, 5, 10, 15, 20, 30, 60];
const DAYS = [1, 2, 3, 5, 7, 14];

/** A shared set-up may bring a number that is not among the usual ones. */
function optionsOf(usual: number[], chosen: number): { value: number; label: string }[] {
  return [...new Set([...usual, chosen])].sort((a, b) => a - b).map((value) => ({ value, label: String(value) }));
}

export function describeControl(t: Translate<typeof strings>, control?: TimeControl): string {
  if (!control) return t("clock.untimed");
  if ("daysPerTurn" in control) return t("clock.perTurn", { count: control.daysPerTurn });
  return t(control.incrementSeconds > 0 ? "clock.plus" : "clock.each", control);
}

interface ClockFieldsProps {
  value?: TimeControl;
  onChange: (control?: TimeControl) => void;
}

export function ClockFields({ value, onChange }: ClockFieldsProps): JSX.Element {
  const t = useStrings(strings);
  const timed = value && ("minutes" in value ? "minutes" : "days");
  return (
    <>
      <Choice
        label={t("clock.title")}
        hideLabel
        value={timed ?? "none"}
        options={KINDS.map((kind) => ({ value: kind, label: t(`clock.kind.${kind}`) }))}
        onChange={(kind) => onChange(DEFAULTS[kind])}
      />
      {value && "minutes" in value && (
        <div className="online-pair">
          <Select
            label={t("clock.minutes")}
            value={value.minutes}
            options={optionsOf(MINUTES, value.minutes)}
            onChange={(minutes) => onChange({ ...value, minutes })}
          />
          <Select
            label={t("clock.increment")}
            value={value.incrementSeconds}
            options={optionsOf(INCREMENTS, value.incrementSeconds)}
            onChange={(incrementSeconds) => onChange({ ...value, incrementSeconds })}
          />
        </div>
      )}
      {value && "daysPerTurn" in value && (
        <Select
          label={t("clock.days")}
          value={value.daysPerTurn}
          options={optionsOf(DAYS, value.daysPerTurn)}
          onChange={(daysPerTurn) => onChange({ daysPerTurn })}
        />
      )}
      <p className="field-hint">{t(value ? "clock.timedHint" : "clock.untimedHint")}</p>
    </>
  );
}
