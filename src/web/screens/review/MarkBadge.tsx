import type { JSX } from "react";
import { type Mark, SYMBOLS } from "../../../review/marks.ts";
import { markName } from "../../../text/review/verdicts.ts";
import { useGameText } from "../../gameText.ts";

export function MarkSymbol({ mark }: { mark: Mark }): JSX.Element {
  return (
    <span className="review-symbol" data-mark={mark} aria-hidden>
      {SYMBOLS[mark]}
    </span>
  );
}

/** A mark's symbol and its word. */
export function MarkBadge({ mark }: { mark: Mark }): JSX.Element {
  return (
    <b className="review-mark" data-mark={mark}>
      <MarkSymbol mark={mark} /> {markName(useGameText(), mark)}
    </b>
  );
}
