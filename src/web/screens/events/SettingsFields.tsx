// The settings that can still be changed once an event exists.
import type { JSX } from "react";
import type { SettingsChange } from "../../../events/settings.ts";
import { CUTS, type EventSettings } from "../../../protocol/events.ts";
import { useStrings } from "../../i18n.ts";
import { Select, Switch } from "../../ui/fields.tsx";
import { strings } from "./strings.ts";
import { describeMinutes } from "./wording.ts";

const DAY = 1440;
const ROUND_COUNTS = Array.from({ length: 15 }, (_, index) => index + 1);
const ROUND_MINUTES = [20, 30, 35, 40, 45, 50, 60, 75, 90, 120, 180, DAY, 3 * DAY, 7 * DAY, 14 * DAY, 28 * DAY];
const ABSENCE_MINUTES = [2, 5, 10, 15, 30, 60, DAY, 3 * DAY, 7 * DAY, 14 * DAY, 28 * DAY];

export type Plan = Omit<EventSettings, "expansions" | "rules">;

interface Props {
  plan: Plan;
  onChange(change: SettingsChange): void;
}

/** A program may have set a value that is not among the usual ones. */
function optionsOf(
  usual: number[],
  chosen: number,
  label: (value: number) => string,
): { value: number; label: string }[] {
  return [...new Set([...usual, chosen])]
    .sort((one, other) => one - other)
    .map((value) => ({ value, label: label(value) }));
}

export function StageFields({ plan, paired = 0, onChange }: Props & { paired?: number }): JSX.Element {
  const t = useStrings(strings);
  const { format, rounds = 1, cut, thirdPlace } = plan;
  return (
    <>
      {format !== "knockout" && (
        <div className="event-pair">
          {format === "swiss" && (
            <Select
              label={t("field.rounds")}
              value={rounds}
              options={optionsOf(
                ROUND_COUNTS.filter((count) => count >= paired),
                rounds,
                String,
              )}
              onChange={(rounds) => onChange({ rounds })}
            />
          )}
          <Select
            label={t("field.cut")}
            value={cut}
            options={CUTS.map((value) => ({
              value,
              label: value ? t("create.best", { cut: value }) : t("create.noCut"),
            }))}
            onChange={(cut) => onChange({ cut })}
          />
        </div>
      )}
      {(format === "knockout" || cut > 2) && (
        <Switch
          label={t("field.thirdPlace")}
          checked={thirdPlace}
          onChange={(thirdPlace) => onChange({ thirdPlace })}
        />
      )}
    </>
  );
}

export function TimeFields({ plan, onChange }: Props): JSX.Element {
  const t = useStrings(strings);
  const inWords = (minutes: number): string => describeMinutes(t, minutes);
  if (plan.tables === "real") {
    return (
      <Select
        label={t("field.roundMinutes")}
        value={plan.roundMinutes}
        options={optionsOf(ROUND_MINUTES, plan.roundMinutes, inWords)}
        onChange={(roundMinutes) => onChange({ roundMinutes })}
      />
    );
  }
  return (
    <>
      <Select
        label={t("field.absenceMinutes")}
        value={plan.absenceMinutes}
        options={optionsOf(ABSENCE_MINUTES, plan.absenceMinutes, inWords)}
        onChange={(absenceMinutes) => onChange({ absenceMinutes })}
      />
      <Switch
        label={t("field.automatic")}
        hint={t("create.automaticHint")}
        checked={plan.automatic}
        onChange={(automatic) => onChange({ automatic })}
      />
    </>
  );
}
