// The review's two lists: each player's skill and luck, and every turn.
import { type JSX, useEffect, useRef } from "react";
import { MARKS, type Mark } from "../../../review/marks.ts";
import { summarise } from "../../../review/summary.ts";
import type { ReviewedTurn } from "../../../review/turns.ts";
import { decisionName, formatLoss, formatLuck, markName } from "../../../text/review/verdicts.ts";
import { FigureIcon } from "../../board/FigureIcon.tsx";
import { useGameText } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { MarkBadge, MarkSymbol } from "./MarkBadge.tsx";
import { strings } from "./strings.ts";
import type { Subject } from "./subject.ts";
import { TurnPicture } from "./TurnPicture.tsx";

interface PanelProps {
  subject: Subject;
  turns: readonly ReviewedTurn[];
  step: number;
  onStep(step: number): void;
}

/** The step of the next such turn, going round to the first. */
export function nextStep(
  turns: readonly ReviewedTurn[],
  step: number,
  wanted: (turn: ReviewedTurn) => boolean,
): number | undefined {
  const steps = turns.flatMap((turn, at) => (wanted(turn) ? [at + 1] : []));
  return steps.find((later) => later > step) ?? steps[0];
}

export function SummaryPanel({ subject, turns, step, onStep }: PanelProps): JSX.Element {
  const { record, seats } = subject;
  const isGlanced = turns.length === subject.turns.length;
  const t = useStrings(strings);
  const words = useGameText();
  const knowsLuck = turns.length > 0 && turns.every(({ isFinal }) => isFinal);
  const hasLuck = record.house?.hand !== 3;
  const visit = (player: number, mark: Mark): void =>
    onStep(nextStep(turns, step, (turn) => turn.player === player && turn.mark === mark) ?? step);
  return (
    <div className="review-summary">
      {summarise(record, turns).map(({ turns: count, meanLoss, luck, marks }, player) => {
        const { name, colour } = seats[player];
        const unknown = isGlanced && count === 0 ? "–" : "…";
        return (
          <div key={colour} className="review-player">
            <h3>
              <FigureIcon figure="meeple" colour={colour} size="1em" /> {name}
            </h3>
            <dl>
              <div>
                <dt>{t("summary.loss")}</dt>
                <dd>{count > 0 ? formatLoss(words, meanLoss) : unknown}</dd>
              </div>
              <div hidden={!hasLuck}>
                <dt>{t("summary.luck")}</dt>
                <dd>{knowsLuck && count > 0 ? formatLuck(words, luck) : unknown}</dd>
              </div>
            </dl>
            <div className="review-counts">
              {MARKS.map((mark) => {
                const label = t("summary.next", {
                  mark: markName(words, mark),
                  name,
                  total: isGlanced ? marks[mark] : "…",
                });
                return (
                  <button
                    key={mark}
                    type="button"
                    title={label}
                    aria-label={label}
                    aria-disabled={marks[mark] === 0}
                    onClick={() => visit(player, mark)}
                  >
                    <MarkSymbol mark={mark} /> {isGlanced ? marks[mark] : "…"}
                  </button>
                );
              })}
            </div>
          </div>
        );
      })}
      <p className="review-legend">
        {MARKS.map((mark) => (
          <MarkBadge key={mark} mark={mark} />
        ))}
      </p>
      <p className="muted">{t("summary.lossNote")}</p>
      {hasLuck && <p className="muted">{t("summary.luckNote")}</p>}
    </div>
  );
}

export function TurnsPanel({ subject: { seats }, turns, step, onStep }: PanelProps): JSX.Element {
  const words = useGameText();
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.children[step - 1]?.scrollIntoView({ block: "nearest" });
  }, [step]);
  return (
    <ol ref={list} className="review-turns plain-list">
      {turns.map(({ move, moves: [first], phase, number, part, player, mark, loss }, at) => (
        <li key={move}>
          <button type="button" aria-current={step === at + 1} onClick={() => onStep(at + 1)}>
            <span className="muted">{number}</span>
            <TurnPicture move={first} phase={phase} colour={seats[player].colour} size={30} />
            {part > 0 && <span className="sr-only">{decisionName(words, phase)}</span>}
            <span className="review-name">
              <FigureIcon figure="meeple" colour={seats[player].colour} size="1em" /> {seats[player].name}
            </span>
            <MarkBadge mark={mark} />
            <span>{loss >= 0.05 && formatLuck(words, -loss)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
