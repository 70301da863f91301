import "./results.css";
import type { JSX } from "react";
import { totalsOf } from "../../runner/totals.ts";
import { totalName } from "../../text/names.ts";
import { FigureIcon } from "../board/FigureIcon.tsx";
import { useStrings } from "../i18n.ts";
import { useNarrator } from "./narrator.ts";
import { circumstancesOf, type Outcome, standingsOf } from "./outcome.ts";
import { strings } from "./strings.ts";

/** Who left and why, and whatever else the scores alone do not tell. */
export function Circumstances({ outcome }: { outcome: Outcome }): JSX.Element | null {
  const said = circumstancesOf(useStrings(strings), outcome);
  return said.length === 0 ? null : <p className="circumstances">{said.join(" ")}</p>;
}

/** The ranking, and each player's points by kind. */
export function Results({ outcome }: { outcome: Outcome }): JSX.Element {
  const { game, seats } = outcome;
  const t = useStrings(strings);
  const say = useNarrator(seats);
  if (outcome.calledOff) {
    return (
      <div className="results">
        <Circumstances outcome={outcome} />
      </div>
    );
  }
  const ranked = standingsOf(outcome);
  return (
    <div className="results stack">
      <Circumstances outcome={outcome} />
      <ol className="podium plain-list">
        {ranked.map(({ player, rank }) => (
          <li key={player} data-rank={rank}>
            <FigureIcon figure="meeple" colour={seats[player].colour} className="podium-figure" />
            <b>{game.scores[player]}</b>
            <span>
              {rank}. {seats[player].name}{" "}
              {seats[player].left && <i>{t(`seat.${seats[player].forfeit?.reason ?? "resigned"}`)}</i>}
            </span>
          </li>
        ))}
      </ol>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section className="totals" aria-label={t("end.totals")} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("end.totals")}</th>
              {ranked.map(({ player }) => (
                <th key={player} scope="col" title={seats[player].name}>
                  <FigureIcon figure="meeple" colour={seats[player].colour} size={24} />
                  <span className="sr-only">{seats[player].name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {totalsOf(game).map(({ category, points }) => (
              <tr key={category}>
                <th scope="row">{totalName(say.words, category)}</th>
                {ranked.map(({ player }) => (
                  <td key={player}>{points[player]}</td>
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t("end.total")}</th>
              {ranked.map(({ player }) => (
                <td key={player}>{game.scores[player]}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </section>
    </div>
  );
}
