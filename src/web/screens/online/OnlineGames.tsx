// For the first page: this browser's online games, those that wait for its move first.
import { Trash2 } from "lucide-react";
import { type JSX, useEffect, useId, useState } from "react";
import type { GameView } from "../../../table/online.ts";
import { FigureIcon } from "../../board/FigureIcon.tsx";
import { useLanguage, useStrings } from "../../i18n.ts";
import { useEntries } from "../../storage.ts";
import { Button, IconButton, LinkButton } from "../../ui/Button.tsx";
import { ConfirmDialog } from "../../ui/Dialog.tsx";
import { useTitle } from "../../ui/title.ts";
import { gamePath, get } from "./api.ts";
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

function GameRow({ id, held }: { id: string; held: HeldSeat }): JSX.Element {
  const t = useStrings(strings);
  const changed = new Date(held.changedAt).toLocaleString(useLanguage(), { dateStyle: "medium", timeStyle: "short" });
  const [forgetting, setForgetting] = useState(false);
  const myMove = standing(held) === "your-move";
  return (
    <li className="home-game" data-standing={standing(held)}>
      <div>
        <p className="home-players">
          {held.seen?.players.map(({ name, colour, score }) => (
            <span key={colour}>
              <FigureIcon figure="meeple" colour={colour} size="1.2em" /> <span>{name}</span> <b>{score}</b>{" "}
            </span>
          ))}
        </p>
        <p className="home-facts">
          <span className={myMove ? undefined : "muted"}>{t(`list.${standing(held)}`)}</span>
          <span className="muted"> · {changed}</span>
        </p>
      </div>
      <div className="home-game-actions">
        <LinkButton href={`/online/${id}`} variant={myMove ? "primary" : "plain"}>
          {t(myMove ? "list.play" : "list.open")}
        </LinkButton>
        <IconButton icon={Trash2} label={t("list.forget")} onClick={() => setForgetting(true)} />
      </div>
      {forgetting && (
        <ConfirmDialog
          title={t("list.forgetTitle")}
          confirm={t("list.forget")}
          onConfirm={() => heldSeats.remove(id)}
          onClose={() => setForgetting(false)}
        >
          {t("list.forgetText")}
        </ConfirmDialog>
      )}
    </li>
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
          <GameRow key={id} id={id} held={value} />
        ))}
      </ul>
      {games.length > shown && <Button onClick={() => setFinishedShown(finishedShown * 4)}>{t("list.more")}</Button>}
    </section>
  );
}
