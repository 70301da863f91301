import type { JSX } from "react";
import { LEVELS } from "../../../ai/levels.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../../rules/types.ts";
import { COLOUR_NAMES } from "../../board/palette.ts";
import { useStrings } from "../../i18n.ts";
import { common } from "../../strings.ts";
import { Choice, Select } from "../../ui/fields.tsx";
import { type OnlineForm, withPlayers } from "./form.ts";
import { strings } from "./strings.ts";

const PLAYER_COUNTS = Array.from({ length: MAX_PLAYERS - MIN_PLAYERS + 1 }, (_, index) => MIN_PLAYERS + index);

interface OpponentFieldsProps {
  value: OnlineForm;
  onChange(form: OnlineForm): void;
  /** There is one opponent, who is a person. */
  twoSeats?: boolean;
}

export function OpponentFields({ value: form, onChange, twoSeats }: OpponentFieldsProps): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const { opponents } = form;
  const kinds: { value: OnlineForm["opponents"][number]; label: string }[] = [
    { value: "friend", label: t("create.friend") },
    ...LEVELS.map((level) => ({ value: level, label: t("create.computer", { level: tCommon(`level.${level}`) }) })),
  ];
  const labels = opponents.map((_, index) => t("create.opponent", { number: index + 2 }));
  const starters: { value: OnlineForm["starter"]; label: string }[] = [
    { value: "random", label: t("create.random") },
    ...[t("lobby.you"), ...labels].map((label, value) => ({ value, label })),
  ];
  return (
    <>
      {!twoSeats && (
        <Choice
          label={t("create.count")}
          value={opponents.length + 1}
          options={PLAYER_COUNTS.map((count) => ({ value: count, label: String(count) }))}
          onChange={(count) => onChange(withPlayers(form, count))}
        />
      )}
      <div className="online-pair">
        {!twoSeats &&
          opponents.map((opponent, index) => (
            <Select
              key={COLOUR_NAMES[index + 1]}
              label={labels[index]}
              value={opponent}
              options={kinds}
              onChange={(chosen) => onChange({ ...form, opponents: opponents.with(index, chosen) })}
            />
          ))}
        <Select
          label={t("create.starter")}
          value={form.starter}
          options={starters}
          onChange={(starter) => onChange({ ...form, starter })}
        />
      </div>
    </>
  );
}
