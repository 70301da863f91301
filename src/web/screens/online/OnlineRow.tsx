import { ChartLine } from "lucide-react";
import type { JSX } from "react";
import { useLocation } from "wouter";
import { type Translate, useLanguage, useStrings } from "../../i18n.ts";
import { useRequest } from "../../net/useRequest.ts";
import { IconButton } from "../../ui/Button.tsx";
import { GameRow } from "../home/GameRow.tsx";
import { RematchAnswers } from "./Rematch.tsx";
import { leaveLobby } from "./requests.ts";
import { Countdown } from "./SeatState.tsx";
import { type HeldSeat, heldSeats, isLive, isUrgent, lastStanding } from "./seats.ts";
import { strings } from "./strings.ts";

function stateOf(t: Translate<typeof strings>, language: string, held: HeldSeat): string {
  const { mover, result } = held.seen ?? {};
  const standing = lastStanding(held);
  const sentences = [standing === "their-move" && mover ? t("list.moverIs", { name: mover }) : t(`list.${standing}`)];
  if (result) {
    const names = new Intl.ListFormat(language).format(result.winners);
    const count = result.winners.length;
    sentences.push(result.won && count === 1 ? t("list.won") : t("list.winners", { names, count }));
  }
  return sentences.join(" · ");
}

/** `connected` is false while the row may be out of date, when no clock is shown. */
export function OnlineRow({ id, held, connected }: { id: string; held: HeldSeat; connected: boolean }): JSX.Element {
  const t = useStrings(strings);
  const language = useLanguage();
  const [, navigate] = useLocation();
  const { run } = useRequest();
  const standing = lastStanding(held);
  const deadline = connected && isLive(held) ? held.seen?.deadline : undefined;
  const urgent = isUrgent(held) && standing !== "rematch";
  const players = held.seen?.players ?? [];
  const scored = !["lobby", "awaited", "called-off", "unseated"].includes(standing);
  const leave = {
    label: t("lobby.leave"),
    title: t("list.leaveTitle"),
    text: t("list.leaveText"),
    onConfirm: () => run(() => leaveLobby(id)),
  };
  const forget = {
    label: t("list.forget"),
    title: t("list.forgetTitle"),
    text: t(isLive(held) && standing !== "rematch" ? "list.forgetText" : "list.forgetOverText"),
    onConfirm: () => heldSeats.remove(id),
  };
  return (
    <GameRow
      data-standing={standing}
      players={scored ? players : players.map(({ name, colour }) => ({ name, colour }))}
      state={
        <>
          {stateOf(t, language, held)} {deadline !== undefined && <Countdown deadline={deadline} />}
        </>
      }
      playedAt={held.changedAt}
      open={{ href: `/online/${id}`, label: t(urgent ? "list.play" : "list.open"), urgent }}
      remove={standing === "lobby" && connected && !held.seen?.fixed ? leave : forget}
    >
      {standing === "rematch" && <RematchAnswers finishedId={id} />}
      {held.seen?.result && (
        <IconButton icon={ChartLine} label={t("review")} onClick={() => navigate(`/review/online/${id}`)} />
      )}
    </GameRow>
  );
}
