// One puzzle: the position on the game's own screen, and then what came of the attempt.
import "../review/review.css";
import { Eye, LayoutGrid } from "lucide-react";
import { type JSX, useEffect, useMemo, useState } from "react";
import { Redirect, useParams } from "wouter";
import { FIRST_PROGRESS, withResult } from "../../../puzzles/progress.ts";
import {
  isSameTurn,
  type PackedPuzzle,
  PUZZLE_THEMES,
  type PuzzleTheme,
  unpackPuzzle,
} from "../../../puzzles/puzzle.ts";
import { replay } from "../../../record/replay.ts";
import type { Move } from "../../../rules/types.ts";
import { GameScreen } from "../../game/GameScreen.tsx";
import type { SeatView } from "../../game/session.ts";
import { useStrings } from "../../i18n.ts";
import { common } from "../../strings.ts";
import { IconButton, LinkButton } from "../../ui/Button.tsx";
import { announce } from "../../ui/notices.tsx";
import { useTitle } from "../../ui/title.ts";
import { PUZZLES, savedProgress } from "./collection.ts";
import { type Attempt, Outcome } from "./Outcome.tsx";
import { strings } from "./strings.ts";

function Solving({ packed, theme }: { packed: PackedPuzzle; theme?: PuzzleTheme }): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const puzzle = useMemo(() => unpackPuzzle(packed), [packed]);
  const game = useMemo(() => replay(puzzle.record), [puzzle]);
  const seats = useMemo(
    () =>
      (["red", "blue"] as const).map(
        (colour, player): SeatView => ({ name: tCommon(`colour.${colour}`), colour, mine: player === game.toMove }),
      ),
    [game, tCommon],
  );
  const [attempt, setAttempt] = useState<Attempt>();
  /** By how much the rating moved. Only the first attempt of a visit counts. */
  const [change, setChange] = useState<number>();
  /** Tells attempts apart, so that the next one does not begin with the turn of the last. */
  const [tries, setTries] = useState(0);
  const task = t("task", { name: seats[game.toMove].name });
  useEffect(() => announce(task), [task]);

  function settle(moves: Move[], result: Attempt["result"]): void {
    setAttempt({ before: game, moves, result });
    setTries(tries + 1);
    if (change !== undefined) return;
    const before = savedProgress.read() ?? FIRST_PROGRESS;
    const after = withResult(before, puzzle, result === "solved");
    savedProgress.write(after);
    setChange(after.rating - before.rating);
  }

  const reveal = (): void => settle(puzzle.answers[0], "revealed");
  const menu = (
    <LinkButton href="/puzzles" icon={LayoutGrid}>
      {t("all")}
    </LinkButton>
  );
  if (attempt)
    return (
      <Outcome
        key={attempt.result}
        {...{ puzzle, attempt, seats, theme, change, menu }}
        onReveal={reveal}
        onRetry={() => setAttempt(undefined)}
      />
    );
  const submit = (moves: Move[]): void =>
    settle(moves, puzzle.answers.some((answer) => isSameTurn(answer, moves)) ? "solved" : "missed");
  const banner = (
    <div className="review-task">
      <p>{task}</p>
      <IconButton icon={Eye} label={t("answer")} onClick={reveal} />
    </div>
  );
  return (
    <GameScreen
      session={{ id: `puzzle ${puzzle.id} ${tries}`, game, tile: puzzle.record.tile, seats, submit }}
      title={t("title")}
      banner={banner}
      menu={menu}
    />
  );
}

export default function PuzzleScreen(): JSX.Element {
  const params = useParams<{ id: string; theme?: string }>();
  const packed = PUZZLES.find(({ id }) => id === params.id);
  useTitle(useStrings(strings)("title"));
  if (!packed) return <Redirect replace to="/puzzles" />;
  return <Solving key={packed.id} packed={packed} theme={PUZZLE_THEMES.find((theme) => theme === params.theme)} />;
}
