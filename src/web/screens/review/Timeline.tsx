// The ways to step through a game: the graph, a slider, buttons and keys.
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, type LucideIcon } from "lucide-react";
import { type ComponentProps, type JSX, useEffect, useEffectEvent } from "react";
import { useStrings } from "../../i18n.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Graph } from "./Graph.tsx";
import { strings } from "./strings.ts";

type TimelineProps = ComponentProps<typeof Graph> & {
  /** The step in words. */
  stepName: string;
};

/** A key that is held down runs through the game. The board, dialogs and fields keep their own keys. */
function useStepKeys({ step, lastStep, onStep }: TimelineProps): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const next = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: lastStep }[event.key];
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
  const { step, lastStep, stepName, onStep } = props;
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
      {button("previous", ChevronLeft, step - 1)}
      <input
        type="range"
        max={lastStep}
        value={step}
        aria-label={t("steps.slider")}
        aria-valuetext={stepName}
        onChange={({ target }) => onStep(target.valueAsNumber)}
      />
      {button("next", ChevronRight, step + 1)}
      {button("last", ChevronLast, lastStep)}
    </div>
  );
}
