import { Plus, X } from "lucide-react";
import type { JSX } from "react";
import { LEVELS, type Level } from "../../../ai/levels.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../../rules/types.ts";
import { levelName, levelSummary } from "../../../text/names.ts";
import type { ColourName } from "../../board/palette.ts";
import { useGameText } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { isAmong } from "../../names.ts";
import { common } from "../../strings.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Select, TextField } from "../../ui/fields.tsx";
import { leadOnAtEnter } from "../../ui/input.ts";
import { ColourPicker } from "./ColourPicker.tsx";
import { nameOf, type SeatPlan, withOneMore } from "./plan.ts";
import { strings } from "./strings.ts";

const MAX_NAME_LENGTH = 24;

interface SeatFieldsProps {
  value: SeatPlan[];
  onChange(seats: SeatPlan[]): void;
  /** No seat may be a computer's. */
  peopleOnly?: boolean;
}

export function SeatFields({ value: seats, onChange, peopleOnly }: SeatFieldsProps): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const words = useGameText();
  const change = (index: number, to: Partial<SeatPlan>): void =>
    onChange(seats.with(index, { ...seats[index], ...to }));
  // Taking another seat's colour swaps the two.
  const recolour = (index: number, colour: ColourName): void => {
    const swapped = seats.map((seat) => (seat.colour === colour ? { ...seat, colour: seats[index].colour } : seat));
    onChange(swapped.with(index, { ...seats[index], colour }));
  };
  const names = seats.map((seat) => nameOf(seat, seats));
  const kinds: { value: Level | "person"; label: string }[] = [
    { value: "person", label: t("seats.person") },
    ...LEVELS.map((level) => ({ value: level, label: t("seats.computer", { level: levelName(words, level) }) })),
  ];
  return (
    <fieldset className="setup-group">
      <legend>{t("seats.title")}</legend>
      {seats.map((seat, index) => {
        const number = index + 1;
        return (
          <div key={number} className="setup-seat">
            <ColourPicker
              label={t("seats.colour", { number })}
              value={seat.colour}
              onChange={(colour) => recolour(index, colour)}
            />
            <div className="setup-seat-fields">
              <TextField
                label={t("seats.name", { number })}
                hideLabel
                value={seat.name}
                placeholder={nameOf(seat, seats)}
                warning={isAmong(names[index], names.slice(0, index)) ? tCommon("repeatedName") : undefined}
                enterKeyHint="next"
                onKeyDown={leadOnAtEnter}
                maxLength={MAX_NAME_LENGTH}
                onChange={(name) => change(index, { name })}
              />
              {!peopleOnly && (
                <Select
                  label={t("seats.kind", { number })}
                  hideLabel
                  value={seat.level ?? "person"}
                  options={kinds}
                  onChange={(kind) => change(index, { level: kind === "person" ? undefined : kind })}
                />
              )}
              {seat.level && <small className="muted">{levelSummary(words, seat.level)}</small>}
            </div>
            {seats.length > MIN_PLAYERS && (
              <IconButton
                icon={X}
                label={t("seats.remove", { number })}
                onClick={() => onChange(seats.toSpliced(index, 1))}
              />
            )}
          </div>
        );
      })}
      {seats.length < MAX_PLAYERS && (
        <Button icon={Plus} className="setup-add" onClick={() => onChange(withOneMore(seats))}>
          {t("seats.add")}
        </Button>
      )}
    </fieldset>
  );
}
