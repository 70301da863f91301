// Where the points go. Each row leads to its positions.
import type { CSSProperties, JSX } from "react";
import { Link } from "wouter";
import { lossByTheme, meanLoss, STAGES } from "../../../review/progress.ts";
import { formatLoss } from "../../../text/review/verdicts.ts";
import { useGameText } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { POSITIONS_ID } from "./Positions.tsx";
import { strings } from "./strings.ts";
import type { Studied } from "./useDigests.ts";

interface BreakdownProps {
  studied: readonly Studied[];
  current?: string;
}

interface Row {
  topic: string;
  name: string;
  detail?: string;
  value: number;
}

function Bars({ rows, current }: { rows: readonly Row[]; current?: string }): JSX.Element {
  const words = useGameText();
  const longest = Math.max(0.01, ...rows.map(({ value }) => value));
  // The list is drawn anew for the row, so this waits a frame.
  const showPositions = (): unknown => requestAnimationFrame(() => document.getElementById(POSITIONS_ID)?.focus());
  return (
    <ul className="progress-bars plain-list">
      {rows.map(({ topic, name, detail, value }) => (
        <li key={topic}>
          <Link
            href={topic === current ? "/progress" : `/progress/${topic}`}
            replace
            aria-current={topic === current || undefined}
            style={{ "--share": `${(100 * value) / longest}%` } as CSSProperties}
            onClick={showPositions}
          >
            <span>
              {name} {detail && <small className="muted">{detail}</small>}
            </span>
            <b>{formatLoss(words, value)}</b>
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function ByStage({ studied, current }: BreakdownProps): JSX.Element {
  const t = useStrings(strings);
  const all = studied.map(({ digest }) => digest);
  const rows = STAGES.flatMap((stage) => {
    const value = meanLoss(all, stage);
    return value === undefined ? [] : [{ topic: stage, name: t(`stage.${stage}`), value }];
  });
  return (
    <section className="card stack">
      <h2>{t("stage.title")}</h2>
      <Bars rows={rows} current={current} />
      <p className="muted">{t("stage.note")}</p>
    </section>
  );
}

export function ByTheme({ studied, current }: BreakdownProps): JSX.Element {
  const t = useStrings(strings);
  const rows = lossByTheme(studied.map(({ digest }) => digest)).map(({ theme, turns, loss }) => ({
    topic: theme,
    name: t(`theme.${theme}`),
    detail: t("theme.times", { count: turns }),
    value: loss / studied.length,
  }));
  return (
    <section className="card stack">
      <h2>{t("theme.title")}</h2>
      {rows.length > 0 ? <Bars rows={rows} current={current} /> : <p>{t("positions.none")}</p>}
      <p className="muted">{t("theme.note")}</p>
    </section>
  );
}
