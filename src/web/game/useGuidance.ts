// Leads a keyboard or a screen reader through a turn.
import { type RefObject, useEffect, useEffectEvent } from "react";
import { describeTile } from "../../text/moves.ts";
import type { BoardHandle } from "../board/props.ts";
import { useStrings } from "../i18n.ts";
import { announce } from "../ui/notices.tsx";
import { useNarrator } from "./narrator.ts";
import { headlineOf, promptOf } from "./prompts.ts";
import type { Session } from "./session.ts";
import { strings } from "./strings.ts";
import { withAction } from "./turn.ts";
import { useKeyboardInUse, useKeys } from "./useKeys.ts";
import type { TurnControl } from "./useTurn.ts";

export function useGuidance(session: Session, control: TurnControl, board: RefObject<BoardHandle | null>): void {
  const t = useStrings(strings);
  const say = useNarrator(session.seats);
  const keyboard = useKeyboardInUse();
  const { game, tile, seats } = session;
  const { turn, change } = control;
  const { step, placement, choice, actions, action } = turn;

  useKeys({
    r: control.rotate,
    c: control.confirm,
    escape: control.takeBack,
    backspace: control.takeBack,
    u: control.undo,
    y: control.redo,
    m:
      step === "figure" && actions.length > 0
        ? () => change(withAction(turn, actions[(actions.indexOf(action as never) + 1) % actions.length]))
        : undefined,
    b: () => board.current?.focus(),
    s: () => announce(seats.map(({ name }, player) => `${name} ${game.scores[player]}`).join(", ")),
  });

  // An arrow key that has nothing else to do leads to the board.
  useEffect(() => {
    const enter = ({ key, target }: KeyboardEvent): void => {
      if (key.startsWith("Arrow") && target === document.body) board.current?.focus();
    };
    addEventListener("keydown", enter);
    return () => removeEventListener("keydown", enter);
  }, [board]);

  const words = (): string => {
    if (step === "place" && placement) return say.placement(game, turn.trial, placement);
    const prompt = promptOf(t, say, turn);
    if (step === "figure") return prompt;
    const detail = tile
      ? t("turn.inHand", { tile: describeTile(say.words, tile, turn.rotation) })
      : t("dragon.stepsLeft", { count: game.dragon?.flight?.stepsLeft });
    return `${headlineOf(t, session)}. ${detail}. ${prompt}`;
  };
  const text = step === "waiting" || step === "over" ? "" : words();

  const guide = useEffectEvent((_moves: number, said: string) => {
    if (said === "") return;
    announce(said);
    const focused = document.activeElement;
    const elsewhere = focused?.closest("dialog, .game-panels, .game-banner, .game-head, .actions");
    if (!keyboard.current || elsewhere) return;
    if (choice || (step === "figure" && !action)) document.querySelector<HTMLElement>(".turn-confirm")?.focus();
    else if (!(step === "place" && placement && focused?.closest(".turn-buttons"))) board.current?.focus();
  });
  useEffect(() => guide(game.history.length, text), [game.history.length, text]);
}
