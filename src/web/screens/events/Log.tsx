// All that was done in an event, newest first.
import { type JSX, useEffect, useState } from "react";
import type { LogEntry } from "../../../protocol/events.ts";
import { useLanguage, useStrings } from "../../i18n.ts";
import { get } from "../../net/api.ts";
import { eventPath } from "./api.ts";
import { useEvent } from "./Following.tsx";
import { describeDeed } from "./log-wording.ts";
import { strings } from "./strings.ts";

/** Asks for what follows the entries it has: at each change of the event, and until nothing more comes. */
function useLog(): LogEntry[] {
  const { event, connected } = useEvent();
  const [entries, setEntries] = useState<LogEntry[]>([]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new revision is the reason to ask again
  useEffect(() => {
    if (!connected) return;
    get<{ log: LogEntry[] }>(`${eventPath(event.id)}/log?after=${entries.length}`).then(
      ({ log }) => setEntries((known) => (known === entries && log.length > 0 ? [...known, ...log] : known)),
      // The page says already that the connection is lost.
      () => {},
    );
  }, [event.id, event.revision, connected, entries]);
  return entries;
}

export function Log(): JSX.Element {
  const t = useStrings(strings);
  const language = useLanguage();
  const { event, nameOf } = useEvent();
  const entries = useLog();
  const time = new Intl.DateTimeFormat(language, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  const removed = new Map(entries.flatMap((entry) => (entry.kind === "removed" ? [[entry.entrant, entry.name]] : [])));
  const anyName = (id: string): string => removed.get(id) ?? nameOf(id);
  return (
    <section className="card stack">
      <h2>{t("tab.log")}</h2>
      <ol className="plain-list event-rows" reversed>
        {entries.toReversed().map((entry) => (
          <li key={entry.number}>
            <span className="event-row-main">
              {describeDeed(t, entry, anyName, event.settings.bestOf > 1)}
              <small className="muted">
                {time.format(entry.at)} ·{" "}
                {entry.by === "organiser" || entry.by === "server" ? t(`log.by.${entry.by}`) : anyName(entry.by)}
              </small>
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
