// Making a decision again, with the same tiles, for a puzzle or a free trial.
import { X } from "lucide-react";
import { type JSX, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { choiceOfTiles, gameWith, type PlayedTurn, type Verdict } from "../../../review/turns.ts";
import type { Game } from "../../../rules/game.ts";
import type { Move } from "../../../rules/types.ts";
import { GameScreen } from "../../game/GameScreen.tsx";
import { dropDraft } from "../../game/keptDraft.ts";
import type { Session } from "../../game/session.ts";
import { useStrings } from "../../i18n.ts";
import { IconButton } from "../../ui/Button.tsx";
import { announce, notify } from "../../ui/notices.tsx";
import { ask } from "./analyst.ts";
import type { Side } from "./place.ts";
import { SubjectMenu, SubjectStage } from "./SubjectStage.tsx";
import { strings } from "./strings.ts";
import { playedAt, type Subject } from "./subject.ts";
import { type Comparison, type Played, useComparison } from "./useComparison.ts";
import { VerdictCard } from "./VerdictCard.tsx";

export interface ModeProps {
  subject: Subject;
  title: string;
  onLeave(): void;
}

export interface Attempt {
  played: Played;
  verdict: Verdict;
  after: Game;
}

export function attemptOf(subject: Subject, { move }: PlayedTurn, moves: Move[], verdict: Verdict): Attempt {
  const played = playedAt(subject, { move, moves });
  return { played, verdict, after: gameWith(played.before, moves) };
}

function LeaveButton({ onLeave }: ModeProps): JSX.Element {
  return <IconButton icon={X} label={useStrings(strings)("trial.leave")} onClick={onLeave} />;
}

interface ChoosingProps extends ModeProps {
  turn: PlayedTurn;
  task: string;
  /** Beside the task. */
  action?: ReactNode;
  /** A verdict that needs no asking, if there is one for these moves. */
  known?(moves: Move[]): Verdict | undefined;
  onJudged(attempt: Attempt): void;
}

/** The position before the turn, on the game's own screen. */
export function Choosing(props: ChoosingProps): JSX.Element {
  const { subject, turn, task } = props;
  const { record } = subject;
  const [{ before: game, toPlay }] = useState(() => playedAt(subject, turn));
  const held = useMemo(() => {
    const hand = choiceOfTiles(record, game);
    if (hand.length > 0) return { hands: game.scores.map((_, player) => (player === turn.player ? hand : undefined)) };
    return { tile: turn.moves[0].kind === "place" ? turn.moves[0].tile : undefined };
  }, [record, game, turn]);
  const seats = useMemo(
    () => subject.seats.map((seat, player) => ({ ...seat, left: false, mine: player === turn.player })),
    [subject, turn],
  );
  useEffect(() => announce(task), [task]);
  const id = `${subject.address} try`;
  const submit = async (moves: Move[]): Promise<void> => {
    try {
      const tried = { move: turn.move, moves };
      const verdict = props.known?.(moves) ?? (await ask((judge) => judge.judgeTurn(record, tried)));
      // The position does not move on, so the next try would begin with this one.
      dropDraft(id);
      props.onJudged(attemptOf(subject, turn, moves, verdict));
    } catch {
      notify(strings.t("progress.failed"), "error");
    }
  };
  const session: Session = { id, game, ...held, toPlay, seats, submit };
  const banner = (
    <div className="review-task">
      <p>{task}</p>
      {props.action}
      <LeaveButton {...props} />
    </div>
  );
  return <GameScreen session={session} title={props.title} banner={banner} menu={<SubjectMenu subject={subject} />} />;
}

interface JudgedProps extends ModeProps {
  attempt: Attempt;
  heading: string;
  label: string;
  secret?: boolean;
  /** What may be done next, from the position on show. */
  children(onShow: Game): ReactNode;
}

export function Judged(props: JudgedProps): JSX.Element {
  const { subject, title, attempt, heading, label, secret, children } = props;
  const [side, onSide] = useState<Side>();
  const comparison = useComparison(attempt.played, { ...attempt, secret, side, onSide }) as Comparison;
  const card = useRef<HTMLDivElement>(null);
  // The control that had the focus has gone with the game's screen.
  useEffect(() => card.current?.focus({ preventScroll: true }), []);
  return (
    <SubjectStage
      {...{ subject, title }}
      picture={comparison.picture}
      data={{ "data-review": "judged" }}
      panels={[]}
      tools={<LeaveButton {...props} />}
      turn={
        <div ref={card} className="review-judged" tabIndex={-1}>
          <VerdictCard comparison={comparison} seats={subject.seats} heading={heading} label={label}>
            <div className="review-actions">{children(comparison.onShow)}</div>
          </VerdictCard>
        </div>
      }
    />
  );
}
