// For the hall's wall. It needs no touch: it follows the event, and turns the pages of long lists itself.
import type { JSX } from "react";
import { renderSVG } from "uqr";
import { Link } from "wouter";
import { placesOf } from "../../../events/standings.ts";
import { useStrings } from "../../i18n.ts";
import { linkTo, useServerInfo } from "../../net/links.ts";
import { useTitle } from "../../ui/title.ts";
import { Countdown } from "./Countdown.tsx";
import { ConnectionNote, Following, useEvent } from "./Following.tsx";
import { Paged } from "./Paged.tsx";
import { StandingsTable } from "./Standings.tsx";
import { seatingsOf } from "./seating.ts";
import { strings } from "./strings.ts";
import { Byes, TableList } from "./TableList.tsx";
import { roundName } from "./wording.ts";
import "./projector.css";

const ROWS = { entrants: 32, tables: 8, standings: 14 };

function Invitation(): JSX.Element {
  const t = useStrings(strings);
  const { url } = linkTo(`/events/${useEvent().event.id}`, location.href, useServerInfo());
  return (
    <section className="card projector-invitation">
      <h2>{t("projector.scan")}</h2>
      <img
        src={`data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 3 }))}`}
        alt={t("projector.qrCode")}
      />
      <p>{url}</p>
    </section>
  );
}

function Wall(): JSX.Element {
  const t = useStrings(strings);
  const { event, nameOf } = useEvent();
  const { entrants, rounds, settings, finished } = event;
  const round = rounds.at(-1);
  const seatings = round ? seatingsOf(event, rounds.length, nameOf) : [];
  const timed = settings.tables === "real" && seatings.some(({ outcome }) => !outcome.wins);
  useTitle(settings.name);
  return (
    <main className="projector">
      <header className="event-heading">
        <h1>
          <Link href={`/events/${event.id}`} title={t("toEvent")}>
            {settings.name}
          </Link>
        </h1>
        <ConnectionNote />
        {round && timed && <Countdown clock={round.clock} label={t("clock.label")} />}
      </header>
      {round ? (
        <>
          <Paged key={rounds.length} title={roundName(t, round, rounds.length)} items={seatings} rows={ROWS.tables}>
            {(shown) => (
              <>
                <TableList seatings={shown} />
                <Byes number={rounds.length} />
              </>
            )}
          </Paged>
          <Paged
            title={t(finished ? "standings.final" : "tab.standings")}
            items={placesOf(event)}
            rows={ROWS.standings}
          >
            {(shown) => <StandingsTable places={shown} />}
          </Paged>
        </>
      ) : (
        <>
          <Invitation />
          <Paged title={t("entrants.title", { count: entrants.length })} items={entrants} rows={ROWS.entrants}>
            {(shown) => (
              <ul className="plain-list projector-names">
                {shown.map(({ id }) => (
                  <li key={id}>{nameOf(id)}</li>
                ))}
              </ul>
            )}
          </Paged>
        </>
      )}
    </main>
  );
}

export default function Projector(): JSX.Element {
  return (
    <Following>
      <Wall />
    </Following>
  );
}
