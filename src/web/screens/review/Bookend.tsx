import { ChevronFirst } from "lucide-react";
import { type JSX, useMemo } from "react";
import { isOver } from "../../../record/replay.ts";
import { rankRecord } from "../../../runner/ranking.ts";
import { listOf } from "../../../text/names.ts";
import { describeOtherScore } from "../../../text/records/origin.ts";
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
  const standings = rankRecord(record, game.scores);
  const winners = standings.filter(({ rank }) => rank === 1).map(({ player }) => record.players[player]);
  const result = isOver(game, record.forfeits)
    ? t("end.won", { count: winners.length, names: listOf(words, winners) })
    : t("end.unfinished");
  const otherScore = useMemo(() => describeOtherScore(words, record), [words, record]);
  const forfeits = (step === 0 ? [] : (record.forfeits ?? [])).map(({ player, reason }) =>
    t(`end.${reason}`, { name: record.players[player] }),
  );
  return (
    <div className="review-card review-bookend">
      <h2>{step === 0 ? t("steps.start") : result}</h2>
      {otherScore ? (
        <p className="note" data-tone="bad">
          {otherScore}
        </p>
      ) : (
        <p className="muted">{forfeits.join(" ") || t(turns.length > 0 ? "start" : "end.empty")}</p>
      )}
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
