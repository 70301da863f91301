// The organiser's desk: what is missing, the round's clock, and the button for the next round.
import { Pause, Play, Presentation, Shuffle } from "lucide-react";
import { type JSX, useState } from "react";
import { useLocation } from "wouter";
import { timeLeft } from "../../../events/clock.ts";
import { openTables } from "../../../events/outcome.ts";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmDialog } from "../../ui/Dialog.tsx";
import { ShareLink } from "../../ui/ShareLink.tsx";
import { Countdown } from "./Countdown.tsx";
import { useEvent } from "./Following.tsx";
import { takesEntries } from "./Join.tsx";
import { PairingDialog } from "./PairingDialog.tsx";
import { strings } from "./strings.ts";
import { useAction } from "./useAction.ts";
import { describeMinutes } from "./wording.ts";

const DAY = 24 * 60;

function ClockButtons(): JSX.Element {
  const t = useStrings(strings);
  const { event, skew } = useEvent();
  const { busy, act } = useAction("organiser");
  const { clock } = event.rounds[event.rounds.length - 1];
  const running = clock.since !== undefined;
  const set = (body: object): void => act("PUT", `/rounds/${event.rounds.length}/clock`, body);
  const extraMinutes = event.settings.roundMinutes >= DAY ? DAY : 5;
  const extend = (): void =>
    set({ running, remainingMs: Math.round(timeLeft(clock, Date.now() + skew)) + extraMinutes * 60_000 });
  return (
    <div className="row">
      <Countdown clock={clock} label={t("clock.label")} />
      <Button icon={running ? Pause : Play} disabled={busy} onClick={() => set({ running: !running })}>
        {t(running ? "clock.stop" : "clock.start")}
      </Button>
      <Button disabled={busy} onClick={extend}>
        + {describeMinutes(t, extraMinutes)}
      </Button>
    </div>
  );
}

export function NextStep(): JSX.Element {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const { event } = useEvent();
  const { busy, act } = useAction("organiser");
  const [asking, setAsking] = useState<"early" | "byHand">();
  const { id, next, rounds, settings } = event;
  const open = openTables(event);
  const disputes = open.filter(({ seating, game }) => seating.games[game]?.claims?.every(Boolean));
  const tooFew = rounds.length === 0 && event.entrants.length < 2;
  const early = open.length > 0 && next === "round-robin";
  const ready = !tooFew && open.length === 0;
  const showRound = (): void => navigate(`/events/${id}/round`, { replace: true });
  const pair = (): void => act("POST", "/rounds", { early }, showRound);
  const label = t(next === "knockout" && !rounds.at(-1)?.line ? "desk.startKnockout" : "desk.pair", {
    number: rounds.length + 1,
  });

  function state(): string {
    if (rounds.length === 0) return t("desk.entered", { count: event.entrants.length });
    if (open.length > 0) return t("desk.missing", { count: open.length });
    return t(next ? "desk.allIn" : "desk.finished");
  }

  return (
    <section className="card stack">
      <h2>{t("desk.title")}</h2>
      {rounds.length === 0 && takesEntries(event) && <ShareLink route={`/events/${id}`} label={t("about.entryLink")} />}
      <p role="status">{state()}</p>
      {disputes.map(({ round, table }) => (
        <p key={`${round} ${table}`} className="note" data-tone="bad" role="alert">
          {t("desk.dispute", { round, table })}
        </p>
      ))}
      {open.length > 0 && settings.tables === "real" && <ClockButtons />}
      <div className="row event-wide-buttons">
        {next && (
          <Button
            variant="primary"
            icon={Shuffle}
            disabled={busy || !(ready || early)}
            onClick={early ? () => setAsking("early") : pair}
          >
            {label}
          </Button>
        )}
        {next === "swiss" && ready && <Button onClick={() => setAsking("byHand")}>{t("desk.byHand")}</Button>}
        <a className="button" href={`#/events/${id}/projector`} target="_blank" rel="noreferrer">
          <Presentation size={20} aria-hidden />
          {t("projector.open")}
        </a>
      </div>
      {rounds.length === 0 && <p className="muted">{t("desk.keepLink")}</p>}
      {asking === "early" && (
        <ConfirmDialog title={label} confirm={label} onConfirm={pair} onClose={() => setAsking(undefined)}>
          {t("desk.early")}
        </ConfirmDialog>
      )}
      {asking === "byHand" && (
        <PairingDialog round={rounds.length + 1} onSaved={showRound} onClose={() => setAsking(undefined)} />
      )}
    </section>
  );
}
