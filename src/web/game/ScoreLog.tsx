import type { JSX } from "react";
import type { Eviction, Notice } from "../../rules/types.ts";
import { describeEvent, explainEvent } from "../../text/sums.ts";
import { FigureIcon } from "../board/FigureIcon.tsx";
import { TileImage } from "../board/TileImage.tsx";
import { useStrings } from "../i18n.ts";
import { type LogEntry, signed } from "./log.ts";
import { useNarrator } from "./narrator.ts";
import type { SeatView } from "./session.ts";
import { strings } from "./strings.ts";

function iconOfEvent(event: Eviction | Notice): string {
  return event.kind === "eviction" ? event.figure.figure : (event.item ?? "meeple");
}

/** Who, why and how much. */
export function LogLine({ entry, seats }: { entry: LogEntry; seats: readonly SeatView[] }): JSX.Element {
  const t = useStrings(strings);
  const say = useNarrator(seats);
  const { event, players, discard } = entry;
  if (event?.kind !== "scoring") {
    return (
      <span className="log-line">
        {discard && <TileImage tile={discard} size={28} />}
        {event && <FigureIcon figure={iconOfEvent(event)} colour={seats[players[0]].colour} size={28} />}
        <span className="log-words">
          {event ? describeEvent(say.words, event, say.names) : t("log.discard", { name: say.players(players) })}
        </span>
      </span>
    );
  }
  return (
    <span className="log-line">
      <span className="log-icons">
        {players.map((player) => (
          <FigureIcon key={player} figure="meeple" colour={seats[player].colour} size={28} />
        ))}
      </span>
      <span className="log-words">
        <b>{say.players(players)}</b> · {explainEvent(say.words, event)}
      </span>
      <b className="log-points">{signed(event.points)}</b>
    </span>
  );
}

interface ScoreLogProps {
  /** From `logOf`. */
  entries: readonly LogEntry[];
  seats: readonly SeatView[];
  selected?: LogEntry;
  /** With undefined when the selected entry is chosen again. */
  onSelect(entry: LogEntry | undefined): void;
}

/** Every scoring so far, the latest first. */
export function ScoreLog({ entries, seats, selected, onSelect }: ScoreLogProps): JSX.Element {
  const t = useStrings(strings);
  if (entries.length === 0) return <p className="panel-note">{t("log.empty")}</p>;
  return (
    <ol className="log plain-list">
      {entries.toReversed().map((entry) => (
        <li key={entry.id}>
          {entry.event ? (
            <button
              type="button"
              aria-pressed={entry.id === selected?.id}
              onClick={() => onSelect(entry.id === selected?.id ? undefined : entry)}
            >
              <LogLine entry={entry} seats={seats} />
            </button>
          ) : (
            <LogLine entry={entry} seats={seats} />
          )}
        </li>
      ))}
    </ol>
  );
}
