// One's loss a turn over many games: as time goes on, by stage, and by kind of mistake.
import "./progress.css";
import { House } from "lucide-react";
import { type JSX, useEffect } from "react";
import { useParams } from "wouter";
import * as z from "zod/mini";
import { STAGES } from "../../../review/progress.ts";
import { THEMES } from "../../../review/themes.ts";
import { useStrings } from "../../i18n.ts";
import { BrowserStore, useStored } from "../../storage.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Select } from "../../ui/fields.tsx";
import { Page } from "../../ui/Page.tsx";
import { ByStage, ByTheme } from "./Breakdown.tsx";
import { pruneDigests } from "./digests.ts";
import { GameTable } from "./GameTable.tsx";
import { namesIn, seatIn, usePastGames, VENUES } from "./games.ts";
import { Positions } from "./Positions.tsx";
import { StudyState } from "./StudyState.tsx";
import { strings } from "./strings.ts";
import { Trend } from "./Trend.tsx";
import { useDigests } from "./useDigests.ts";
import { useHistory } from "./useHistory.ts";

const choices = new BrowserStore(
  "progress",
  1,
  z.object({ name: z.optional(z.string()), venue: z.optional(z.string()) }),
);

export default function ProgressPage(): JSX.Element {
  const t = useStrings(strings);
  const { topic } = useParams<{ topic?: string }>();
  const [stage, theme] = [STAGES.find((each) => each === topic), THEMES.find((each) => each === topic)];
  const history = useHistory();
  const games = usePastGames(history);
  useEffect(() => pruneDigests(games, history !== undefined), [games, history]);

  const chosen = useStored(choices) ?? {};
  const names = namesIn(games);
  const name = names.find((each) => each === chosen.name) ?? names.at(0);
  const own = games.flatMap((game) => {
    const player = seatIn(game, name);
    return player === undefined ? [] : [{ game, player }];
  });
  const venues = VENUES.filter((each) => own.some(({ game }) => game.venue === each));
  const venue = venues.find((each) => each === chosen.venue) ?? "all";
  const entries = own.filter(({ game }) => venue === "all" || game.venue === venue);
  const study = useDigests(entries);
  const { studied } = study;

  if (own.length === 0) {
    return (
      <Page title={t("title")}>
        <div className="card stack mishap">
          <p>{t("empty")}</p>
          <LinkButton href="/" variant="primary" icon={House}>
            {t("toGames")}
          </LinkButton>
        </div>
      </Page>
    );
  }
  return (
    <Page title={t("title")} wide>
      <div className="progress-choices">
        {name !== undefined && (
          <Select
            label={t("name")}
            value={name}
            options={names.map((value) => ({ value, label: value }))}
            onChange={(next) => choices.write({ ...chosen, name: next })}
          />
        )}
        {venues.length > 1 && (
          <Select
            label={t("venue.label")}
            value={venue}
            options={["all" as const, ...venues].map((value) => ({ value, label: t(`venue.${value}`) }))}
            onChange={(next) => choices.write({ ...chosen, venue: next })}
          />
        )}
        <StudyState study={study} total={entries.length} />
      </div>
      {studied.length > 0 && (
        <div className="progress-cards">
          <Trend studied={studied} stage={stage} />
          <ByStage studied={studied} current={stage} />
          <ByTheme studied={studied} current={theme} />
          <Positions key={topic} {...{ studied, stage, theme }} />
          <GameTable studied={studied} />
        </div>
      )}
    </Page>
  );
}
