// A turn beside the better one: the reasons, and what the board shows of them.
import { useMemo } from "react";
import { compareTurns, effectsOf, type Reasons } from "../../../review/reasons.ts";
import { gameWith, type Verdict } from "../../../review/turns.ts";
import type { Game } from "../../../rules/game.ts";
import type { Move } from "../../../rules/types.ts";
import { alone, together, traceOf } from "./pictures.tsx";
import type { Side } from "./place.ts";
import type { Picture } from "./Stage.tsx";

/** One player's moves in a position. */
export interface Played {
  before: Game;
  moves: readonly Move[];
  /** How many tiles a short game has still to play in `before`. */
  toPlay?: number;
}

export interface Comparison extends Played, Reasons {
  verdict?: Verdict;
  /** The better turn, if there is one and it is no secret. */
  better?: Move[];
  picture: Picture;
  /** The game once the turn that the board shows is made. */
  onShow: Game;
  /** The one of the two that the board shows alone, with its features lit. */
  side?: Side;
  toggle(side: Side): void;
}

interface Options {
  /** The game once the turn is over. */
  after: Game;
  verdict?: Verdict;
  /** Keeps the better turn back, as in an unsolved puzzle. */
  secret?: boolean;
  side?: Side;
  onSide(side?: Side): void;
}

/** `played` must stay the same object while it means the same. */
export function useComparison(played: Played | undefined, options: Options): Comparison | undefined {
  const { after, verdict, secret, onSide } = options;
  const best = verdict?.mark === "best" ? undefined : verdict?.best;
  const found = useMemo(() => {
    if (!played) return undefined;
    const { before, moves, toPlay } = played;
    const reasons = best
      ? compareTurns(before, moves, best, toPlay)
      : { merits: [], flaws: [], played: effectsOf(before, moves, toPlay) };
    const other = best && { trace: traceOf(before, best), after: gameWith(before, best) };
    return { reasons, trace: traceOf(before, moves), other };
  }, [played, best]);
  if (!played || !found) return undefined;

  const { before } = played;
  const { reasons, trace } = found;
  const other = secret ? undefined : found.other;
  const side = options.side === "better" && !other ? undefined : options.side;
  let [picture, onShow] = [together(after, before.toMove, trace, verdict?.mark, other?.trace), after];
  if (side === "played") picture = alone(before, trace, reasons.played);
  if (side === "better" && other) [picture, onShow] = [alone(before, other.trace, reasons.merits), other.after];
  const toggle = (next: Side): void => onSide(next === side ? undefined : next);
  return { ...played, ...reasons, verdict, better: other && best, picture, onShow, side, toggle };
}
