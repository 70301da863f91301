import { type JSX, useState } from "react";
import type { House } from "../../../record/record.ts";
import { useStrings } from "../../i18n.ts";
import { Fold } from "../../ui/Fold.tsx";
import { Choice, Switch, TextField } from "../../ui/fields.tsx";
import { leadOnAtEnter } from "../../ui/input.ts";
import { essenceOf, tilesToDraw } from "./essence.ts";
import type { Setup } from "./setups.ts";
import { strings } from "./strings.ts";
import { houseTerms } from "./terms.ts";

const HANDS = { one: undefined, ahead: "ahead", three: 3 } as const;
const HAND_NAMES = Object.keys(HANDS) as (keyof typeof HANDS)[];
const USUAL_SHORT_GAME = 36;

/** While it is typed in it may hold anything; the game gets the last number that made sense. */
function TileCount(props: { value: number; most: number; onChange(tiles: number): void }): JSX.Element {
  const { value, most, onChange } = props;
  const t = useStrings(strings);
  const [typed, setTyped] = useState<string>();
  const fits = (text: string): boolean => /^\s*\d+\s*$/.test(text) && Number(text) >= 1 && Number(text) <= most;
  const type = (text: string): void => {
    setTyped(text);
    if (fits(text)) onChange(Number(text));
  };
  return (
    <TextField
      label={t("house.short.count")}
      inputMode="numeric"
      enterKeyHint="next"
      value={typed ?? Math.min(value, most)}
      error={typed === undefined || fits(typed) ? undefined : t("house.short.range", { most })}
      onChange={type}
      onKeyDown={leadOnAtEnter}
      onBlur={() => setTyped(undefined)}
    />
  );
}

export function HouseFields({ value, onChange }: { value: Setup; onChange(house: House): void }): JSX.Element {
  const t = useStrings(strings);
  const { house, players } = value;
  const hand = HAND_NAMES.find((name) => HANDS[name] === house.hand) ?? "one";
  return (
    <Fold title={t("house.title")} gist={houseTerms(essenceOf(value).house).join(", ") || t("house.none")}>
      <Choice
        label={t("house.hand.label")}
        hint={t(`house.hand.${hand}Hint`)}
        value={hand}
        options={HAND_NAMES.map((name) => ({ value: name, label: t(`house.hand.${name}`) }))}
        onChange={(name) => onChange({ ...house, hand: HANDS[name] })}
      />
      <Switch
        label={t("house.short.name")}
        hint={t("house.short.hint")}
        checked={house.tiles !== undefined}
        onChange={(on) => onChange({ ...house, tiles: on ? USUAL_SHORT_GAME : undefined })}
      />
      {house.tiles !== undefined && (
        <TileCount value={house.tiles} most={tilesToDraw(value)} onChange={(tiles) => onChange({ ...house, tiles })} />
      )}
      {players === 2 && (
        <Switch
          label={t("house.ties.name")}
          hint={t("house.ties.hint")}
          checked={house.ties === "starter-loses"}
          onChange={(on) => onChange({ ...house, ties: on ? "starter-loses" : undefined })}
        />
      )}
    </Fold>
  );
}
