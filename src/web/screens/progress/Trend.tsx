// The loss a turn in each game, oldest first, with its running mean.
import type { JSX } from "react";
import { meanLoss, type Stage } from "../../../review/progress.ts";
import { formatLoss } from "../../../text/review/verdicts.ts";
import { useGameText } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { strings } from "./strings.ts";
import { useDay } from "./useDay.ts";
import type { Studied } from "./useDigests.ts";

/** The games in the running mean. */
const WINDOW = 5;

export function Trend({ studied, stage }: { studied: readonly Studied[]; stage?: Stage }): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const day = useDay();
  const games = studied.filter(({ digest }) => meanLoss([digest], stage) !== undefined);
  const meanOf = (some: readonly Studied[]): number =>
    meanLoss(
      some.map(({ digest }) => digest),
      stage,
    ) ?? 0;
  const losses = games.map((game) => meanOf([game]));
  const running = games.map((_, at) => meanOf(games.slice(Math.max(0, at + 1 - WINDOW), at + 1)));
  const top = Math.max(1, Math.ceil(Math.max(...losses)));
  const x = (at: number): number => (100 * (at + 0.5)) / games.length;
  const y = (loss: number): number => 100 - (100 * loss) / top;
  const figures = [
    { label: t("trend.all", { count: games.length }), loss: meanOf(games) },
    ...(games.length > WINDOW
      ? [{ label: t("trend.latest", { games: WINDOW }), loss: running[games.length - 1] }]
      : []),
  ];
  return (
    <section className="card stack progress-trend">
      <h2>{stage ? t("trend.ofStage", { stage: t(`stage.${stage}`) }) : t("trend.title")}</h2>
      {games.length === 0 ? (
        <p>{t("trend.none")}</p>
      ) : (
        <>
          <dl>
            {figures.map(({ label, loss }) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{formatLoss(words, loss)}</dd>
              </div>
            ))}
          </dl>
          <div className="progress-chart" role="img" aria-label={t("trend.chart")}>
            {[top, top / 2, 0].map((loss) => (
              <span key={loss} className="progress-rule" style={{ top: `${y(loss)}%` }}>
                <span>{formatLoss(words, loss)}</span>
              </span>
            ))}
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
              <polyline points={running.map((loss, at) => `${x(at)},${y(loss)}`).join(" ")} />
            </svg>
            {games.map(({ game }, at) => (
              <span
                key={game.address}
                className="progress-dot"
                title={`${day(game.playedAt)}: ${formatLoss(words, losses[at])}`}
                style={{ left: `${x(at)}%`, top: `${y(losses[at])}%` }}
              />
            ))}
            <span className="progress-days">
              <span>{day(games[0].game.playedAt)}</span>
              {games.length > 1 && <span>{day(games[games.length - 1].game.playedAt)}</span>}
            </span>
          </div>
        </>
      )}
      <p className="muted">{t("trend.note", { games: WINDOW })}</p>
    </section>
  );
}
