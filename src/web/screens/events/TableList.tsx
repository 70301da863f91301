// A round's tables, on the page, on paper and on the projector.
import type { JSX, ReactNode } from "react";
import type { Side } from "../../../protocol/events.ts";
import { useStrings } from "../../i18n.ts";
import { useEvent } from "./Following.tsx";
import type { Seating } from "./seating.ts";
import { type Say, strings } from "./strings.ts";
import { describeRuling, withHalves } from "./wording.ts";

function scoreOf({ games, terms, outcome }: Seating): JSX.Element {
  if (!games.some(({ result }) => result)) return <span className="event-blank">:</span>;
  const [first, second] = (terms.bestOf > 1 ? outcome.games : outcome.points).map(withHalves);
  return (
    <>
      <span>{first}</span>
      <span className="event-colon"> : </span>
      <span>{second}</span>
    </>
  );
}

function remarksOf(t: Say, { games, names, ruling, terms, outcome, forThirdPlace }: Seating): string[] {
  const results = games.flatMap(({ result }) => result ?? []);
  const claims = outcome.open === undefined ? undefined : games[outcome.open]?.claims;
  const forfeits = results.flatMap(({ forfeit }) => (forfeit === undefined ? [] : names[forfeit]));
  const tie =
    terms.ties === "starter-loses" &&
    results.some(({ scores, forfeit }) => scores[0] === scores[1] && forfeit === undefined);
  return [
    forThirdPlace && t("table.thirdPlace"),
    terms.bestOf > 1 && results.map(({ scores }) => scores.join(" : ")).join(", "),
    ...new Set(forfeits.map((name) => t("result.forfeit", { name }))),
    tie && t("ties.starter-loses"),
    ruling && describeRuling(t, names, ruling),
    claims && t(claims.every(Boolean) ? "table.disputed" : "table.claimed"),
  ].filter((remark): remark is string => Boolean(remark));
}

interface TableListProps {
  seatings: Seating[];
  /** Buttons at the end of a row. */
  actions?(seating: Seating): ReactNode;
}

export function TableList({ seatings, actions }: TableListProps): JSX.Element {
  const t = useStrings(strings);
  const { me } = useEvent();
  const nameCell = ({ names, outcome }: Seating, side: Side): JSX.Element => (
    <td className="event-name">
      {outcome.wins?.[side] === 1 ? (
        <b>
          {names[side]}
          <span className="sr-only"> ({t("table.winner")})</span>
        </b>
      ) : (
        names[side]
      )}
    </td>
  );
  return (
    <table className="event-table event-tables">
      <thead>
        <tr>
          <th scope="col">{t("table.number")}</th>
          <th scope="col" className="event-name">
            {t("table.starts")}
          </th>
          <th scope="col">{t("table.result")}</th>
          <th scope="col" className="event-name">
            {t("table.second")}
          </th>
          {actions && <td className="event-actions" />}
        </tr>
      </thead>
      {seatings.map((seating) => {
        const remarks = remarksOf(t, seating);
        return (
          <tbody key={seating.table} data-mine={(me && seating.players.includes(me.id)) || undefined}>
            <tr>
              <th scope="row">{seating.table}</th>
              {nameCell(seating, 0)}
              <td className="event-score">{scoreOf(seating)}</td>
              {nameCell(seating, 1)}
              {actions && (
                <td className="event-actions" rowSpan={remarks.length > 0 ? 2 : 1}>
                  {actions(seating)}
                </td>
              )}
            </tr>
            {remarks.length > 0 && (
              <tr>
                <td className="event-remark" colSpan={4}>
                  {remarks.join(" · ")}
                </td>
              </tr>
            )}
          </tbody>
        );
      })}
    </table>
  );
}

export function Byes({ number }: { number: number }): JSX.Element | null {
  const t = useStrings(strings);
  const { event, nameOf } = useEvent();
  const { byes, stage } = event.rounds[number - 1];
  if (byes.length === 0) return null;
  return <p>{t(stage === "round-robin" ? "round.resting" : "round.bye", { names: byes.map(nameOf).join(", ") })}</p>;
}
