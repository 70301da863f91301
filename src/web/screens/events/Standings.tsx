// The standings, where a tap on a row says how its figures come about.
import { Printer } from "lucide-react";
import { type JSX, useState } from "react";
import { type Place, placesOf } from "../../../events/standings.ts";
import { FIGURES } from "../../../protocol/events.ts";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { Explanation } from "./Explanation.tsx";
import { figureText } from "./explanation-text.ts";
import { useEvent } from "./Following.tsx";
import { strings } from "./strings.ts";

export function StandingsTable({
  places,
  onExplain,
}: {
  places: Place[];
  onExplain?(entrant: string): void;
}): JSX.Element {
  const t = useStrings(strings);
  const { event, me, nameOf } = useEvent();
  const withdrawn = new Set(event.entrants.filter((entrant) => entrant.withdrawn).map(({ id }) => id));
  return (
    <table className="event-table event-standings">
      <thead>
        <tr>
          <th scope="col">
            <abbr title={t("standings.rank")}>#</abbr>
          </th>
          <th scope="col" className="event-name">
            {t("standings.name")}
          </th>
          {FIGURES.map((figure) => (
            <th key={figure} scope="col">
              <abbr title={t(`figure.${figure}`)}>{t(`short.${figure}`)}</abbr>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {places.map((place) => {
          const { entrant, rank } = place;
          const name = (
            <span>
              {nameOf(entrant)} {withdrawn.has(entrant) && <small className="muted">{t("entrants.withdrawn")}</small>}
            </span>
          );
          return (
            <tr key={entrant} data-mine={entrant === me?.id || undefined}>
              <td>{rank}</td>
              <th scope="row" className="event-name">
                {onExplain ? (
                  <button type="button" aria-haspopup="dialog" onClick={() => onExplain(entrant)}>
                    {name}
                  </button>
                ) : (
                  name
                )}
              </th>
              {FIGURES.map((figure) => (
                <td key={figure}>{figureText(place, figure)}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function Standings(): JSX.Element {
  const t = useStrings(strings);
  const { event } = useEvent();
  const [explained, setExplained] = useState<string>();
  const places = placesOf(event);
  const index = places.findIndex(({ entrant }) => entrant === explained);
  const legend = FIGURES.slice(1).map((figure) => `${t(`short.${figure}`)}: ${t(`figure.${figure}`)}`);
  return (
    <section className="card stack">
      <h2>{t(event.finished ? "standings.final" : "standings.title", { number: event.rounds.length })}</h2>
      <p className="muted event-hint">{t("standings.hint")}</p>
      <StandingsTable places={places} onExplain={setExplained} />
      <p className="muted">{legend.join(" · ")}</p>
      {event.rounds.at(-1)?.line && <p className="muted">{t("standings.knockoutFirst")}</p>}
      <div className="row">
        <Button icon={Printer} onClick={() => print()}>
          {t("print")}
        </Button>
      </div>
      {index >= 0 && <Explanation places={places} index={index} onClose={() => setExplained(undefined)} />}
    </section>
  );
}
