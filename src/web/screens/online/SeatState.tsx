// What an online game shows beside a player: whether they are there, and their clock.
import { Wifi, WifiOff } from "lucide-react";
import { type JSX, useEffect, useReducer } from "react";
import type { ClockView, Presence } from "../../../protocol/games.ts";
import { useStrings } from "../../i18n.ts";
import { formatTime } from "./format-time.ts";
import { strings } from "./strings.ts";

const TICK_MS = 250;
export const LOW_MS = 30_000;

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

function ClockFace({ left, running }: { left: number; running: boolean }): JSX.Element {
  const t = useStrings(strings);
  return (
    <span role="timer" className="online-clock" data-running={running} data-low={left < LOW_MS}>
      <span className="sr-only">{t("clock.left")} </span>
      {formatTime(t, Math.max(0, left))}
    </span>
  );
}

export function Countdown({ deadline }: { deadline: number }): JSX.Element {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return <ClockFace left={deadline - Date.now()} running />;
}

export function SeatClock({ seat, clock, since }: { seat: number; clock: ClockView; since: number }): JSX.Element {
  const left = clock.remainingMs[seat];
  return clock.running === seat ? <Countdown deadline={since + left} /> : <ClockFace left={left} running={false} />;
}
