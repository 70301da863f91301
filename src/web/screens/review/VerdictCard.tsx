// What the computer thinks of a turn, and why.
import type { JSX, ReactNode } from "react";
import type { Move } from "../../../rules/types.ts";
import { describeCost, describeMerits, describePlayed } from "../../../text/review/verdicts.ts";
import { FigureIcon } from "../../board/FigureIcon.tsx";
import { useNarrator } from "../../game/narrator.ts";
import type { SeatView } from "../../game/session.ts";
import { useStrings } from "../../i18n.ts";
import { MarkBadge } from "./MarkBadge.tsx";
import type { Side } from "./place.ts";
import { strings } from "./strings.ts";
import { castOf } from "./subject.ts";
import { TurnPicture } from "./TurnPicture.tsx";
import type { Comparison } from "./useComparison.ts";

interface VerdictCardProps {
  comparison: Comparison;
  seats: readonly SeatView[];
  heading: string;
  /** What the turn is called, such as "Played". */
  label: string;
  /** Below the reasons. */
  children?: ReactNode;
}

export function VerdictCard({ comparison, seats, heading, label, children }: VerdictCardProps): JSX.Element {
  const t = useStrings(strings);
  const say = useNarrator(seats);
  const { words } = say;
  const { before, moves, verdict, played, better } = comparison;
  const player = before.toMove;
  const [first] = moves;
  const cast = castOf(seats, player);

  const line = (side: Side, name: string, steps: readonly Move[], reason: string): JSX.Element => (
    <button
      type="button"
      className="review-reason"
      data-side={side}
      title={t("turn.show")}
      aria-pressed={comparison.side === side}
      onClick={() => comparison.toggle(side)}
    >
      <b>{name}</b> <span>{reason}</span>
      <span className="sr-only">. {steps.map((move) => say.move({ move, player })).join(" ")}</span>
    </button>
  );
  const cost = verdict && (verdict.mark === "best" ? t("turn.best") : describeCost(words, verdict));
  const playedReason = describePlayed(words, played, cast);
  return (
    <div className="review-card">
      <header>
        <TurnPicture move={first} phase={before.phase} colour={seats[player].colour} className="review-tile" />
        <div className="review-heading">
          <h2>
            <FigureIcon figure="meeple" colour={seats[player].colour} size="1em" /> {heading}
          </h2>
          {verdict && <MarkBadge mark={verdict.mark} />}
        </div>
        <p>{cost ?? t("turn.judging")}</p>
      </header>
      {line("played", label, moves, playedReason)}
      {better && line("better", t("turn.better"), better, describeMerits(words, comparison, cast))}
      {children}
    </div>
  );
}
