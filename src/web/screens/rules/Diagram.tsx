// A worked example: the position, and what the engine reports of it.
import "../../game/panels.css";
import { type JSX, useMemo } from "react";
import type { Game } from "../../../rules/game.ts";
import type { GameEvent, Piece, PlacedFigure } from "../../../rules/types.ts";
import { describeTile } from "../../../text/moves.ts";
import { Board } from "../../board/Board.tsx";
import type { Scene } from "../../board/props.ts";
import { TileImage } from "../../board/TileImage.tsx";
import { logOf } from "../../game/log.ts";
import { LogLine } from "../../game/ScoreLog.tsx";
import { highlightsOfEvent } from "../../game/scene.ts";
import type { SeatView } from "../../game/session.ts";
import { useGameText, useTownNames } from "../../gameText.ts";
import type { Example, GameSet } from "../../guide/parts.ts";
import { gameOf } from "../../guide/script.ts";
import { useLanguage, useStrings } from "../../i18n.ts";
import { common } from "../../strings.ts";
import { WhenNear } from "../../ui/WhenNear.tsx";

const COLOURS = ["red", "blue"] as const;

function distinct<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

function figuresIn(event: GameEvent): PlacedFigure[] {
  if ("feature" in event) return event.feature.figures;
  return "figure" in event ? [event.figure] : [];
}

/** Figures that have left are shown where they stood, unless a piece that roams has taken their tile. */
function piecesOf(game: Game): Piece[] {
  const { pieces, figures } = game;
  const isTaken = ({ x, y }: PlacedFigure): boolean =>
    pieces.some((piece) => piece.x === x && piece.y === y && !piece.spot && !piece.corner);
  const isThere = (figure: PlacedFigure): boolean =>
    figures.some((other) => JSON.stringify(other) === JSON.stringify(figure));
  const gone = distinct(game.history.flatMap(({ events }) => events.flatMap(figuresIn))).filter(
    (figure) => !isThere(figure) && !isTaken(figure),
  );
  return [...gone.map(({ figure, ...rest }) => ({ kind: figure, ...rest })), ...pieces];
}

function sceneOf(game: Game, drawn: string | undefined): Scene {
  const scorings = game.history.flatMap(({ events }) => events).filter(({ kind }) => kind === "scoring");
  const legal = game.legalMoves(drawn).flatMap((move) => (move.kind === "place" ? [{ x: move.x, y: move.y }] : []));
  return {
    tiles: game.tiles,
    pieces: piecesOf(game),
    colours: COLOURS,
    highlights: [...scorings.flatMap(highlightsOfEvent), { places: [], openSquares: distinct(legal) }],
  };
}

export function Diagram({ set, example }: { set: GameSet; example: Example }): JSX.Element {
  const caption = example.caption[useLanguage()];
  const tCommon = useStrings(common);
  const words = useGameText();
  const townNames = useTownNames();
  const { id, drawn } = example;
  const game = useMemo(() => gameOf(set, example), [set, example]);
  const scene = useMemo(() => sceneOf(game, drawn), [game, drawn]);
  const seats = COLOURS.map((colour): SeatView => ({ name: tCommon(`colour.${colour}`), colour, mine: false }));
  return (
    <figure className="rules-example" data-example={id}>
      <WhenNear className="rules-board">
        <Board diagram label={caption} townNames={townNames} {...scene} />
      </WhenNear>
      <figcaption>
        <p>
          {drawn && <TileImage tile={drawn} size={56} label={describeTile(words, drawn)} />}
          {caption}
        </p>
        {logOf(game).map((entry) => (
          <LogLine key={entry.id} entry={entry} seats={seats} />
        ))}
      </figcaption>
    </figure>
  );
}
