// What an entrant's phone shows first: their table, their rival and who starts.
import { Play } from "lucide-react";
import { type JSX, useEffect } from "react";
import { inTurnOrder } from "../../../events/outcome.ts";
import { placesOf } from "../../../events/standings.ts";
import type { Entrant, Side } from "../../../protocol/events.ts";
import { useStrings } from "../../i18n.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { announce } from "../../ui/notices.tsx";
import { Claim } from "./Claim.tsx";
import { Countdown } from "./Countdown.tsx";
import { useEvent } from "./Following.tsx";
import { type Seating, seatingsOf } from "./seating.ts";
import { strings } from "./strings.ts";
import { describeRuling, describeScores, roundName, withHalves } from "./wording.ts";

function MyTable({ seating, side }: { seating: Seating; side: Side }): JSX.Element {
  const t = useStrings(strings);
  const { event, keys } = useEvent();
  const { names, games, ruling, terms } = seating;
  const { open, wins } = seating.outcome;
  const round = event.rounds[seating.round - 1];
  const rival = names[1 - side];
  const heading = `${roundName(t, round, seating.round)} · ${t("table.numbered", { number: seating.table })}`;
  const start = t(inTurnOrder([0, 1], open ?? 0)[0] === side ? "mine.youStart" : "mine.theyStart", { name: rival });
  const news = open === undefined ? undefined : `${heading}. ${t("mine.against", { name: rival })}. ${start}`;
  useEffect(() => void (news && announce(news)), [news]);
  const game = open === undefined ? undefined : games[open];
  return (
    <section className="card stack event-mine">
      <header className="event-heading">
        <h2>{heading}</h2>
        {!wins && event.settings.tables === "real" && <Countdown clock={round.clock} label={t("clock.label")} />}
      </header>
      <p className="event-rival">{t("mine.against", { name: rival })}</p>
      {games.map(({ result }, index) => {
        const label = terms.bestOf > 1 ? `${t("table.game", { number: index + 1 })}: ` : "";
        return result && <p key={label}>{label + describeScores(t, names, result)}</p>;
      })}
      {ruling && <p>{describeRuling(t, names, ruling)}</p>}
      {wins ? (
        <p className="note" data-tone={wins[side] === 1 ? "good" : undefined} role="status">
          {t(wins[side] === 1 ? "mine.won" : wins[side] === 0 ? "mine.lost" : "mine.drawn")}
        </p>
      ) : (
        <p className="note">{terms.bestOf > 1 ? `${t("table.game", { number: (open ?? 0) + 1 })}: ${start}` : start}</p>
      )}
      {open !== undefined && !game?.id && <Claim key={seating.revision} seating={seating} side={side} game={open} />}
      {game?.id && (
        <>
          <LinkButton href={`/online/${game.id}/${keys?.entrant?.token}`} variant="primary" icon={Play}>
            {t("mine.play")}
          </LinkButton>
          <p className="muted">
            {t("mine.due", {
              time: new Date(game.due ?? 0).toLocaleString(document.documentElement.lang, {
                weekday: "short",
                day: "numeric",
                month: "short",
                hour: "numeric",
                minute: "2-digit",
              }),
            })}
          </p>
        </>
      )}
    </section>
  );
}

export function MyPlace({ me }: { me: Entrant }): JSX.Element {
  const t = useStrings(strings);
  const { event, nameOf } = useEvent();
  const last = event.rounds.at(-1);
  // In a round robin a postponed table stays in view.
  const tables = event.rounds
    .flatMap((_, index) => seatingsOf(event, index + 1, nameOf))
    .filter(({ players }) => players.includes(me.id) && !event.finished)
    .filter(({ round, outcome }) => round === event.rounds.length || !outcome.wins);
  const place = placesOf(event).find(({ entrant }) => entrant === me.id);

  function state(): string | undefined {
    if (!last) return t("mine.entered");
    if (event.finished) return t("mine.finished");
    if (me.withdrawn) return t("mine.withdrawn");
    if (last.byes.includes(me.id)) return t(`mine.bye.${last.stage}`);
    if (tables.length === 0) return t(last.line ? "mine.out" : "mine.nextRound");
    return undefined;
  }

  return (
    <>
      {tables.map((seating) => (
        <MyTable key={seating.path} seating={seating} side={seating.players.indexOf(me.id) as Side} />
      ))}
      <section className="card stack event-me">
        <h2>{nameOf(me.id)}</h2>
        <p role="status">{state()}</p>
        {last && place && (
          <p className="muted">
            {t("mine.place", { rank: place.rank, entrants: event.entrants.length, wins: withHalves(place.wins) })}
          </p>
        )}
      </section>
    </>
  );
}
