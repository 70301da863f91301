// All boards of an online round, live.
import { type JSX, useMemo } from "react";
import { Link } from "wouter";
import type { GameView } from "../../../protocol/games.ts";
import type { GameRecord } from "../../../record/record.ts";
import { replay } from "../../../record/replay.ts";
import { Board } from "../../board/Board.tsx";
import { FigureIcon } from "../../board/FigureIcon.tsx";
import { sceneOf } from "../../game/scene.ts";
import { seatsOf } from "../../game/session.ts";
import { useTownNames } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { useTopic } from "../../net/useTopic.ts";
import { WhenNear } from "../../ui/WhenNear.tsx";
import { useEvent } from "./Following.tsx";
import { type Seating, seatingsOf } from "./seating.ts";
import { strings } from "./strings.ts";
import { describeRuling } from "./wording.ts";
import "./boards.css";

function Picture({ record, label }: { record: GameRecord; label: string }): JSX.Element {
  const townNames = useTownNames();
  const scene = useMemo(
    () => sceneOf(replay(record), seatsOf(record), { fields: false, deadSquares: false }),
    [record],
  );
  return <Board diagram label={label} townNames={townNames} {...scene} />;
}

function LiveBoard({ seating, id }: { seating: Seating; id: string }): JSX.Element {
  const t = useStrings(strings);
  const { data: view } = useTopic<GameView>(`game:${id}`);
  const label = t("table.numbered", { number: seating.table });

  function state({ status, seats, record }: GameView): string {
    if (seating.ruling) return describeRuling(t, seating.names, seating.ruling);
    const awaited = record.players.filter((_, seat) => seats[seat] === "invited");
    if (status === "waiting" && awaited.length === 0) return t("boards.apart");
    return t(`boards.${status}`, { names: awaited.join(", ") });
  }

  return (
    <li className="card event-board">
      <Link href={`/online/${id}`}>
        <b>{label}</b> <span className="muted">{view && state(view)}</span>
      </Link>
      <WhenNear className="event-board-picture">{view && <Picture record={view.record} label={label} />}</WhenNear>
      {view &&
        seatsOf(view.record).map(({ name, colour }, seat) => (
          <p key={colour} data-to-move={view.toMove === seat || undefined}>
            <FigureIcon figure="meeple" colour={colour} size="1.2em" /> <span>{name}</span> <b>{view.scores[seat]}</b>
          </p>
        ))}
    </li>
  );
}

export default function Boards(): JSX.Element {
  const { event, nameOf } = useEvent();
  const seatings = event.rounds
    .flatMap((_, index) => seatingsOf(event, index + 1, nameOf))
    .filter(({ round, outcome }) => round === event.rounds.length || !outcome.wins);
  return (
    <ul className="plain-list event-boards">
      {seatings.map((seating) => {
        const id = seating.games[seating.outcome.open ?? seating.games.length - 1]?.id;
        return id && <LiveBoard key={seating.path} seating={seating} id={id} />;
      })}
    </ul>
  );
}
