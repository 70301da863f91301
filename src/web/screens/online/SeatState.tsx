// What an online game shows beside a player: whether they are there, and their clock.
import { Wifi, WifiOff } from "lucide-react";
import { type JSX, useEffect, useReducer } from "react";
import type { ClockView, Presence } from "../../../protocol/games.ts";
import { useStrings } from "../../i18n.ts";
import { formatTime } from "./format-time.ts";
import { strings } from "./strings.ts";

const TICK_MS = 250;
const LOW_MS = 30_000;

export function PresenceMark(props: { seat: number; presence?: Presence; worded?: boolean }): JSX.Element | null {
  const t = useStrings(strings);
  if (!props.presence) return null;
  const here = props.presence.seats.includes(props.seat);
  const Icon = here ? Wifi : WifiOff;
  const words = t(here ? "presence.here" : "presence.away");
  return (
    <span className="online-presence" data-here={here} title={words}>
      <Icon size="1em" aria-hidden />
      <span className={props.worded ? undefined : "sr-only"}>{words}</span>
    </span>
  );
}

export function SeatClock({ seat, clock, since }: { seat: number; clock: ClockView; since: number }): JSX.Element {
  const t = useStrings(strings);
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const running = clock.running === seat;
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, [running]);
  const left = Math.max(0, clock.remainingMs[seat] - (running ? Date.now() - since : 0));
  return (
    <span role="timer" className="online-clock" data-running={running} data-low={left < LOW_MS}>
      <span className="sr-only">{t("clock.left")} </span>
      {formatTime(t, left)}
    </span>
  );
}
