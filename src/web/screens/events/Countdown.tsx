import { type JSX, useEffect, useState } from "react";
import { timeLeft } from "../../../events/clock.ts";
import type { RoundClock } from "../../../protocol/events.ts";
import { useStrings } from "../../i18n.ts";
import { useEvent } from "./Following.tsx";
import { strings } from "./strings.ts";
import { describeTimeLeft } from "./wording.ts";

const TICK_MS = 250;

/** A clock by the server's time, so that every phone in the hall shows the same. */
export function Countdown({ clock, label }: { clock: RoundClock; label: string }): JSX.Element {
  const t = useStrings(strings);
  const { skew } = useEvent();
  const [, setShownSeconds] = useState(0);
  useEffect(() => {
    if (clock.since === undefined) return;
    const timer = setInterval(() => setShownSeconds(Math.ceil(timeLeft(clock, Date.now() + skew) / 1000)), TICK_MS);
    return () => clearInterval(timer);
  }, [clock, skew]);
  const left = timeLeft(clock, Date.now() + skew);
  const state = left === 0 ? "out" : clock.since === undefined ? "stopped" : "running";
  return (
    <span className="event-clock" role="timer" aria-label={label} data-state={state}>
      {left === 0 ? t("clock.out") : describeTimeLeft(t, left)}
    </span>
  );
}
