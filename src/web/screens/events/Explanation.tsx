import type { JSX } from "react";
import type { Place } from "../../../events/standings.ts";
import { FIGURES } from "../../../protocol/events.ts";
import { useStrings } from "../../i18n.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { comparison, sumOf } from "./explanation-text.ts";
import { useEvent } from "./Following.tsx";
import { strings } from "./strings.ts";
import { withHalves } from "./wording.ts";

/** One entrant's rounds, the sum behind each figure, and what tells them from their neighbours. */
export function Explanation({
  places,
  index,
  onClose,
}: {
  places: Place[];
  index: number;
  onClose(): void;
}): JSX.Element {
  const t = useStrings(strings);
  const { nameOf } = useEvent();
  const place = places[index];
  const neighbours = [places[index - 1], places[index + 1]].filter(Boolean);
  return (
    <Dialog title={`${place.rank}. ${nameOf(place.entrant)}`} onClose={onClose}>
      <p className="note">{neighbours.map((other) => comparison(t, place, other, nameOf(other.entrant))).join("\n")}</p>
      {place.meetings.length > 0 && (
        <table className="event-table">
          <thead>
            <tr>
              <th scope="col">{t("tab.round")}</th>
              <th scope="col" className="event-name">
                {t("explain.opponent")}
              </th>
              <th scope="col">{t("table.result")}</th>
              <th scope="col">{t("explain.theirWins")}</th>
            </tr>
          </thead>
          <tbody>
            {place.meetings.map(({ round, opponent, won, scored, conceded, opponentWins, extreme }) => (
              <tr key={round}>
                <td>{round}</td>
                <th scope="row" className="event-name">
                  {opponent ? nameOf(opponent) : t("explain.bye")}
                </th>
                <td className="event-score">
                  {opponent && `${scored} : ${conceded}`}
                  <small>{t(won === 1 ? "explain.won" : won === 0 ? "explain.lost" : "explain.drawn")}</small>
                </td>
                <td>
                  {withHalves(opponentWins)}
                  {extreme && <small>{t(`explain.${extreme}`)}</small>}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <dl className="event-sums">
        {FIGURES.map((figure) => (
          <div key={figure}>
            <dt>{t(`figure.${figure}`)}</dt>
            <dd>{sumOf(place, figure)}</dd>
            <dd className="muted">{t(`explain.how.${figure}`)}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
