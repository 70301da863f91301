// The ways to step through a game: the graph, a slider, buttons and keys.
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, type LucideIcon } from "lucide-react";
import { type ComponentProps, type JSX, useEffect, useEffectEvent } from "react";
import type { ReviewedTurn } from "../../../review/turns.ts";
import { useStrings } from "../../i18n.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Graph } from "./Graph.tsx";
import { strings } from "./strings.ts";

type TimelineProps = ComponentProps<typeof Graph> & {
  /** The step in words. */
  heading: string;
};

/** An offer that was rightly declined is passed over. The slider and the list have them all. */
function stepBeside({ review, step }: TimelineProps, direction: 1 | -1): number {
  const isRoutine = (turn?: ReviewedTurn): boolean => turn?.mark === "best" && turn.part > 0 && !("x" in turn.moves[0]);
  let next = step + direction;
  while (isRoutine(review?.turns[next - 1])) next += direction;
  return next;
}

/** A key that is held down runs through the game. The board, dialogs and fields keep their own keys. */
function useStepKeys(props: TimelineProps): void {
  const { lastStep, onStep } = props;
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const next = { ArrowLeft: stepBeside(props, -1), ArrowRight: stepBeside(props, 1), Home: 0, End: lastStep }[
      event.key
    ];
    const isTaken = (event.target as Element).closest("dialog, input, [role=application]");
    if (next === undefined || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onStep(next);
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

export function Timeline(props: TimelineProps): JSX.Element {
  const t = useStrings(strings);
  const { step, lastStep, heading, onStep } = props;
  useStepKeys(props);
  const button = (name: "first" | "previous" | "next" | "last", icon: LucideIcon, to: number): JSX.Element => (
    <IconButton
      icon={icon}
      variant="plain"
      className={`review-${name}`}
      label={t(`steps.${name}`)}
      aria-disabled={to === step || to < 0 || to > lastStep}
      onClick={() => onStep(to)}
    />
  );
  return (
    <div className="review-timeline">
      <Graph {...props} />
      {button("first", ChevronFirst, 0)}
      {button("previous", ChevronLeft, stepBeside(props, -1))}
      <input
        type="range"
        max={lastStep}
        value={step}
        aria-label={t("steps.slider")}
        aria-valuetext={heading}
        onChange={({ target }) => onStep(target.valueAsNumber)}
      />
      {button("next", ChevronRight, stepBeside(props, 1))}
      {button("last", ChevronLast, lastStep)}
    </div>
  );
}
