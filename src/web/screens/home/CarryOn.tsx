import { type JSX, useMemo } from "react";
import { namesOf, seatsOf } from "../../game/session.ts";
import { useStrings } from "../../i18n.ts";
import type { SavedGame } from "../../saved/games.ts";
import { inProgress } from "../../saved/table.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { strings } from "./strings.ts";

/** The way back into the game that was played last, unless it is over. */
export default function CarryOn({ id, saved }: { id: string; saved: SavedGame }): JSX.Element | null {
  const t = useStrings(strings);
  if (!useMemo(() => inProgress(saved), [saved])) return null;
  return (
    <div className="card home-carry-on">
      <p>{t("unfinished", { players: namesOf(seatsOf(saved.record)).join(" – ") })}</p>
      <LinkButton href={`/play/${id}`} variant="primary">
        {t("carryOn")}
      </LinkButton>
    </div>
  );
}
