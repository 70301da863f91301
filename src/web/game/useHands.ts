// Where several people share a screen, a hand is covered until its player asks, and again when their turn ends.
import { useMemo, useState } from "react";
import type { Session } from "./session.ts";

export interface Hands {
  /** Those that may be shown now, by player. */
  open: Session["hands"];
  /** Several people's hands are kept on this screen. */
  shared: boolean;
  /** Shows the hand of the player whose turn it is, if it is covered. */
  uncover?: () => void;
}

export function useHands({ game, hands }: Session): Hands {
  const [openIn, setOpenIn] = useState<number>();
  const { turnNumber, turnPlayer, toMove } = game;
  if (openIn !== undefined && openIn !== turnNumber) setOpenIn(undefined);
  const shared = (hands?.filter(Boolean).length ?? 0) > 1;
  // Another player may have to step in during the turn.
  const isOpen = openIn === turnNumber && toMove === turnPlayer;
  const open = useMemo(
    () => (shared ? hands?.map((hand, player) => (isOpen && player === turnPlayer ? hand : undefined)) : hands),
    [hands, shared, isOpen, turnPlayer],
  );
  const covered = shared && !isOpen && toMove === turnPlayer && (hands?.[turnPlayer]?.length ?? 0) > 0;
  return { open, shared, uncover: covered ? () => setOpenIn(turnNumber) : undefined };
}
