import { type ReactNode, useMemo } from "react";
import { Link } from "wouter";
import { namesOf, seatsOf } from "../../game/session.ts";
import { useStrings } from "../../i18n.ts";
import type { SavedGame } from "../../saved/games.ts";
import { inProgress } from "../../saved/table.ts";
import { strings } from "./strings.ts";

/** The way back into the game that was played last, or `otherwise` if it is over. */
export default function CarryOn(props: { id: string; saved: SavedGame; otherwise: ReactNode }): ReactNode {
  const { id, saved } = props;
  const t = useStrings(strings);
  if (!useMemo(() => inProgress(saved), [saved])) return props.otherwise;
  return (
    <p className="muted">
      {t("unfinished", { players: namesOf(seatsOf(saved.record)).join(" – ") })}{" "}
      <Link href={`/play/${id}`}>{t("carryOn")}</Link>
    </p>
  );
}
