// The tree: the main line, with each variation set in below the step that it replaces.
import { ArrowUpToLine, MessageSquareText, Trash2 } from "lucide-react";
import { type CSSProperties, type JSX, useEffect, useRef, useState } from "react";
import { endOf, isMainLine, keyOf, makeCursor, promoted, pruned, type Trail, toLineEnd } from "../../../study/tree.ts";
import { PALETTE } from "../../board/palette.ts";
import { type Narrator, useNarrator } from "../../game/narrator.ts";
import type { SeatView } from "../../game/session.ts";
import { useStrings } from "../../i18n.ts";
import { IconButton } from "../../ui/Button.tsx";
import { ConfirmDialog } from "../../ui/Dialog.tsx";
import { CommentDialog } from "./CommentDialog.tsx";
import type { Place } from "./place.ts";
import { StepPicture } from "./StepPicture.tsx";
import { strings } from "./strings.ts";
import { describeStep } from "./wording.ts";

interface VariationsProps {
  place: Place;
  seats: readonly SeatView[];
}

/** The line that begins with the last step of `from`. */
function Line({ from, say, ...shared }: VariationsProps & { from: Trail; say: Narrator }): JSX.Element {
  const t = useStrings(strings);
  const { place, seats } = shared;
  const whole = toLineEnd(from);
  const items = [...whole.keys()].slice(Math.max(1, from.length - 1)).flatMap((depth) => {
    const step = whole[depth];
    const { colour } = seats[step.player];
    const others = depth < from.length ? [] : whole[depth - 1].next.slice(1);
    const label = `${t("nav.turn", { turn: step.turn })}: ${describeStep(say, step)}`;
    return [
      <li key={depth}>
        <button
          type="button"
          className="analysis-step"
          style={{ "--colour": PALETTE[colour].fill } as CSSProperties}
          title={label}
          aria-label={label}
          aria-current={step === endOf(place.trail) ? "step" : undefined}
          onClick={() => place.go(whole.slice(0, depth + 1))}
        >
          <small>{step.turn}</small>
          <span className="analysis-picture">
            <StepPicture moves={step.moves} colour={colour} />
          </span>
        </button>
      </li>,
      step.comment && (
        <li key={`${depth} comment`} className="analysis-aside analysis-comment">
          {step.comment}
        </li>
      ),
      ...others.map((other) => (
        <li key={`${depth} ${keyOf(other)}`} className="analysis-aside analysis-variation">
          <Line {...shared} say={say} from={[...whole.slice(0, depth), other]} />
        </li>
      )),
    ];
  });
  return (
    <ol className="analysis-line plain-list" aria-label={t(from.length > 1 ? "lines.variation" : "lines.main")}>
      {items}
    </ol>
  );
}

function showCurrent(tree: HTMLElement, isStart: boolean): void {
  const step = tree.querySelector<HTMLElement>("[aria-current]");
  const { offsetTop: top = 0, offsetHeight: height = 0 } = (isStart ? undefined : step) ?? {};
  tree.scrollTop = Math.min(top, Math.max(tree.scrollTop, top + height - tree.clientHeight));
}

export function Variations({ place, seats }: VariationsProps): JSX.Element {
  const t = useStrings(strings);
  const say = useNarrator(seats);
  const { study, trail, chosen, change } = place;
  const [dialog, setDialog] = useState<"comment" | "delete">();
  const close = (): void => setDialog(undefined);
  const isMain = isMainLine(trail);
  const isRoot = trail.length === 1;
  const tree = useRef<HTMLDivElement>(null);
  const current = endOf(trail);
  useEffect(() => {
    // The box shrinks when the best turns arrive above it.
    const observer = new ResizeObserver(([{ target }]) => showCurrent(target as HTMLElement, current.length === 0));
    if (tree.current) observer.observe(tree.current);
    return () => observer.disconnect();
  }, [current]);
  return (
    <section className="analysis-lines" aria-label={t("lines.title")}>
      <header>
        <b>{t("lines.title")}</b>
        <IconButton icon={MessageSquareText} label={t("lines.comment")} onClick={() => setDialog("comment")} />
        <IconButton
          icon={ArrowUpToLine}
          label={t("lines.promote")}
          aria-disabled={isMain}
          onClick={() => isMain || change(promoted(trail), chosen)}
        />
        <IconButton
          icon={Trash2}
          label={t("lines.delete")}
          aria-disabled={isRoot}
          onClick={() => isRoot || setDialog("delete")}
        />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={tree} className="analysis-tree" tabIndex={0}>
        {study.root.comment && <p className="analysis-comment">{study.root.comment}</p>}
        {study.root.next.length > 0 ? (
          <Line {...{ place, seats, say }} from={[study.root]} />
        ) : (
          <p className="panel-hint">{t("lines.empty")}</p>
        )}
        <p className="panel-hint analysis-wide">{t("keys")}</p>
      </div>
      {dialog === "comment" && <CommentDialog key={makeCursor(trail)} place={place} onClose={close} />}
      {dialog === "delete" && (
        <ConfirmDialog
          title={t("lines.delete")}
          confirm={t("delete")}
          onConfirm={() => change(pruned(trail))}
          onClose={close}
        >
          {t("lines.deleteText", { turn: endOf(trail).turn })}
        </ConfirmDialog>
      )}
    </section>
  );
}
