// Above the board: the way through the line, the best turn's figures, and the comment.
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Layers } from "lucide-react";
import { type JSX, useEffect } from "react";
import type { Game } from "../../../rules/game.ts";
import { endOf, type Trail, toLineEnd } from "../../../study/tree.ts";
import { formatChance } from "../../../text/review/verdicts.ts";
import { useNarrator } from "../../game/narrator.ts";
import type { SeatView } from "../../game/session.ts";
import { useKeys } from "../../game/useKeys.ts";
import { useStrings } from "../../i18n.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { announce } from "../../ui/notices.tsx";
import type { Place } from "./place.ts";
import { strings } from "./strings.ts";
import type { Ranks } from "./useRanking.ts";
import { describeStep, formatMargin } from "./wording.ts";

interface NavigatorProps {
  place: Place;
  game: Game;
  seats: readonly SeatView[];
  ranks: Ranks;
  onPick?: () => void;
}

/** The last step's next alternative, round and round. */
function besideOf(trail: Trail): Trail | undefined {
  const others = trail.at(-2)?.next ?? [];
  const other = others[(others.indexOf(endOf(trail)) + 1) % others.length];
  return others.length > 1 ? [...trail.slice(0, -1), other] : undefined;
}

export function Navigator({ place: { trail, go }, game, seats, ranks, onPick }: NavigatorProps): JSX.Element {
  const t = useStrings(strings);
  const say = useNarrator(seats);
  const { next, comment } = endOf(trail);
  const goTo = (to: Trail | false | undefined): (() => void) | undefined => (to ? () => go(to) : undefined);
  const ways = [
    { id: "first", icon: ChevronFirst, key: "Home", act: goTo(trail.length > 1 && trail.slice(0, 1)) },
    { id: "back", icon: ChevronLeft, key: "P", act: goTo(trail.length > 1 && trail.slice(0, -1)) },
    { id: "forward", icon: ChevronRight, key: "N", act: goTo(next.length > 0 && [...trail, next[0]]) },
    { id: "last", icon: ChevronLast, key: "End", act: goTo(next.length > 0 && toLineEnd(trail)) },
  ] as const;

  const [best] = ranks.turns;
  const figures = best && {
    name: seats[game.toMove].name,
    margin: formatMargin(best.margin),
    chance: formatChance(say.words, best.chance),
  };
  const step = best && describeStep(say, { moves: best.moves, player: game.toMove, phase: game.phase });
  const verdict = best && `${t("ranks.best")} ${step} ${t("ranks.figures", figures)}`;
  useKeys({
    ...Object.fromEntries(ways.map(({ key, act }) => [key.toLowerCase(), act])),
    v: goTo(besideOf(trail)),
    a: () => announce(verdict ?? t(`ranks.${ranks.state}`)),
  });
  // The figures keep changing, so they are spoken only when asked for, or once they are final.
  const final = ranks.state === "solved" && `${t("ranks.solved")}. ${verdict}`;
  useEffect(() => void (final && announce(final)), [final]);

  return (
    <div className="analysis-bar" data-ranking={ranks.state}>
      <fieldset aria-label={t("nav.title")}>
        {ways.map(({ id, icon, key, act }) => (
          <IconButton
            key={id}
            icon={icon}
            label={t(`nav.${id}`)}
            aria-keyshortcuts={key}
            aria-disabled={!act}
            onClick={act}
          />
        ))}
      </fieldset>
      <p className="analysis-standing">
        <span className="muted" aria-live="polite">
          {game.decision ? t("nav.turn", { turn: game.turnNumber }) : t("nav.end")}
        </span>{" "}
        {ranks.state === "solved" && <span className="analysis-solved">{t("ranks.solved")}</span>}{" "}
        {figures && (
          <b title={t("ranks.figures", figures)}>
            <span className="analysis-wide">{figures.name}</span> {figures.margin} · {figures.chance}
          </b>
        )}
      </p>
      <Button icon={Layers} aria-label={t("draw.other")} aria-keyshortcuts="D" aria-disabled={!onPick} onClick={onPick}>
        <span className="analysis-wide">{t("draw.other")}</span>
      </Button>
      <p className="analysis-comment" aria-live="polite">
        {comment}
      </p>
    </div>
  );
}
