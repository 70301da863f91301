import { ChevronFirst } from "lucide-react";
import type { JSX } from "react";
import { isOver } from "../../../record/replay.ts";
import { rankPlayers } from "../../../runner/ranking.ts";
import { listOf } from "../../../text/names.ts";
import { useGameText } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { RetryButton } from "./RetryButton.tsx";
import { strings } from "./strings.ts";
import type { Subject } from "./subject.ts";
import type { Analysis } from "./useReview.ts";

export interface BookendProps {
  subject: Subject;
  analysis: Analysis;
  step: number;
  onStep(step: number): void;
  onRetry(steps: number[]): void;
}

/** In place of a verdict, at the start and at the end. */
export function Bookend({ subject, analysis, step, onStep, onRetry }: BookendProps): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const { record, game, turns } = subject;
  const standings = rankPlayers(game.scores, record.forfeits);
  const winners = standings.filter(({ rank }) => rank === 1).map(({ player }) => record.players[player]);
  const result = isOver(game, record.forfeits)
    ? t("end.won", { count: winners.length, names: listOf(words, winners) })
    : t("end.unfinished");
  return (
    <div className="review-card review-bookend">
      <h2>{step === 0 ? t("steps.start") : result}</h2>
      <p className="muted">{t(turns.length > 0 ? "start" : "end.empty")}</p>
      {turns.length > 0 && (
        <div className="review-actions">
          <Button icon={ChevronFirst} onClick={() => onStep(1)}>
            {t("end.firstTurn")}
          </Button>
          <RetryButton subject={subject} turns={analysis.review?.turns ?? []} onRetry={onRetry} />
        </div>
      )}
    </div>
  );
}
