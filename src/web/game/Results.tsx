import "./results.css";
import type { JSX } from "react";
import type { Forfeit } from "../../record/record.ts";
import type { Game } from "../../rules/game.ts";
import { rankPlayers, type Standing } from "../../runner/ranking.ts";
import { TOTAL_KINDS, totalsByKind } from "../../runner/totals.ts";
import { totalName } from "../../text/names.ts";
import { FigureIcon } from "../board/FigureIcon.tsx";
import { useStrings } from "../i18n.ts";
import { useNarrator } from "./narrator.ts";
import type { SeatView } from "./session.ts";
import { strings } from "./strings.ts";

interface ResultsProps {
  game: Game;
  seats: readonly SeatView[];
}

function standings({ game, seats }: ResultsProps): Standing[] {
  const forfeits = seats.flatMap(({ left }, player): Forfeit[] =>
    left ? [{ player, at: 0, reason: "resigned" }] : [],
  );
  return rankPlayers(game.scores, forfeits);
}

/** "Red wins", or the like. */
export function useVerdict(props: ResultsProps): string {
  const t = useStrings(strings);
  const say = useNarrator(props.seats);
  const winners = standings(props).flatMap(({ player, rank }) => (rank === 1 ? [player] : []));
  const mine = props.seats.flatMap((seat, player) => (seat.mine ? [player] : []));
  if (winners.length === 1 && mine.length === 1 && winners[0] === mine[0]) return t("end.youWin");
  return t("end.wins", { count: winners.length, names: say.players(winners) });
}

/** The ranking, and each player's points by kind. */
export function Results(props: ResultsProps): JSX.Element {
  const { game, seats } = props;
  const t = useStrings(strings);
  const say = useNarrator(seats);
  const ranked = standings(props);
  const totals = totalsByKind(game);
  const kinds = TOTAL_KINDS.filter((kind) => totals.some((total) => total[kind] > 0));
  return (
    <div className="results stack">
      <ol className="podium plain-list">
        {ranked.map(({ player, rank }) => (
          <li key={player} data-rank={rank}>
            <FigureIcon figure="meeple" colour={seats[player].colour} className="podium-figure" />
            <b>{game.scores[player]}</b>
            <span>
              {rank}. {seats[player].name} {seats[player].left && <i>{t("seat.left")}</i>}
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
            {kinds.map((kind) => (
              <tr key={kind}>
                <th scope="row">{totalName(say.words, kind)}</th>
                {ranked.map(({ player }) => (
                  <td key={player}>{totals[player][kind]}</td>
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
