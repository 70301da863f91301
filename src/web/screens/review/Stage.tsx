// A board that can be looked at but not played on, with its scores and the tiles that are left.
import "./review.css";
import { type ComponentProps, type JSX, type PointerEvent, useEffect, useMemo, useRef } from "react";
import type { Game } from "../../../rules/game.ts";
import type { Square } from "../../../rules/types.ts";
import { formatChance } from "../../../text/review/verdicts.ts";
import { Board } from "../../board/Board.tsx";
import type { BoardHandle, Pin, Scene } from "../../board/props.ts";
import { BoardControls } from "../../game/BoardControls.tsx";
import { stockOf } from "../../game/fits/stock.ts";
import { useFits } from "../../game/fits/useFits.tsx";
import { useBoardInset, useRoomy } from "../../game/frame.ts";
import { GameLayout } from "../../game/GameLayout.tsx";
import { Scoreboard } from "../../game/Scoreboard.tsx";
import { sceneOf } from "../../game/scene.ts";
import type { SeatView } from "../../game/session.ts";
import { useInspector } from "../../game/useInspector.tsx";
import { useGameText, useTownNames } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { strings } from "./strings.ts";

/** What the board shows. */
export interface Picture {
  game: Game;
  /** Drawn already, and so no longer among the tiles left. */
  tile?: string;
  /** Laid over the game. */
  scene?: Partial<Scene>;
  pins?: Pin[];
  /** Kept in view. */
  focus?: Square[];
}

interface StageProps extends Omit<ComponentProps<typeof GameLayout>, "board" | "scores"> {
  seats: readonly SeatView[];
  picture: Picture;
  /** Of winning, by player. */
  chances?: readonly number[];
  /** Under house rules: each player's tiles, and how many are still to be played. */
  hands?: readonly (readonly string[])[];
  toPlay?: number;
}

/** A mouse that has panned the board leaves the arrow keys to the screen. */
function releaseKeys({ pointerType }: PointerEvent): void {
  if (pointerType === "mouse") (document.activeElement as HTMLElement | null)?.blur();
}

export function Stage({ seats, picture, chances, hands, toPlay, overlay, panels, ...layout }: StageProps): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const { game, tile } = picture;
  const board = useRef<BoardHandle>(null);
  const covered = useBoardInset();
  // A small screen's review has one button in the corner, and no height to spare.
  const inset =
    !useRoomy() && layout.data?.["data-step"] !== undefined ? { ...covered, bottom: 0, right: 48 } : covered;
  const inspector = useInspector(game, seats);
  const scene = useMemo(() => sceneOf(game, seats), [game, seats]);
  const stock = useMemo(() => stockOf(game, { tile, hands, toPlay }), [game, tile, hands, toPlay]);
  const fits = useFits(stock, seats, { reveal: (squares) => board.current?.reveal(squares) });
  const focus = JSON.stringify(picture.focus?.map(({ x, y }) => ({ x, y })) ?? []);
  useEffect(() => {
    if (focus !== "[]") board.current?.reveal(JSON.parse(focus));
  }, [focus]);

  const withChances = seats.map((seat, player) => ({
    ...seat,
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
      panels={[...panels, { id: "tiles", title: t("tiles"), content: fits.list }]}
      scores={<Scoreboard game={game} seats={withChances} over />}
      board={
        <div className="review-board" onPointerUp={releaseKeys}>
          <Board
            ref={board}
            label={t("board")}
            townNames={useTownNames()}
            inset={inset}
            {...scene}
            {...picture.scene}
            marks={[...(picture.scene?.marks ?? scene.marks ?? []), ...fits.marks]}
            highlights={[...(picture.scene?.highlights ?? []), ...inspector.highlights]}
            pins={picture.pins}
            spotlight={picture.focus}
            onInspect={inspector.onInspect}
            onInspectSquare={game.phase === "over" ? undefined : fits.onInspectSquare}
          />
        </div>
      }
      overlay={
        <>
          {overlay}
          {inspector.card ?? fits.card}
          <BoardControls board={board} />
        </>
      }
    />
  );
}
