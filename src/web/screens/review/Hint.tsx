// Puts the top level's turn on the board of a local game, unconfirmed, and says what it does.
import { Lightbulb, LoaderCircle } from "lucide-react";
import { type JSX, useEffect, useEffectEvent, useRef, useState } from "react";
import { effectsOf } from "../../../review/reasons.ts";
import type { Game } from "../../../rules/game.ts";
import type { Move } from "../../../rules/types.ts";
import { describeEffects } from "../../../text/review/verdicts.ts";
import { think } from "../../computer/pool.ts";
import { useNarrator } from "../../game/narrator.ts";
import type { ToolProps } from "../../game/session.ts";
import { useKeys } from "../../game/useKeys.ts";
import { useStrings } from "../../i18n.ts";
import { IconButton } from "../../ui/Button.tsx";
import { notify } from "../../ui/notices.tsx";
import { strings } from "./strings.ts";

export default function Hint({ session, myTurn, propose }: ToolProps): JSX.Element {
  const { game, tile, hands, toPlay, ties, seats } = session;
  const t = useStrings(strings);
  const say = useNarrator(seats);
  const [askedAt, setAskedAt] = useState<Game>();
  const thinking = askedAt === game;

  const takeDown = useRef<() => void>(undefined);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a hint is about one position, and goes with it
  useEffect(() => () => takeDown.current?.(), [game]);

  function wordsFor(moves: Move[]): string {
    const player = game.toMove;
    const merits = effectsOf(game, moves, toPlay).filter(({ isMerit }) => isMerit);
    const reason = describeEffects(say.words, merits, { names: say.names, mover: player, isReader: true });
    // A tile speaks for itself on the board. Any other move is spelled out.
    if (moves[0].kind === "place") return t(reason ? "hint.reasoned" : "hint.turn", { reason });
    const spelled = moves.map((move) => say.move({ move, player, phase: game.phase })).join(" ");
    return t(reason ? "hint.reasonedStep" : "hint.step", { moves: spelled, reason });
  }
  const show = useEffectEvent((moves: Move[]) => {
    propose(moves);
    takeDown.current = notify(wordsFor(moves));
  });
  const consult = useEffectEvent(() => {
    const moves = game.history.map(({ move }) => move);
    const hand = game.decision?.opensTurn && !tile ? hands?.[game.toMove] : undefined;
    const finale = { toPlay, ties, leavers: seats.flatMap(({ left }, player) => (left ? [player] : [])) };
    return think({ options: game.options, moves, tile, hand: hand && [...hand], finale, level: "architect", seed: 0 });
  });
  useEffect(() => {
    if (!thinking) return;
    let wanted = true;
    consult()
      .then(
        (chosen) => wanted && show(chosen),
        () => wanted && notify(strings.t("hint.failed"), "error"),
      )
      .finally(() => wanted && setAskedAt(undefined));
    return () => {
      wanted = false;
    };
  }, [thinking]);

  const askForHint = myTurn && !thinking ? () => setAskedAt(game) : undefined;
  useKeys({ h: askForHint });
  return (
    <IconButton
      icon={thinking ? LoaderCircle : Lightbulb}
      label={t("hint.ask")}
      aria-keyshortcuts="H"
      aria-disabled={!askForHint}
      onClick={askForHint}
    />
  );
}
