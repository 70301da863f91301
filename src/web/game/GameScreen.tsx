import { Check, Undo2 } from "lucide-react";
import { type JSX, type ReactNode, useMemo, useRef, useState } from "react";
import type { Game } from "../../rules/game.ts";
import { Board } from "../board/Board.tsx";
import type { BoardHandle, Pin, Scene } from "../board/props.ts";
import { useTownNames } from "../gameText.ts";
import { useStrings } from "../i18n.ts";
import { useMediaQuery } from "../settings.ts";
import { IconButton } from "../ui/Button.tsx";
import { BoardControls } from "./BoardControls.tsx";
import { EndPanel } from "./EndPanel.tsx";
import { GameLayout, type Panel } from "./GameLayout.tsx";
import { Help } from "./Help.tsx";
import { type LogEntry, logOf, scoresBefore } from "./log.ts";
import { useNarrator } from "./narrator.ts";
import { offersOf } from "./offers.ts";
import { PileCount, TilesToCome } from "./Pile.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { LogLine, ScoreLog } from "./ScoreLog.tsx";
import { highlightsOfEvent, placeOfEvent, sceneOf } from "./scene.ts";
import type { Session, ToolProps } from "./session.ts";
import { strings } from "./strings.ts";
import { confirmLabel, TurnPanel } from "./TurnPanel.tsx";
import { draftFrom } from "./turn.ts";
import { useEnding } from "./useEnding.ts";
import { useGuidance } from "./useGuidance.ts";
import { useInspector } from "./useInspector.tsx";
import { useNews } from "./useNews.ts";
import { type TurnControl, useTurn } from "./useTurn.ts";

interface GameScreenProps {
  session: Session;
  title?: string;
  /** Above the board. */
  banner?: ReactNode;
  /** Shown before the log, the tiles to come and the help. */
  panels?: readonly Panel[];
  /** Buttons for the menu. */
  menu?: ReactNode;
  /** Icon buttons beside the board. */
  tools?: (props: ToolProps) => ReactNode;
  /** Buttons for when the game is over. */
  endActions?: ReactNode;
  /** Laid over what the board would show; highlights are added. */
  scene?: Partial<Scene>;
  pins?: readonly Pin[];
}

/** Keeps fitted tiles clear of the buttons that float along the board's edges. */
const INSET = { top: 20, bottom: 28 };

/** Saves a mouse the way to the turn's panel. It repeats the button there, so other means of input skip it. */
function useConfirmPin({ turn, confirm }: TurnControl): Pin[] {
  const t = useStrings(strings);
  const mouse = useMediaQuery("(pointer: fine)");
  if (!mouse || !turn.placement || turn.step === "waiting") return [];
  const content = (
    <button
      type="button"
      className="confirm-pin"
      tabIndex={-1}
      aria-hidden
      title={confirmLabel(t, turn)}
      aria-disabled={!confirm}
      onMouseDown={(event) => event.preventDefault()}
      onClick={confirm}
    >
      <Check size={22} strokeWidth={3} />
    </button>
  );
  return [{ key: "confirm", at: { x: turn.placement.x, y: turn.placement.y }, side: "below", content }];
}

export function GameScreen(props: GameScreenProps): JSX.Element {
  const { session } = props;
  const { game, tile, seats, aids, undo } = session;
  const t = useStrings(strings);
  const say = useNarrator(seats);
  const board = useRef<BoardHandle>(null);
  const control = useTurn(session);
  const { turn } = control;
  const over = turn.step === "over";
  const log = useMemo(() => logOf(game), [game]);
  const news = useNews(game, seats, say, board);
  useGuidance(session, control, board);
  const ending = useEnding(over, log, seats, board);
  const inspector = useInspector(turn.trial, seats);
  const scene = useMemo(() => sceneOf(game, seats, aids), [game, seats, aids]);
  const pins = [...useConfirmPin(control), ...(props.pins ?? [])];

  // An entry of the log stays lit until the next move.
  const [picked, setPicked] = useState<{ entry: LogEntry; game: Game }>();
  const relit = picked?.game.history.length === game.history.length ? picked.entry : undefined;
  const relight = (entry: LogEntry | undefined): void => {
    setPicked(entry && { entry, game });
    if (entry?.event) board.current?.reveal(placeOfEvent(entry.event));
  };
  const lit = ending.at !== undefined ? [ending.steps[ending.at]] : relit ? [relit] : news;
  const highlights = [
    ...lit.flatMap(({ event }) => (event ? highlightsOfEvent(event) : [])),
    ...inspector.highlights,
    ...(props.scene?.highlights ?? []),
  ];

  const shownLog = log.slice(0, log.length - ending.pending.length);
  const panels: Panel[] = [
    ...(props.panels ?? []),
    {
      id: "log",
      title: t("log.title"),
      content: <ScoreLog entries={shownLog} seats={seats} selected={relit} onSelect={relight} />,
    },
    ...(aids?.tilesLeft === false
      ? []
      : [{ id: "pile", title: t("pile.title"), content: <TilesToCome game={game} tile={tile} /> }]),
    { id: "help", title: t("help.title"), content: <Help game={game} /> },
  ];

  return (
    <GameLayout
      title={props.title ?? t("title")}
      data={{ "data-state": turn.step, "data-moves": game.history.length, "data-hand": tile }}
      banner={props.banner}
      menu={props.menu}
      panels={panels}
      tools={
        <>
          {props.tools?.({
            session,
            myTurn: turn.step !== "waiting" && !over,
            propose: (moves) => control.change(draftFrom(moves)),
          })}
          {"undo" in session && <IconButton icon={Undo2} label={t("turn.undo")} aria-disabled={!undo} onClick={undo} />}
        </>
      }
      scores={
        <Scoreboard
          game={game}
          seats={seats}
          scores={scoresBefore(game, ending.pending)}
          projection={aids?.projection !== false}
          over={over}
          onShow={(square) => board.current?.reveal(square)}
        />
      }
      board={
        <Board
          ref={board}
          label={t("board.label")}
          keyHelp={t("board.keys")}
          townNames={useTownNames()}
          inset={INSET}
          {...scene}
          {...offersOf(game, control, say)}
          {...props.scene}
          highlights={highlights}
          pins={pins}
          onInspect={inspector.onInspect}
        />
      }
      overlay={
        <>
          <div className="news" aria-hidden>
            {news.slice(-3).map((entry) => (
              <LogLine key={entry.id} entry={entry} seats={seats} />
            ))}
          </div>
          {inspector.card}
          {!over && <PileCount game={game} tile={tile} />}
          <BoardControls board={board} />
        </>
      }
      turn={
        over ? (
          <EndPanel game={game} seats={seats} ending={ending} actions={props.endActions} />
        ) : (
          <TurnPanel session={session} control={control} />
        )
      }
    />
  );
}
