// An event's terms, its link, and its files.
import { Download, Presentation } from "lucide-react";
import type { JSX } from "react";
import { useLanguage, useStrings } from "../../i18n.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { ShareLink } from "../../ui/ShareLink.tsx";
import { SetupTerms } from "../setup/SetupTerms.tsx";
import { setupSchema } from "../setup/setups.ts";
import { eventPath } from "./api.ts";
import { useEvent } from "./Following.tsx";
import { takesEntries } from "./Join.tsx";
import { Manage } from "./Manage.tsx";
import { strings } from "./strings.ts";
import { describeMinutes } from "./wording.ts";

export function About(): JSX.Element {
  const t = useStrings(strings);
  const language = useLanguage();
  const { event, organising } = useEvent();
  const { id, settings } = event;
  const files = {
    standings: `standings.csv?language=${language}`,
    results: `results.csv?language=${language}`,
    games: "games.zip",
  };
  return (
    <>
      <section className="card stack">
        <h2>{t("about.terms")}</h2>
        <SetupTerms setup={setupSchema.parse({ ...settings, house: { ...settings.house, ties: undefined } })} />
        <p>
          {t(`about.ties.${settings.format === "knockout" ? "starter-loses" : settings.ties}`)}{" "}
          {settings.tables === "online" && t("about.absence", { time: describeMinutes(t, settings.absenceMinutes) })}
        </p>
        <ShareLink route={`/events/${id}`} label={t(takesEntries(event) ? "about.entryLink" : "about.link")} />
        <div className="row event-wide-buttons">
          <LinkButton href={`/events/${id}/projector`} icon={Presentation}>
            {t("projector.open")}
          </LinkButton>
          {(["standings", "results", "games"] as const).map((file) => (
            <a key={file} className="button" href={`${eventPath(id)}/${files[file]}`} download>
              <Download size={20} aria-hidden />
              {t(`about.export.${file}`)}
            </a>
          ))}
        </div>
      </section>
      {organising && <Manage />}
    </>
  );
}
