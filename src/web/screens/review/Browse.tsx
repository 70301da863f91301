// The review proper: a game, step by step.
import { ChevronFirst, FlaskConical, TriangleAlert } from "lucide-react";
import { type JSX, useMemo } from "react";
import { isOver } from "../../../record/replay.ts";
import { isError } from "../../../review/marks.ts";
import { gameAfter, type PlayedTurn, type ReviewedTurn } from "../../../review/turns.ts";
import { rankPlayers } from "../../../table/ranking.ts";
import { listOf } from "../../../text/names.ts";
import { formatLuck } from "../../../text/review/verdicts.ts";
import { useKeys } from "../../game/useKeys.ts";
import { useGameText } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { nextStep, SummaryPanel, TurnsPanel } from "./Panels.tsx";
import { PlayOn } from "./PlayOn.tsx";
import { Progress } from "./Progress.tsx";
import { RetryButton } from "./RetryButton.tsx";
import { Stage } from "./Stage.tsx";
import { strings } from "./strings.ts";
import { lengthAt, type Subject } from "./subject.ts";
import { Timeline } from "./Timeline.tsx";
import { useComparison } from "./useComparison.tsx";
import type { Analysis } from "./useReview.ts";
import { VerdictCard } from "./VerdictCard.tsx";

interface BrowseProps {
  subject: Subject;
  title: string;
  analysis: Analysis;
  step: number;
  onStep(step: number): void;
  onTry(turn: PlayedTurn): void;
  onRetry(mistakes: ReviewedTurn[]): void;
}

/** In place of a verdict, at the start and at the end. */
function Bookend({ subject, analysis, step, onStep, onRetry }: BrowseProps): JSX.Element {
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

export function Browse(props: BrowseProps): JSX.Element {
  const { subject, title, analysis, step, onStep, onTry } = props;
  const { record, seats, lastStep } = subject;
  const t = useStrings(strings);
  const words = useGameText();
  const { turns = [], chances } = analysis.review ?? {};
  const turn: PlayedTurn | undefined = subject.turns[step - 1];
  const verdict: ReviewedTurn | undefined = turns[step - 1];
  const game = useMemo(() => gameAfter(record, lengthAt(subject, step)), [record, subject, step]);
  const comparison = useComparison(subject, { after: game, turn, verdict });

  const error = nextStep(turns, step, ({ mark }) => isError(mark));
  const toError = error === undefined ? undefined : () => onStep(error);
  const tryAnother = turn && (() => onTry(turn));
  useKeys({ m: toError, t: tryAnother, b: () => comparison?.toggle("better") });

  const bookend = t(step === 0 ? "steps.start" : "steps.end");
  const stepName = turn ? t("steps.turn", { turn: step, name: seats[turn.player].name }) : bookend;
  const lists = { subject, turns, step, onStep };
  return (
    <Stage
      {...{ subject, title }}
      picture={comparison?.picture ?? { game }}
      chances={chances?.[step]}
      data={{ "data-review": analysis.state, "data-step": step }}
      banner={<Timeline review={analysis.review} {...{ seats, step, lastStep, stepName, onStep }} />}
      overlay={<Progress analysis={analysis} total={subject.turns.length} />}
      tools={
        <>
          <IconButton
            icon={TriangleAlert}
            label={t("steps.nextError")}
            aria-keyshortcuts="M"
            aria-disabled={!toError}
            onClick={toError}
          />
          <IconButton
            icon={FlaskConical}
            label={t("turn.try")}
            aria-keyshortcuts="T"
            aria-disabled={!tryAnother}
            onClick={tryAnother}
          />
          <PlayOn brief subject={subject} game={game} />
        </>
      }
      panels={[
        { id: "summary", title: t("summary.title"), content: <SummaryPanel {...lists} /> },
        { id: "turns", title: t("turns"), content: <TurnsPanel {...lists} /> },
      ]}
      turn={
        <div aria-live="polite" aria-atomic>
          {comparison ? (
            <VerdictCard comparison={comparison} seats={seats} heading={stepName} label={t("turn.played")}>
              {verdict?.luck !== undefined && (
                <p className="review-luck muted">{t("turn.luck", { luck: formatLuck(words, verdict.luck) })}</p>
              )}
            </VerdictCard>
          ) : (
            <Bookend {...props} />
          )}
        </div>
      }
    />
  );
}
