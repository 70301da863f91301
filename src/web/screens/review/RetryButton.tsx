import { Puzzle } from "lucide-react";
import { type JSX, useState } from "react";
import { mistakesOf } from "../../../review/summary.ts";
import type { ReviewedTurn } from "../../../review/turns.ts";
import { FigureIcon } from "../../board/FigureIcon.tsx";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { strings } from "./strings.ts";
import { peopleOf, type Subject } from "./subject.ts";

interface RetryProps {
  subject: Subject;
  turns: readonly ReviewedTurn[];
  onRetry(steps: number[]): void;
}

/** Starts the puzzles, and first asks whose if several people played. */
export function RetryButton({ subject: { record, seats }, turns, onRetry }: RetryProps): JSX.Element {
  const t = useStrings(strings);
  const [asking, setAsking] = useState(false);
  const people = peopleOf(seats).map((player) => ({
    ...seats[player],
    mistakes: mistakesOf(record, turns, player).map((turn) => turns.indexOf(turn) + 1),
  }));
  const choices = people.filter(({ mistakes }) => mistakes.length > 0);
  const start = (): void => (people.length > 1 ? setAsking(true) : onRetry(choices[0].mistakes));
  return (
    <>
      <Button variant="primary" icon={Puzzle} disabled={choices.length === 0} onClick={start}>
        {t("puzzle.start")}
      </Button>
      {asking && (
        <Dialog title={t("puzzle.whose")} onClose={() => setAsking(false)}>
          {choices.map(({ name, colour, mistakes }) => (
            <Button key={colour} onClick={() => onRetry(mistakes)}>
              <FigureIcon figure="meeple" colour={colour} />
              {t("puzzle.player", { name, count: mistakes.length })}
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}
