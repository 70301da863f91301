import { useEffect, useRef, useState } from "react";
import type { InputKind } from "../board/props.ts";

/**
 * What the player points at on the board. A mouse must rest there, so that one on its way elsewhere shows nothing.
 * A finger cannot leave as a mouse does, so its look ends when `moment` changes.
 */
export function usePointed<Where>(
  restMs: number,
  moment: unknown,
): [Where | null, (at: Where | null, by: InputKind) => void] {
  const [pointed, setPointed] = useState<{ at: Where | null; until?: unknown }>({ at: null });
  const timer = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  const point = (at: Where | null, by: InputKind): void => {
    clearTimeout(timer.current);
    if (at && by === "mouse") timer.current = window.setTimeout(() => setPointed({ at }), restMs);
    else setPointed({ at, until: by === "touch" ? moment : undefined });
  };
  return [(pointed.until ?? moment) === moment ? pointed.at : null, point];
}
