import type { JSX } from "react";
import type { GameView } from "../../../protocol/games.ts";
import { type Translate, useStrings } from "../../i18n.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Mishap } from "../../ui/Mishap.tsx";
import { EventLink } from "./EventLink.tsx";
import { strings } from "./strings.ts";
import type { SeatedProps } from "./useRemoteGame.ts";

export function whyCalledOff(t: Translate<typeof strings>, { calledOff, record, rematchOf }: GameView): string {
  const { reason = "cancelled", seat } = calledOff ?? {};
  const name = seat === undefined ? undefined : record.players[seat];
  if (reason === "declined" && !rematchOf) return t("calledOff.challenge");
  return t(name || reason === "expired" ? `calledOff.${reason}` : "calledOff.text", { name });
}

/** A game that never began. */
export function CalledOff({ remote: { view } }: SeatedProps): JSX.Element {
  const t = useStrings(strings);
  const actions = (
    <>
      <EventLink view={view} />
      {view.rematchOf && <LinkButton href={`/online/${view.rematchOf}`}>{t("rematch.back")}</LinkButton>}
    </>
  );
  return (
    <Mishap title={t("calledOff.title")} actions={actions}>
      {whyCalledOff(t, view)}
    </Mishap>
  );
}
