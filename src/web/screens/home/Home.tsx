import "./home.css";
import { BookOpen, Calculator, Globe, GraduationCap, type LucideIcon, Play, Users } from "lucide-react";
import { type CSSProperties, type JSX, lazy, Suspense } from "react";
import { Link, useLocation } from "wouter";
import * as z from "zod/mini";
import { LEVELS } from "../../../ai/levels.ts";
import { useStrings } from "../../i18n.ts";
import { savedGames } from "../../saved/games.ts";
import { inProgress } from "../../saved/table.ts";
import { useServer } from "../../server.ts";
import { HOME_SECTIONS } from "../../slots.ts";
import { BrowserStore, useEntries, useStored } from "../../storage.ts";
import { common } from "../../strings.ts";
import { Button } from "../../ui/Button.tsx";
import { Select } from "../../ui/fields.tsx";
import { Page } from "../../ui/Page.tsx";
import { DEFAULT_LEVEL, quickPlan, startGame } from "../setup/plan.ts";
import { SavedGames } from "./SavedGames.tsx";
import { strings } from "./strings.ts";

const Landscape = lazy(() => import("./Landscape.tsx"));

const opponent = new BrowserStore("opponent", 1, z.enum(LEVELS));

const DOORS = [
  { id: "setup", href: "/new", icon: Users, glass: "ruby" },
  { id: "online", href: "/online", icon: Globe, glass: "sapphire" },
  { id: "tutorial", href: "/tutorial", icon: GraduationCap, glass: "emerald" },
  { id: "rules", href: "/rules", icon: BookOpen, glass: "violet" },
  { id: "scorekeeper", href: "/scorekeeper", icon: Calculator, glass: "ochre" },
] as const satisfies { id: string; href: string; icon: LucideIcon; glass: string }[];

export default function Home(): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const [, navigate] = useLocation();
  const server = useServer();
  const level = useStored(opponent) ?? DEFAULT_LEVEL;
  const games = useEntries(savedGames).toSorted((a, b) => b.value.playedAt - a.value.playedAt);
  const unfinished = games.slice(0, 1).find(({ value }) => inProgress(value));
  return (
    <Page wide>
      <section className="home-hero">
        <div className="home-words">
          <p className="home-eyebrow">{t("eyebrow")}</p>
          <h1>{t("heading")}</h1>
          <p className="home-lead">{t("lead")}</p>
          <div className="home-play">
            <Button variant="primary" icon={Play} onClick={() => navigate(startGame(quickPlan(level)))}>
              {t("play")}
            </Button>
            <Select
              label={t("level")}
              value={level}
              options={LEVELS.map((value, rank) => ({ value, label: `${rank + 1} · ${tCommon(`level.${value}`)}` }))}
              onChange={(chosen) => opponent.write(chosen)}
            />
          </div>
          {unfinished ? (
            <p className="muted">
              {t("unfinished", { players: unfinished.value.record.players.join(" – ") })}{" "}
              <Link href={`/play/${unfinished.id}`}>{t("carryOn")}</Link>
            </p>
          ) : (
            <p className="muted">
              {t("learn.ask")} <Link href="/tutorial">{t("learn.basics")}</Link> {t("learn.or")}{" "}
              <Link href="/tutorial/cathedrals">{t("learn.cathedrals")}</Link>.
            </p>
          )}
        </div>
        <div className="home-window">
          <Suspense>
            <Landscape />
          </Suspense>
        </div>
      </section>
      <nav className="home-doors" aria-label={t("doors.label")}>
        {DOORS.filter(({ id }) => id !== "online" || server).map(({ id, href, icon: Icon, glass }) => (
          <Link key={id} href={href} className="home-door">
            <span className="home-lancet" style={{ "--glass": `var(--glass-${glass})` } as CSSProperties}>
              <Icon size={22} aria-hidden />
            </span>
            <b>{t(`doors.${id}.name`)}</b> <span className="muted">{t(`doors.${id}.line`)}</span>
          </Link>
        ))}
      </nav>
      {HOME_SECTIONS.filter(({ needsServer }) => server || !needsServer).map(({ id, section: Section }) => (
        <Suspense key={id}>
          <Section />
        </Suspense>
      ))}
      <SavedGames games={games} />
      <p className="home-footnote muted">{t("unofficial")}</p>
    </Page>
  );
}
