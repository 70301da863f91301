import type { JSX } from "react";
import type { Game } from "../../rules/game.ts";
import { listOf } from "../../text/names.ts";
import { FigureIcon } from "../board/FigureIcon.tsx";
import { useStrings } from "../i18n.ts";
import { useNarrator } from "./narrator.ts";
import type { SeatView } from "./session.ts";
import { strings } from "./strings.ts";

/** The dragon's flight: who has which step, how many are left, and whom it has eaten. */
export function Flight({ game, seats }: { game: Game; seats: readonly SeatView[] }): JSX.Element | null {
  const t = useStrings(strings);
  const say = useNarrator(seats);
  const flight = game.dragon?.flight;
  if (!flight) return null;
  const taken = flight.visited.length - 1;
  const steps = Array.from({ length: taken + flight.stepsLeft }, (_, step) => step);
  const eaten = game.history
    .slice(game.history.length - taken)
    .flatMap(({ events }) => events)
    .flatMap((event) => (event.cause === "dragon" ? [say.figure(event.figure)] : []));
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
      <b>{t("dragon.stepsLeft", { count: flight.stepsLeft })}</b>
      {eaten.length > 0 && <p>{t("dragon.eaten", { figures: listOf(say.words, eaten) })}</p>}
    </div>
  );
}
