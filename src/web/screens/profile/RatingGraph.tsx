// A rating after each game, from left to right.
import type { JSX } from "react";
import { useDates } from "../../dates.ts";
import { useStrings } from "../../i18n.ts";
import { strings } from "./strings.ts";

const STEP = 50;

export function RatingGraph({ points }: { points: readonly { at: number; rating: number }[] }): JSX.Element {
  const t = useStrings(strings);
  const dates = useDates();
  const ratings = points.map(({ rating }) => Math.round(rating));
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const bottom = (Math.ceil(low / STEP) - 1) * STEP;
  const top = (Math.floor(high / STEP) + 1) * STEP;
  const games = points.length - 1;
  const line = ratings.map((rating, game) => `${game},${top - rating}`).join(" ");
  const label = t("graph", { count: games, first: ratings[0], last: ratings[games], low, high });
  return (
    <div className="rating-graph" role="img" aria-label={label}>
      <div className="rating-graph-scale">
        <span>{top}</span>
        <span>{(top + bottom) / 2}</span>
        <span>{bottom}</span>
      </div>
      <svg viewBox={`0 0 ${games} ${top - bottom}`} preserveAspectRatio="none" aria-hidden>
        <polygon points={`0,${top - bottom} ${line} ${games},${top - bottom}`} />
        <path d={`M0 ${(top - bottom) / 2}H${games}`} />
        <polyline points={line} />
      </svg>
      <div className="rating-graph-days">
        <span>{dates.day(points[0].at)}</span>
        <span>{dates.day(points[games].at)}</span>
      </div>
    </div>
  );
}
