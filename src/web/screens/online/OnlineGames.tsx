// For the first page: this browser's online games, those that wait for its move first.
import { type JSX, useEffect, useId, useState } from "react";
import type { GameView } from "../../../protocol/games.ts";
import { useStrings } from "../../i18n.ts";
import { gamePath, get } from "../../net/api.ts";
import { useEntries } from "../../storage.ts";
import { Button } from "../../ui/Button.tsx";
import { useTitle } from "../../ui/title.ts";
import { GameRow } from "../home/GameRow.tsx";
import { type HeldSeat, heldSeats, noteProgress, STANDINGS } from "./seats.ts";
import { strings } from "./strings.ts";

const REFRESH_MS = 5000;
const FINISHED_SHOWN = 3;

const standing = ({ seen }: HeldSeat) => seen?.standing ?? "lobby";

function refresh(): void {
  for (const { id, value } of heldSeats.entries()) {
    // If the server does not answer, the list shows how things last stood.
    if (standing(value) !== "over") get<GameView>(gamePath(id)).then(noteProgress, () => {});
  }
}

function mostUrgentFirst(a: HeldSeat, b: HeldSeat): number {
  return STANDINGS.indexOf(standing(a)) - STANDINGS.indexOf(standing(b)) || b.changedAt - a.changedAt;
}

function OnlineRow({ id, held }: { id: string; held: HeldSeat }): JSX.Element {
  const t = useStrings(strings);
  const urgent = standing(held) === "your-move";
  return (
    <GameRow
      data-standing={standing(held)}
      players={held.seen?.players ?? []}
      state={t(`list.${standing(held)}`)}
      playedAt={held.changedAt}
      open={{ href: `/online/${id}`, label: t(urgent ? "list.play" : "list.open"), urgent }}
      remove={{
        label: t("list.forget"),
        title: t("list.forgetTitle"),
        text: t("list.forgetText"),
        onConfirm: () => heldSeats.remove(id),
      }}
    />
  );
}

export default function OnlineGames(): JSX.Element | null {
  const t = useStrings(strings);
  const headingId = useId();
  const games = useEntries(heldSeats).toSorted((a, b) => mostUrgentFirst(a.value, b.value));
  const [finishedShown, setFinishedShown] = useState(FINISHED_SHOWN);
  const shown = games.filter(({ value }) => standing(value) !== "over").length + finishedShown;
  useTitle(games.some(({ value }) => standing(value) === "your-move") ? t("yourMoveTitle") : undefined);
  useEffect(() => {
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  if (games.length === 0) return null;
  return (
    <section className="card stack" aria-labelledby={headingId}>
      <h2 id={headingId}>{t("list.title")}</h2>
      <ul className="plain-list">
        {games.slice(0, shown).map(({ id, value }) => (
          <OnlineRow key={id} id={id} held={value} />
        ))}
      </ul>
      {games.length > shown && <Button onClick={() => setFinishedShown(finishedShown * 4)}>{t("list.more")}</Button>}
    </section>
  );
}
