import type { JSX } from "react";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../../rules/types.ts";
import { useStrings } from "../../i18n.ts";
import { Choice } from "../../ui/fields.tsx";
import { strings } from "./strings.ts";

const COUNTS = Array.from({ length: MAX_PLAYERS - MIN_PLAYERS + 1 }, (_, at) => MIN_PLAYERS + at);

export function PlayerCount(props: { value: number; onChange(count: number): void }): JSX.Element {
  const t = useStrings(strings);
  return <Choice label={t("players")} options={COUNTS.map((value) => ({ value, label: `${value}` }))} {...props} />;
}
