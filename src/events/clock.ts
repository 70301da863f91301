import type { RoundClock } from "../protocol/events.ts";

export function timeLeft({ remainingMs, since }: RoundClock, now: number): number {
  return since === undefined ? remainingMs : Math.max(0, remainingMs - Math.max(0, now - since));
}
