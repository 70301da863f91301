import type { JSX, SyntheticEvent } from "react";
import type { GameView } from "../../../protocol/games.ts";
import { useStrings } from "../../i18n.ts";
import { useRequest } from "../../net/useRequest.ts";
import { useTopic } from "../../net/useTopic.ts";
import { useStored } from "../../storage.ts";
import { Button } from "../../ui/Button.tsx";
import { NameField, useOwnName } from "./NameField.tsx";
import { standingOf } from "./progress.ts";
import { RematchAnswers } from "./Rematch.tsx";
import { heldSeats } from "./seats.ts";
import { strings } from "./strings.ts";
import { askForSeat } from "./useJoining.ts";

/** Whether this game is a rematch that waits for this browser's answer. */
function useIsOffered(rematchOf = ""): boolean {
  const held = useStored(heldSeats, rematchOf);
  const finished = useTopic<GameView>(held && `game:${rematchOf}`).data;
  return held !== undefined && finished !== undefined && standingOf(finished, held.seat) === "rematch";
}

export function JoinForm({ view, joining }: { view: GameView; joining: boolean }): JSX.Element {
  const { id, seats, record, rematchOf } = view;
  const t = useStrings(strings);
  const name = useOwnName();
  const { busy, run } = useRequest();
  const offered = useIsOffered(rematchOf);

  function join(event: SyntheticEvent): void {
    event.preventDefault();
    run(() => askForSeat(id, name));
  }

  if (rematchOf && offered) {
    return (
      <div className="row">
        <RematchAnswers finishedId={rematchOf} />
      </div>
    );
  }
  if (!seats.includes("open") && !joining) return <p>{t("lobby.reserved")}</p>;
  return (
    <form className="stack" onSubmit={join}>
      <NameField others={joining ? [] : record.players.filter((_, seat) => seats[seat] !== "open")} />
      <Button type="submit" variant="primary" disabled={busy || joining}>
        {t(joining ? "banner.joining" : "lobby.join")}
      </Button>
      <p className="muted">{t("lobby.orWatch")}</p>
    </form>
  );
}
