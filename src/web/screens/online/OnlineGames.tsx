// This browser's online games, those that wait for its move first.
import { type JSX, useEffect, useId, useRef, useState } from "react";
import type { GameView } from "../../../protocol/games.ts";
import { playSound } from "../../game/sounds.ts";
import { useStrings } from "../../i18n.ts";
import { followTopic } from "../../net/topics.ts";
import { useEntries } from "../../storage.ts";
import { Button } from "../../ui/Button.tsx";
import { announce } from "../../ui/notices.tsx";
import { useTitle } from "../../ui/title.ts";
import { OnlineRow } from "./OnlineRow.tsx";
import { noteProgress, noteRefusal } from "./progress.ts";
import { type HeldSeat, heldSeats, isLive, isUrgent, lastStanding, STANDINGS } from "./seats.ts";
import { strings } from "./strings.ts";
import "./online.css";

const FINISHED_SHOWN = 3;
/** So many of the latest finished games are followed even unseen, for an offer of a rematch. */
const FINISHED_FOLLOWED = 10;

function mostUrgentFirst(a: HeldSeat, b: HeldSeat): number {
  const order = (held: HeldSeat): number => STANDINGS.indexOf(isLive(held) ? lastStanding(held) : "over");
  return order(a) - order(b) || b.changedAt - a.changedAt;
}

/** Keeps a stored seat up to date, and says whether the server is in reach. */
function Follower({ id, token, onReach }: { id: string; token: string; onReach(reached: boolean): void }): null {
  useEffect(
    () =>
      followTopic<GameView>(`game:${id}`, {
        token,
        onSnapshot(view) {
          noteProgress(view);
          onReach(true);
        },
        onLost(refusal) {
          noteRefusal(id, refusal);
          onReach(refusal !== undefined && !refusal.inDoubt);
        },
      }),
    [id, token, onReach],
  );
  return null;
}

function CallForTurn({ waiting }: { waiting: number }): null {
  const t = useStrings(strings);
  const before = useRef(waiting);
  useTitle(waiting > 0 ? t("yourMoveTitle") : undefined);
  useEffect(() => {
    if (waiting > before.current) {
      playSound("turn");
      announce(t("list.waiting", { count: waiting }));
    }
    before.current = waiting;
  }, [waiting, t]);
  return null;
}

/** The first page lists them all. Other pages list `only` those under way, or only those to review. */
export default function OnlineGames({ only }: { only?: "live" | "finished" }): JSX.Element {
  const t = useStrings(strings);
  const headingId = useId();
  const games = useEntries(heldSeats).toSorted((a, b) => mostUrgentFirst(a.value, b.value));
  const [reached, setReached] = useState<boolean>();
  const [finishedShown, setFinishedShown] = useState(FINISHED_SHOWN);
  const live = games.filter(({ value }) => isLive(value));
  const ended = games.slice(live.length);
  const past = { all: ended, live: [], finished: games.filter(({ value }) => value.seen?.result) }[only ?? "all"];
  const shown = [...(only === "finished" ? [] : live), ...past.slice(0, finishedShown)];
  const followed = games.filter(
    (game, at) => at < live.length + FINISHED_FOLLOWED || (shown.includes(game) && !game.value.seen?.result),
  );
  return (
    <>
      {shown.length > 0 && (
        <section className="card stack" aria-labelledby={headingId}>
          <h2 id={headingId}>{t("list.title")}</h2>
          {reached === false && (
            <p className="note" role="status">
              {t("list.unreachable")}
            </p>
          )}
          <ul className="plain-list">
            {shown.map(({ id, value }) => (
              <OnlineRow key={id} id={id} held={value} connected={reached === true} />
            ))}
          </ul>
          {past.length > finishedShown && (
            <Button onClick={() => setFinishedShown(finishedShown * 4)}>{t("list.more")}</Button>
          )}
        </section>
      )}
      {!only && <CallForTurn waiting={games.filter(({ value }) => isUrgent(value)).length} />}
      {followed.map(({ id, value }) => (
        <Follower key={id} id={id} token={value.token} onReach={setReached} />
      ))}
    </>
  );
}
