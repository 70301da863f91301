// Leads a keyboard or a screen reader through a turn.
import { type RefObject, useEffect, useEffectEvent } from "react";
import { describeTile } from "../../text/moves.ts";
import type { BoardHandle } from "../board/props.ts";
import { announce } from "../ui/notices.tsx";
import { buttonsOf } from "./Actions.tsx";
import { withAction, withTile } from "./drafts.ts";
import { describeStanding } from "./holdings.ts";
import { markersOf } from "./markers.ts";
import { type Narrator, useNarrator } from "./narrator.ts";
import { actionWords } from "./option-words.ts";
import { headlineOf, promptOf } from "./prompts.ts";
import type { Session } from "./session.ts";
import { actionOf, handOf, type Turn } from "./turn.ts";
import { useKeyboardInUse, useKeys } from "./useKeys.ts";
import type { TurnControl } from "./useTurn.ts";

function sentencesFor(say: Narrator, session: Session, turn: Turn): (string | false | undefined)[] {
  const { game } = session;
  const { step, placement, tile, settled } = turn;
  if (step === "waiting" || step === "over") return [];
  if (step === "place" && placement) return [say.placement(game, turn.trial, placement)];
  const action = buttonsOf(turn).length > 0 ? actionOf(turn) : undefined;
  const prompt = [action && !turn.choice && actionWords(say, action, "name"), promptOf(say, turn)];
  if (step === "figure" || turn.choice) return prompt;
  const stepsLeft = settled.decision?.stepsLeft;
  const handSize = new Set(handOf(session)).size;
  return [
    game.turnKind !== "usual" && say.t(`turn.kind.${game.turnKind}`),
    headlineOf(say, session, turn),
    step === "place" && tile && say.t("turn.inHand", { tile: describeTile(say.words, tile, turn.rotation) }),
    step === "place" && handSize > 1 && say.t("hand.others"),
    stepsLeft !== undefined && say.t("turn.stepsLeft", { count: stepsLeft }),
    ...prompt,
  ];
}

const following = <T>(list: readonly T[], item: T | undefined): T => list[(list.indexOf(item as T) + 1) % list.length];

export function useGuidance(
  session: Session,
  control: TurnControl,
  board: RefObject<BoardHandle | null>,
  tilesLeft: number,
): void {
  const say = useNarrator(session.seats);
  const keyboard = useKeyboardInUse();
  const { game } = session;
  const { turn, change } = control;
  const { step, placement, choice } = turn;
  const actions = step === "waiting" ? [] : buttonsOf(turn).map(({ id }) => id);
  const hand = step === "place" ? [...new Set(handOf(session))] : [];

  useKeys({
    r: control.rotate,
    c: control.confirm,
    escape: control.takeBack,
    backspace: control.takeBack,
    u: control.undo,
    y: control.redo,
    m: actions.length > 0 ? () => change(withAction(turn, following(actions, turn.action))) : undefined,
    t: hand.length > 1 ? () => change(withTile(following(hand, turn.tile))) : undefined,
    b: () => board.current?.focus(),
    s: () => announce(describeStanding(say, game, tilesLeft)),
  });

  // An arrow key that has nothing else to do leads to the board.
  useEffect(() => {
    const enter = ({ key, target }: KeyboardEvent): void => {
      if (key.startsWith("Arrow") && target === document.body) board.current?.focus();
    };
    addEventListener("keydown", enter);
    return () => removeEventListener("keydown", enter);
  }, [board]);

  const sentences = sentencesFor(say, session, turn).filter((sentence) => typeof sentence === "string");
  const text = sentences.join(". ");

  const guide = useEffectEvent((_moves: number, said: string) => {
    if (said === "") return;
    announce(said);
    const focused = document.activeElement;
    const elsewhere = focused?.closest("dialog, .game-panels, .game-banner, .game-head, .actions, .hand");
    if (!keyboard.current || elsewhere) return;
    const onBoard = step === "place" || (markersOf(turn).length > 0 && (!choice || turn.within));
    if (!onBoard) document.querySelector<HTMLElement>(".turn-confirm")?.focus();
    else if (!(step === "place" && placement && focused?.closest(".turn-buttons"))) board.current?.focus();
  });
  useEffect(() => guide(game.history.length, text), [game.history.length, text]);
}
