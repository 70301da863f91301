import type { JSX } from "react";
import type { Game } from "../../rules/game.ts";
import { listOf } from "../../text/names.ts";
import { FigureIcon } from "../board/FigureIcon.tsx";
import { useNarrator } from "./narrator.ts";
import type { SeatView } from "./session.ts";

/** A decision that goes round the table: who has which step, how many are left, and who has been sent home. */
export function Flight({ game, seats }: { game: Game; seats: readonly SeatView[] }): JSX.Element | null {
  const say = useNarrator(seats);
  const stepsLeft = game.decision?.stepsLeft;
  if (stepsLeft === undefined) return null;
  const made = game.history.slice(game.history.findLastIndex(({ phase }) => phase !== game.phase) + 1);
  const taken = made.length;
  const steps = Array.from({ length: taken + stepsLeft }, (_, step) => step);
  const lost = made
    .flatMap(({ events }) => events)
    .flatMap((event) => (event.kind === "eviction" ? [say.figure(event.figure)] : []));
  return (
    <div className="flight">
      <span className="flight-steps">
        {steps.map((step) => (
          <FigureIcon
            key={step}
            figure="meeple"
            colour={seats[(game.turnPlayer + step) % seats.length].colour}
            size={22}
            className={step < taken ? "flight-taken" : step === taken ? "flight-now" : undefined}
          />
        ))}
      </span>
      <b>{say.t("turn.stepsLeft", { count: stepsLeft })}</b>
      {lost.length > 0 && <p>{say.t("turn.sentHome", { figures: listOf(say.words, lost) })}</p>}
    </div>
  );
}
