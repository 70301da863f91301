// Turns the sheet's open question into offers on the board. Nothing needs confirming, as everything can be undone.
import { useEffect, useMemo, useState } from "react";
import type { Game } from "../../../rules/game.ts";
import { sameSquare } from "../../../rules/places.ts";
import type { Square } from "../../../rules/types.ts";
import { surveyPile, type TilePick } from "../../../scorekeeper/fits.ts";
import { formerPlacement } from "../../../scorekeeper/replay-sheet.ts";
import type { Offers, Scene } from "../../board/props.ts";
import { withAction } from "../../game/drafts.ts";
import { useNarrator } from "../../game/narrator.ts";
import { offersOf } from "../../game/offers.ts";
import { useKeyboardInUse, useKeys } from "../../game/useKeys.ts";
import { type TurnControl, useInstantTurn } from "../../game/useTurn.ts";
import type { SheetControl } from "./useSheet.ts";

export interface Entry {
  scene: Partial<Scene> & Offers;
  /** For every question but that for a drawn tile. */
  control?: TurnControl;
  /** The tiles that fit nowhere. */
  discards: TilePick[];
  /** What a tile is being picked for. */
  picking?: Square | "discard";
  pick(what: Entry["picking"]): void;
}

function useEntryKeys({ question, outcomes, undo }: SheetControl, control: TurnControl | undefined): void {
  const begun = question && (question.repair || outcomes.at(question.at) !== undefined);
  const takeBack = control?.takeBack ?? (begun ? undo : undefined);
  const { actions = [], action, decline } = control?.turn ?? {};
  const next = actions[(actions.findIndex(({ id }) => id === action) + 1) % actions.length];
  useKeys({
    // With nothing to decline, it takes the square or step that the arrows have led to.
    c: () => {
      if (decline) control?.send([decline]);
      else document.activeElement?.closest<HTMLElement>("[data-square], [data-choice]")?.click();
    },
    escape: takeBack,
    backspace: takeBack,
    // Only looking at an action must not enter it, as a press on its button may.
    m: control && next && (() => control.change({ ...withAction(control.turn, next.id), choice: undefined })),
  });
}

export function useEntry(sheet: SheetControl): Entry {
  const { game, seats, question, enter } = sheet;
  const say = useNarrator(seats);
  const [state, setState] = useState<{ game: Game; picking: Entry["picking"] }>();
  const pick: Entry["pick"] = (picking) => setState({ game, picking });

  const asksTile = question?.part === "tile" && game.turnKind !== "last";
  const { squares, discards } = useMemo(() => {
    const survey = asksTile ? surveyPile(game) : { squares: [], discards: [] };
    return { ...survey, squares: survey.squares.map((square) => ({ ...square, label: say.square(game, square) })) };
  }, [game, asksTile, say]);

  const instant = useInstantTurn(game, seats, enter);
  const control = question && !asksTile && question.part !== "surplus" ? instant : undefined;
  useEntryKeys(sheet, control);

  const keyboard = useKeyboardInUse();
  useEffect(() => {
    if (!keyboard.current || game.phase === "over") return;
    document.querySelector<HTMLElement>("[data-square], [data-choice], .turn-confirm")?.focus({ preventScroll: true });
  }, [game, keyboard]);

  // The tile that is asked for again shows faintly where it was.
  const former = question && formerPlacement(sheet, question);
  const ghosts = former && !game.tiles.some((tile) => sameSquare(tile, former)) ? [{ tile: former, faint: true }] : [];
  const scene: Entry["scene"] = {
    // Given all through a turn, it keeps a big board from zooming out between the taps.
    onSquare: question && (({ x, y }) => pick({ x, y })),
    ...(control ? offersOf(game, control, say) : { ghosts, squares }),
  };
  return { scene, control, discards, picking: state?.game === game ? state.picking : undefined, pick };
}
