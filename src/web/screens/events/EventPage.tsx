// An event as its organiser, its entrants and its onlookers see it. The tab and the round are in the address.
import { type JSX, lazy, Suspense } from "react";
import { Link, useParams } from "wouter";
import { useStrings } from "../../i18n.ts";
import { Page } from "../../ui/Page.tsx";
import { About } from "./About.tsx";
import { Entrants } from "./Entrants.tsx";
import { ConnectionNote, Following, useEvent } from "./Following.tsx";
import { Join } from "./Join.tsx";
import { Log } from "./Log.tsx";
import { MyPlace } from "./MyPlace.tsx";
import { NextStep } from "./NextStep.tsx";
import { Rounds } from "./Rounds.tsx";
import { Standings } from "./Standings.tsx";
import { strings } from "./strings.ts";
import { describeFormat } from "./wording.ts";
import "./print.css";

const PANELS = {
  round: Rounds,
  boards: lazy(() => import("./Boards.tsx")),
  standings: Standings,
  entrants: Entrants,
  log: Log,
  about: About,
};
type Tab = keyof typeof PANELS;

function Contents(): JSX.Element {
  const t = useStrings(strings);
  const { event, me, organising } = useEvent();
  const asked = useParams().tab;
  const begun = event.rounds.length > 0;
  const tabs = (Object.keys(PANELS) as Tab[]).filter((tab) => {
    if (tab === "boards") return begun && event.settings.tables === "online";
    return begun || (tab !== "round" && tab !== "standings");
  });
  const tab = tabs.find((offered) => offered === asked) ?? (event.finished ? "standings" : tabs[0]);
  const Panel = PANELS[tab];
  return (
    <Page title={event.settings.name} wide>
      <p className="muted event-facts">{describeFormat(t, event.settings)}</p>
      <ConnectionNote />
      <div className="event-layout">
        <div className="stack event-side">
          {me ? <MyPlace me={me} /> : !organising && <Join />}
          {organising && <NextStep />}
        </div>
        <div className="stack event-main">
          <nav className="event-tabs" aria-label={t("tab.label")}>
            {tabs.map((offered) => (
              <Link
                key={offered}
                href={`/events/${event.id}/${offered}`}
                replace
                aria-current={offered === tab || undefined}
              >
                {t(`tab.${offered}`)}
              </Link>
            ))}
          </nav>
          <Suspense>
            <Panel />
          </Suspense>
        </div>
      </div>
    </Page>
  );
}

export default function EventPage(): JSX.Element {
  return (
    <Following>
      <Contents />
    </Following>
  );
}
