import { type JSX, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import type { Game } from "../../rules/game.ts";
import { loadArt } from "../board/art/gallery.ts";
import type { BoardHandle, Pin } from "../board/props.ts";
import { useTownNames } from "../gameText.ts";
import { useStrings } from "../i18n.ts";
import { BoardControls } from "./BoardControls.tsx";
import { draftFrom } from "./drafts.ts";
import { EndPanel } from "./EndPanel.tsx";
import { stockOf } from "./fits/stock.ts";
import { useFits } from "./fits/useFits.tsx";
import { scoreOf } from "./flyPoints.ts";
import { useBoardInset } from "./frame.ts";
import { GameLayout, type Panel } from "./GameLayout.tsx";
import { PeekButton } from "./Hand.tsx";
import { logOf, scoresBefore } from "./log.ts";
import { useNarrator } from "./narrator.ts";
import { type Offered, offersOf } from "./offers.ts";
import { PileCount, TilesToCome, tilesToCome } from "./Pile.tsx";
import { panelsOf } from "./panels.tsx";
import { pointsPin, useConfirmPin } from "./pins.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { LogLine, ScoreLog } from "./ScoreLog.tsx";
import { highlightsOfEvent, sceneOf } from "./scene.ts";
import type { Session, ToolProps } from "./session.ts";
import { strings } from "./strings.ts";
import { TappableBoard } from "./TappableBoard.tsx";
import { TurnPanel } from "./TurnPanel.tsx";
import { isActive } from "./turn.ts";
import { UndoButtons } from "./UndoButtons.tsx";
import { useEnding } from "./useEnding.ts";
import { useGuidance } from "./useGuidance.ts";
import { useHands } from "./useHands.ts";
import { useInspector } from "./useInspector.tsx";
import { useLogLight } from "./useLogLight.ts";
import { useNews } from "./useNews.ts";
import { useOccasion } from "./useOccasion.tsx";
import { useTurn } from "./useTurn.ts";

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
  /** In place of the turn's panel. */
  turn?: ReactNode;
  /** Laid over what the board would show; highlights are added. */
  scene?: Offered;
  pins?: readonly Pin[];
}

export function GameScreen(props: GameScreenProps): JSX.Element {
  const { session } = props;
  const { game, tile, toPlay, seats, aids } = session;
  const t = useStrings(strings);
  const say = useNarrator(seats);
  const board = useRef<BoardHandle>(null);
  const hands = useHands(session);
  const control = useTurn(session, hands.uncover);
  const { turn } = control;
  const over = turn.step === "over";
  const log = useMemo(() => logOf(game), [game]);
  const ending = useEnding(over, log, seats, board);
  const inspector = useInspector(turn.trial, seats);
  const scene = useMemo(() => sceneOf(game, seats, aids), [game, seats, aids]);

  const stock = useMemo(() => stockOf(game, { tile, hands: hands.open, toPlay }), [game, tile, hands.open, toPlay]);
  useGuidance(session, control, board, tilesToCome(stock));
  // biome-ignore lint/correctness/useExhaustiveDependencies: the control's functions change only with its turn
  const offered = useMemo(() => offersOf(game, control, say), [game, turn, say]);
  const { onTap, ...offers } = { ...offered, ...props.scene };
  // News, and turns that were only suggested, make way for a player who has begun a turn.
  const begun = turn.choice !== undefined || turn.moves.length > 0;
  const latest = useNews(game, seats, say, board, offers);
  const news = begun ? [] : latest;
  useEffect(() => void loadArt(game.expansions), [game.expansions]);
  const fits = useFits(stock, seats, {
    offered: offers.squares,
    chosen: turn.step === "place" ? turn.placement : undefined,
    reveal: (squares) => board.current?.reveal(squares),
  });
  // What fits a square would give away which tiles are left.
  const fitting = aids?.fits !== false && aids?.tilesLeft !== false && !over;

  const [relit, relight] = useLogLight(game, board);
  const featured = ending.at === undefined ? relit : ending.steps[ending.at];
  const lit = featured ? [featured, ...news] : news;
  const pins = [...useConfirmPin(control, say), ...useOccasion(game), ...pointsPin(featured), ...(props.pins ?? [])];
  const highlights = [
    ...lit.flatMap(({ event }) => (event ? highlightsOfEvent(event) : [])),
    ...inspector.highlights,
    ...(props.scene?.highlights ?? []),
  ];

  // News must not hide what is to be chosen from.
  const choosing = Boolean(offers.choices?.length);
  const headlines = news.slice(choosing ? -1 : -3);
  // Nor may the notice that explains a proposed turn hide that turn.
  const [proposedIn, setProposedIn] = useState<Game>();
  const inset = useBoardInset(choosing ? headlines.length : 0, proposedIn === game);
  const shownLog = log.slice(0, log.length - ending.pending.length);
  const panels = panelsOf(say, session, {
    log: <ScoreLog entries={shownLog} seats={seats} selected={relit} onSelect={relight} />,
    pile: fitting ? fits.list : <TilesToCome game={game} stock={stock} />,
  });
  // A step between the tile and the figure may have cost points already.
  const scored = turn.moves.length > 1 ? turn.settled : game;

  return (
    <GameLayout
      title={props.title ?? t("title")}
      data={{ "data-state": turn.step, "data-moves": game.history.length, "data-hand": tile }}
      banner={props.banner}
      menu={props.menu}
      over={over}
      panels={[...(props.panels ?? []), ...panels]}
      tools={
        <>
          {props.tools?.({
            session,
            myTurn: isActive(turn),
            propose(moves) {
              control.change(draftFrom(game, moves));
              setProposedIn(game);
            },
          })}
          {hands.shared && !over && <PeekButton session={session} />}
          {"undo" in session && <UndoButtons control={control} redoes={"redo" in session} />}
        </>
      }
      scores={
        <Scoreboard
          game={scored}
          seats={seats}
          scores={scoresBefore(scored, ending.pending)}
          projection={aids?.projection !== false}
          over={over}
          onShow={(square) => board.current?.reveal(square)}
        />
      }
      board={
        <TappableBoard
          ref={board}
          label={t("board.label")}
          keyHelp={t("board.keys")}
          townNames={useTownNames()}
          inset={inset}
          {...scene}
          {...(featured && { fields: [] })}
          {...offers}
          {...(begun && { ghosts: [] })}
          marks={[...(offers.marks ?? scene.marks ?? []), ...(fitting ? fits.marks : [])]}
          onInspectSquare={fitting ? fits.onInspectSquare : undefined}
          highlights={highlights}
          pins={pins}
          homeOf={scoreOf}
          onInspect={inspector.onInspect}
          onTap={onTap}
        />
      }
      overlay={
        <>
          <div className="news" aria-hidden>
            {headlines.map((entry) => (
              <LogLine key={entry.id} entry={entry} seats={seats} />
            ))}
          </div>
          {inspector.card ?? (fitting && fits.card)}
          {!over && <PileCount game={game} stock={stock} />}
          <BoardControls board={board} />
        </>
      }
      turn={
        props.turn ??
        (over ? (
          <EndPanel outcome={session} ending={ending} actions={props.endActions} />
        ) : (
          <TurnPanel session={session} control={control} hands={hands} />
        ))
      }
    />
  );
}
