// The figures of each game, the latest first. It is also the chart in words.
import type { JSX } from "react";
import { Link } from "wouter";
import { meanLoss, STAGES } from "../../../review/progress.ts";
import { describeOtherScore } from "../../../text/records/origin.ts";
import { formatLoss } from "../../../text/review/verdicts.ts";
import { useGameText } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { rivalsIn } from "./digests.ts";
import { strings } from "./strings.ts";
import { useDay } from "./useDay.ts";
import type { Studied } from "./useDigests.ts";

const COLUMNS = [...STAGES, undefined];

export function GameTable({ studied }: { studied: readonly Studied[] }): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const day = useDay();
  return (
    <section className="card stack progress-games">
      <h2>{t("games.title")}</h2>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("games.against")}</th>
            {COLUMNS.map((stage) => (
              <th key={stage ?? "all"} scope="col">
                {t(`games.${stage ?? "all"}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {studied.toReversed().map((entry) => {
            const { address, playedAt, record } = entry.game;
            const otherScore = typeof record === "object" && describeOtherScore(words, record);
            return (
              <tr key={address}>
                <th scope="row">
                  <Link href={address}>
                    {rivalsIn(words, entry)} <small className="muted">{day(playedAt)}</small>
                  </Link>
                  {otherScore && <small className="progress-warning">{otherScore}</small>}
                </th>
                {COLUMNS.map((stage) => {
                  const loss = meanLoss([entry.digest], stage);
                  return <td key={stage ?? "all"}>{loss === undefined ? "–" : formatLoss(words, loss)}</td>;
                })}
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
