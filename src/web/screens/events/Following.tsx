// Follows the event in the address, for all that is drawn inside.
import { createContext, type JSX, type ReactNode, use, useMemo, useState } from "react";
import { useParams } from "wouter";
import { labelsOf } from "../../../events/names.ts";
import type { Entrant, EventView } from "../../../protocol/events.ts";
import { useStrings } from "../../i18n.ts";
import { useTopic } from "../../net/useTopic.ts";
import { useServer } from "../../server.ts";
import { useStored } from "../../storage.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Loading, Mishap } from "../../ui/Mishap.tsx";
import { type EventKeys, eventKeys } from "./keys.ts";
import { strings } from "./strings.ts";
import "./events.css";
import "./tables.css";

interface Followed {
  event: EventView;
  keys?: EventKeys;
  /** The entrant whose token this browser holds. */
  me?: Entrant;
  organising: boolean;
  connected: boolean;
  /** How far the server's time is ahead of this device's. */
  skew: number;
  nameOf(entrant: string): string;
  /** Shows a view that came as the answer to a request. */
  show(view: EventView): void;
}

const Context = createContext<Followed | undefined>(undefined);

export function useEvent(): Followed {
  return use(Context) as Followed;
}

export function Following({ children }: { children: ReactNode }): JSX.Element {
  const t = useStrings(strings);
  const { id } = useParams<{ id: string }>();
  const server = useServer();
  const keys = useStored(eventKeys, id);
  const { data, receivedAt, status, refusal } = useTopic<EventView>(`event:${id}`);
  const [answer, show] = useState<EventView>();
  // An answer and the socket can overtake each other.
  const event = data && answer?.id === id && answer.revision > data.revision ? answer : data;
  const names = useMemo(() => labelsOf(event?.entrants ?? []), [event]);

  if (refusal?.status === 404) {
    const toList = <LinkButton href="/events">{t("list.title")}</LinkButton>;
    return (
      <Mishap title={t("missing")} actions={toList}>
        {t("error.not-found")}
      </Mishap>
    );
  }
  if (!event || !data) {
    return server === false ? <Mishap title={t("noServer.title")}>{t("noServer.text")}</Mishap> : <Loading />;
  }
  const followed: Followed = {
    event,
    keys,
    me: event.entrants.find((entrant) => entrant.id === keys?.entrant?.entrant),
    organising: keys?.organiser !== undefined,
    connected: status === "connected",
    skew: data.now - receivedAt,
    nameOf: (entrant) => names.get(entrant) ?? "?",
    show,
  };
  return <Context value={followed}>{children}</Context>;
}

export function ConnectionNote(): JSX.Element {
  const t = useStrings(strings);
  return (
    <div className="event-connection" role="status">
      {!useEvent().connected && (
        <p className="note" data-tone="bad">
          {t("reconnecting")}
        </p>
      )}
    </div>
  );
}
