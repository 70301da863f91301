// Each player's chance of winning, as bands that fill the height between them.
import type { JSX, PointerEvent } from "react";
import type { Review } from "../../../review/turns.ts";
import { PALETTE } from "../../board/palette.ts";
import type { SeatView } from "../../game/session.ts";
import { useStrings } from "../../i18n.ts";
import { MarkSymbol } from "./MarkBadge.tsx";
import { strings } from "./strings.ts";

interface GraphProps {
  review?: Review;
  seats: readonly SeatView[];
  step: number;
  lastStep: number;
  onStep(step: number): void;
}

/** From 0 at the top to 100: where the band of a player begins. */
function edgeOf(chances: readonly number[], player: number): number {
  return chances.slice(0, player).reduce((sum, chance) => sum + 100 * chance, 0);
}

const middleOf = (chances: readonly number[], player: number): number => edgeOf(chances, player) + 50 * chances[player];

export function Graph({ review, seats, step, lastStep, onStep }: GraphProps): JSX.Element {
  const t = useStrings(strings);
  const { chances = [], turns = [] } = review ?? {};
  const left = (at: number): string => `${(100 * at) / lastStep}%`;
  const edge = (player: number): string[] => chances.map((all, at) => `${at},${edgeOf(all, player).toFixed(1)}`);

  const seek = ({ currentTarget, clientX, buttons }: PointerEvent): void => {
    const { x, width } = currentTarget.getBoundingClientRect();
    if (buttons === 1) onStep(Math.round(((clientX - x) / width) * lastStep));
  };
  const grab = (event: PointerEvent): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    seek(event);
  };
  return (
    <div className="review-graph" role="img" aria-label={t("steps.graph")} onPointerDown={grab} onPointerMove={seek}>
      <svg className="review-bands" viewBox={`0 0 ${lastStep} 100`} preserveAspectRatio="none" aria-hidden>
        {seats.map(({ colour }, player) => (
          <polygon
            key={colour}
            points={[...edge(player), ...edge(player + 1).reverse()].join(" ")}
            fill={PALETTE[colour].fill}
          />
        ))}
        {seats.slice(1).map(({ colour }, above) => (
          <polyline key={colour} points={edge(above + 1).join(" ")} />
        ))}
        {seats.length === 2 && <path d={`M0 50H${lastStep}`} />}
      </svg>
      {review &&
        seats.map(({ colour }, player) => (
          <svg
            key={colour}
            className="review-emblem"
            viewBox="-11 -11 22 22"
            style={{ top: `${middleOf(chances[0], player)}%`, maxHeight: `${90 / seats.length}%` }}
            aria-hidden
          >
            <path d={PALETTE[colour].emblem} fill={PALETTE[colour].ink} />
          </svg>
        ))}
      {turns.map(
        ({ move, mark, player }, at) =>
          (mark === "mistake" || mark === "blunder") && (
            <span
              key={move}
              className="review-flag"
              data-mark={mark}
              style={{ left: left(at + 1), top: `clamp(8px, ${middleOf(chances[at + 1], player)}%, 100% - 8px)` }}
            >
              <MarkSymbol mark={mark} />
            </span>
          ),
      )}
      <span className="review-cursor" style={{ left: left(step) }} />
    </div>
  );
}
