// A newcomer's one button.
import { Play } from "lucide-react";
import { type JSX, lazy, Suspense } from "react";
import { Link, useLocation } from "wouter";
import * as z from "zod/mini";
import { LEVELS } from "../../../ai/levels.ts";
import { useStrings } from "../../i18n.ts";
import { BrowserStore, useStored } from "../../storage.ts";
import { common } from "../../strings.ts";
import { Button } from "../../ui/Button.tsx";
import { Select } from "../../ui/fields.tsx";
import { DEFAULT_LEVEL, quickPlan, startGame } from "../setup/plan.ts";
import { strings } from "./strings.ts";

const Landscape = lazy(() => import("./Landscape.tsx"));

const opponent = new BrowserStore("opponent", 1, z.enum(LEVELS));

export function Hero(): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const [, navigate] = useLocation();
  const level = useStored(opponent) ?? DEFAULT_LEVEL;
  return (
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
        <p className="muted">
          {t("learn.ask")} <Link href="/tutorial">{t("learn.basics")}</Link> {t("learn.or")}{" "}
          <Link href="/tutorial/cathedrals">{t("learn.cathedrals")}</Link>.
        </p>
      </div>
      <div className="home-window">
        <Suspense>
          <Landscape />
        </Suspense>
      </div>
    </section>
  );
}
