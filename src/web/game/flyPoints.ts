import type { GameEvent } from "../../rules/types.ts";
import { PALETTE } from "../board/palette.ts";
import type { BoardHandle } from "../board/props.ts";
import { signed } from "./log.ts";
import { placeOfEvent } from "./scene.ts";
import type { SeatView } from "./session.ts";

export function scoreOf(player: number): Element | null {
  return document.querySelector(`[data-score="${player}"]`);
}

/** Sends a scoring's points from their feature to each scorer's place on the scoreboard. */
export function flyPoints(event: GameEvent, seats: readonly SeatView[], board: BoardHandle): void {
  if (event.kind !== "scoring" || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const place = placeOfEvent(event);
  for (const player of event.players) {
    const score = scoreOf(player);
    if (!score) continue;
    const { x, y, width, height } = score.getBoundingClientRect();
    // Points that come from no place on the board just rise beside the score.
    const from = place ? board.toScreen(place) : { x: x - width, y: y + height + 32 };
    const { fill, ink } = PALETTE[seats[player].colour];
    const chip = Object.assign(document.createElement("div"), {
      className: "points-badge flying-points",
      ariaHidden: "true",
    });
    Object.assign(chip.style, { background: fill, color: ink });
    chip.textContent = signed(event.points);
    document.body.append(chip);
    const flight = chip.animate(
      [
        { translate: `${from.x}px ${from.y}px`, opacity: 0, easing: "ease-out" },
        { translate: `${from.x}px ${from.y - 28}px`, opacity: 1, offset: 0.2 },
        { translate: `${from.x}px ${from.y - 32}px`, opacity: 1, offset: 0.5, easing: "cubic-bezier(.6,0,.4,1)" },
        { translate: `${x + width / 2}px ${y + height / 2}px`, opacity: 0.6 },
      ],
      { duration: 1400 },
    );
    flight.onfinish = () => {
      chip.remove();
      score.animate([{ scale: 1.4 }, { scale: 1 }], { duration: 300, easing: "ease-out" });
    };
  }
}
