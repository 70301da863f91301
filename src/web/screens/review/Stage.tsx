// The frame of the review: a board that can be looked at but not played on, with its scores.
import { Download, Undo2 } from "lucide-react";
import { type ComponentProps, type JSX, type PointerEvent, useEffect, useMemo, useRef } from "react";
import type { Game } from "../../../rules/game.ts";
import type { Square } from "../../../rules/types.ts";
import { formatChance } from "../../../text/review/verdicts.ts";
import { Board } from "../../board/Board.tsx";
import type { BoardHandle, Pin, Scene } from "../../board/props.ts";
import { BoardControls } from "../../game/BoardControls.tsx";
import { GameLayout } from "../../game/GameLayout.tsx";
import { Scoreboard } from "../../game/Scoreboard.tsx";
import { sceneOf } from "../../game/scene.ts";
import { useInspector } from "../../game/useInspector.tsx";
import { useGameText, useTownNames } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { exportRecord } from "../../saved/games.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { strings } from "./strings.ts";
import type { Subject } from "./subject.ts";

/** What the board shows. */
export interface Picture {
  game: Game;
  /** Laid over the game. */
  scene?: Partial<Scene>;
  pins?: Pin[];
  /** Kept in view. */
  focus?: Square;
}

interface StageProps extends Omit<ComponentProps<typeof GameLayout>, "board" | "scores" | "menu"> {
  subject: Subject;
  picture: Picture;
  /** Of winning, by player. */
  chances?: readonly number[];
}

const INSET = { top: 20, bottom: 28 };

/** A mouse that has panned the board leaves the arrow keys to the review. */
function releaseKeys({ pointerType }: PointerEvent): void {
  if (pointerType === "mouse") (document.activeElement as HTMLElement | null)?.blur();
}

export function Stage({ subject, picture, chances, overlay, ...layout }: StageProps): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const { home, record, seats } = subject;
  const { game, focus } = picture;
  const board = useRef<BoardHandle>(null);
  const inspector = useInspector(game, seats);
  const scene = useMemo(() => sceneOf(game, seats), [game, seats]);
  const { x, y } = focus ?? {};
  useEffect(() => {
    if (x !== undefined && y !== undefined) board.current?.reveal({ x, y });
  }, [x, y]);

  const withChances = seats.map((seat, player) => ({
    ...seat,
    left: record.forfeits?.some((forfeit) => forfeit.player === player && forfeit.at <= game.history.length),
    extra: chances && (
      <b className="review-chance" title={t("steps.chance")}>
        <span className="sr-only">{t("steps.chance")} </span>
        {formatChance(words, chances[player])}
      </b>
    ),
  }));
  return (
    <GameLayout
      {...layout}
      scores={<Scoreboard game={game} seats={withChances} over />}
      menu={
        <>
          <LinkButton href={home} icon={Undo2}>
            {t("toGame")}
          </LinkButton>
          <Button icon={Download} onClick={() => exportRecord(record)}>
            {t("export")}
          </Button>
        </>
      }
      board={
        <div className="review-board" onPointerUp={releaseKeys}>
          <Board
            ref={board}
            label={t("board")}
            townNames={useTownNames()}
            inset={INSET}
            {...scene}
            {...picture.scene}
            highlights={[...(picture.scene?.highlights ?? []), ...inspector.highlights]}
            pins={picture.pins}
            onInspect={inspector.onInspect}
          />
        </div>
      }
      overlay={
        <>
          {overlay}
          {inspector.card}
          <BoardControls board={board} />
        </>
      }
    />
  );
}
