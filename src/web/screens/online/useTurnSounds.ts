import { useEffect, useRef } from "react";
import { playSound } from "../../game/sounds.ts";
import { announce } from "../../ui/notices.tsx";
import { standingOf } from "./progress.ts";
import { LOW_MS } from "./SeatState.tsx";
import { strings } from "./strings.ts";
import type { SeatedProps } from "./useRemoteGame.ts";

/** Sounds when the turn comes to this seat, and as its clock runs low. Opening the game is silent. */
export function useTurnSounds({ remote: { view, receivedAt }, held }: SeatedProps): void {
  const myTurn = held !== undefined && standingOf(view, held.seat) === "your-move";
  const wasMyTurn = useRef(myTurn);
  useEffect(() => {
    if (myTurn && !wasMyTurn.current) playSound("turn");
    wasMyTurn.current = myTurn;
  }, [myTurn]);

  const { clock } = view;
  const lowAt = held && clock?.running === held.seat ? receivedAt + clock.remainingMs[held.seat] - LOW_MS : undefined;
  useEffect(() => {
    const wait = (lowAt ?? 0) - Date.now();
    // A timer cannot wait for weeks, and no tab stays open for them.
    if (wait <= 0 || wait >= 2 ** 31) return;
    const timer = setTimeout(() => {
      playSound("lowTime");
      announce(strings.t("clock.low", { seconds: LOW_MS / 1000 }));
    }, wait);
    return () => clearTimeout(timer);
  }, [lowAt]);
}
