// What came of an attempt, and why: a wrong turn's flaws, or what the answer does that the obvious turn does not.
import { ArrowRight, Eye, RotateCcw } from "lucide-react";
import { type JSX, type ReactNode, useEffect, useMemo, useRef } from "react";
import { FIRST_PROGRESS } from "../../../puzzles/progress.ts";
import type { Puzzle, PuzzleTheme } from "../../../puzzles/puzzle.ts";
import { compareTurns } from "../../../review/reasons.ts";
import type { Game } from "../../../rules/game.ts";
import type { Move } from "../../../rules/types.ts";
import { describeMerits, describePlayed } from "../../../text/review/verdicts.ts";
import type { SeatView } from "../../game/session.ts";
import { useGameText } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { useStored } from "../../storage.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { alone, traceOf } from "../review/pictures.tsx";
import { Stage } from "../review/Stage.tsx";
import { castOf } from "../review/subject.ts";
import { nextAddress, savedProgress } from "./collection.ts";
import { strings } from "./strings.ts";

export interface Attempt {
  before: Game;
  moves: Move[];
  result: "solved" | "missed" | "revealed";
}

interface OutcomeProps {
  puzzle: Puzzle;
  attempt: Attempt;
  seats: readonly SeatView[];
  theme?: PuzzleTheme;
  change?: number;
  menu: ReactNode;
  onReveal(): void;
  onRetry(): void;
}

export function Outcome({
  puzzle,
  attempt,
  seats,
  theme,
  change = 0,
  menu,
  onReveal,
  onRetry,
}: OutcomeProps): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const progress = useStored(savedProgress) ?? FIRST_PROGRESS;
  const { before, moves, result } = attempt;
  const isMissed = result === "missed";
  const { reasons, picture } = useMemo(() => {
    const reasons = isMissed
      ? compareTurns(before, moves, puzzle.answers[0])
      : compareTurns(before, puzzle.obvious, moves);
    return { reasons, picture: alone(before, traceOf(before, moves), isMissed ? reasons.played : reasons.merits) };
  }, [before, moves, isMissed, puzzle]);
  const cast = castOf(seats, before.toMove);
  const card = useRef<HTMLDivElement>(null);
  // The control that had the focus has gone with the game's screen.
  useEffect(() => card.current?.focus({ preventScroll: true }), []);

  const turn = (
    <div ref={card} className="review-judged" tabIndex={-1} data-result={result}>
      <div className="review-card">
        <h2>{t(`result.${result}`)}</h2>
        {isMissed ? (
          <>
            <p>
              <b>{t("yours")}</b> {describePlayed(words, reasons.played, cast)}
            </p>
            <p>
              {t(puzzle.exact ? "gap.exact" : "gap.estimated", { gap: puzzle.gap })}{" "}
              {t("about", { theme: t(`theme.${puzzle.theme}`) })}
            </p>
          </>
        ) : (
          <>
            <p>
              <b>{t("best")}</b> {describeMerits(words, reasons, cast)}
            </p>
            <p>
              <b>{t("obvious")}</b> {describePlayed(words, reasons.played, cast)}
            </p>
          </>
        )}
        <p className="muted">{t("ratings", { rating: progress.rating, change, difficulty: puzzle.rating })}</p>
        <div className="review-actions">
          {isMissed ? (
            <>
              <Button icon={Eye} onClick={onReveal}>
                {t("answer")}
              </Button>
              <Button variant="primary" icon={RotateCcw} onClick={onRetry}>
                {t("again")}
              </Button>
            </>
          ) : (
            <LinkButton variant="primary" icon={ArrowRight} href={nextAddress(progress, theme)}>
              {t("next")}
            </LinkButton>
          )}
        </div>
      </div>
    </div>
  );
  return <Stage {...{ seats, picture, turn, menu }} title={t("title")} panels={[]} />;
}
