// Turns the sheet's open question into offers on the board. Nothing needs confirming, as everything can be undone.
import { useEffect, useMemo, useState } from "react";
import type { Game } from "../../../rules/game.ts";
import type { Square } from "../../../rules/types.ts";
import { surveyPile } from "../../../scorekeeper/fits.ts";
import { formerPlacement } from "../../../scorekeeper/reckoning.ts";
import type { Offers, Scene } from "../../board/props.ts";
import { useNarrator } from "../../game/narrator.ts";
import { offersOf } from "../../game/offers.ts";
import { type Draft, EMPTY_DRAFT, readTurn, sameSquare } from "../../game/turn.ts";
import { useKeyboardInUse } from "../../game/useKeys.ts";
import type { TurnControl } from "../../game/useTurn.ts";
import type { SheetControl } from "./useSheet.ts";

export interface Entry {
  scene: Partial<Scene> & Offers;
  /** Step 2, or the dragon's flight. */
  control: TurnControl;
  /** The tiles that fit nowhere. */
  misfits: string[];
  /** What a tile is being picked for. */
  picking?: Square | "discard";
  pick(what: Entry["picking"]): void;
}

export function useEntry(sheet: SheetControl): Entry {
  const { game, seats, question, enter } = sheet;
  const say = useNarrator(seats);
  const [state, setState] = useState<{ game: Game; draft?: Draft; picking?: Entry["picking"] }>();
  const { draft = EMPTY_DRAFT, picking } = state?.game === game ? state : {};
  const pick: Entry["pick"] = (what) => setState({ game, picking: what });

  const { squares, misfits } = useMemo(() => {
    const survey = question?.part === "tile" ? surveyPile(game) : { squares: [], misfits: [] };
    return { ...survey, squares: survey.squares.map((square) => ({ ...square, label: say.square(game, square) })) };
  }, [game, question, say]);

  const send: TurnControl["send"] = ([move]) => enter(move);
  const control: TurnControl = {
    turn: readTurn({ game, seats: seats.map((seat) => ({ ...seat, mine: true })), submit: send }, draft),
    change: (next) => (next.choice ? enter(next.choice) : setState({ game, draft: next })),
    send,
  };

  const keyboard = useKeyboardInUse();
  useEffect(() => {
    if (!keyboard.current || game.phase === "over") return;
    document.querySelector<HTMLElement>(".board-target, .turn-confirm")?.focus({ preventScroll: true });
  }, [game, keyboard]);

  // The tile that is asked for again shows faintly where it was.
  const former = question && formerPlacement(sheet, question);
  const ghost = former && !game.tiles.some((tile) => sameSquare(tile, former)) ? { tile: former } : undefined;
  const scene: Entry["scene"] = {
    // Given all through a turn, it keeps a big board from zooming out between the taps.
    onSquare: question && (({ x, y }) => pick({ x, y })),
    ...(question?.part === "tile" ? { ghost, squares } : offersOf(game, control, say)),
  };
  return { scene, control, misfits, picking, pick };
}
