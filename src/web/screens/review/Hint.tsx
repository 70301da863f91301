// Puts the top level's turn on the board of a local game, unconfirmed, and says what it does.
import { Lightbulb, LoaderCircle } from "lucide-react";
import { type JSX, useEffect, useEffectEvent, useRef, useState } from "react";
import { effectsOf } from "../../../review/reasons.ts";
import type { Game } from "../../../rules/game.ts";
import type { Move, Side, Square } from "../../../rules/types.ts";
import { sideName } from "../../../text/names.ts";
import { describeEffects } from "../../../text/review/verdicts.ts";
import { think } from "../../computer/pool.ts";
import { namesOf, type ToolProps } from "../../game/session.ts";
import { useKeys } from "../../game/useKeys.ts";
import { useGameText } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { IconButton } from "../../ui/Button.tsx";
import { notify } from "../../ui/notices.tsx";
import { strings } from "./strings.ts";

function sideTowards(from: Square, to: Square): Side {
  if (to.x === from.x) return to.y < from.y ? "N" : "S";
  return to.x < from.x ? "W" : "E";
}

export default function Hint({ session: { game, tile, seats }, myTurn, propose }: ToolProps): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const [askedAt, setAskedAt] = useState<Game>();
  const thinking = askedAt === game;

  const takeDown = useRef<() => void>(undefined);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a hint is about one position, and goes with it
  useEffect(() => () => takeDown.current?.(), [game]);

  function wordsFor(moves: Move[]): string {
    const [first] = moves;
    if (first.kind === "dragon")
      return t("hint.dragon", { side: sideName(words, sideTowards(game.dragon as Square, first)) });
    const merits = first.kind === "place" ? effectsOf(game, moves).filter(({ isMerit }) => isMerit) : [];
    const reason = describeEffects(words, merits, { names: namesOf(seats), mover: game.toMove, isReader: true });
    return t(reason ? "hint.reasoned" : "hint.turn", { reason });
  }
  const show = useEffectEvent((moves: Move[]) => {
    if (moves[0].kind !== "dragon") propose(moves);
    takeDown.current = notify(wordsFor(moves));
  });
  useEffect(() => {
    if (!thinking) return;
    let wanted = true;
    const moves = game.history.map(({ move }) => move);
    think({ options: game.options, moves, tile, level: "architect", seed: 0 })
      .then(
        (chosen) => wanted && show(chosen),
        () => wanted && notify(strings.t("hint.failed"), "error"),
      )
      .finally(() => wanted && setAskedAt(undefined));
    return () => {
      wanted = false;
    };
  }, [thinking, game, tile]);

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
