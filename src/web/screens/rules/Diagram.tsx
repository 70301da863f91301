// A worked example: the position, and what the engine reports of it.
import "../../game/panels.css";
import { type JSX, useMemo } from "react";
import type { Game } from "../../../rules/game.ts";
import type { GameEvent, PlacedFigure } from "../../../rules/types.ts";
import { describeTile } from "../../../text/moves.ts";
import { Board } from "../../board/Board.tsx";
import type { Scene } from "../../board/props.ts";
import { TileImage } from "../../board/TileImage.tsx";
import { logOf } from "../../game/log.ts";
import { LogLine } from "../../game/ScoreLog.tsx";
import { highlightsOfEvent } from "../../game/scene.ts";
import type { SeatView } from "../../game/session.ts";
import { useGameText, useTownNames } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { common } from "../../strings.ts";
import { WhenNear } from "../../ui/WhenNear.tsx";
import { EXAMPLES, type ExampleId, gameOf } from "./examples.ts";
import { strings } from "./strings.ts";

const COLOURS = ["red", "blue"] as const;

function distinct<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

const figuresIn = (event: GameEvent): PlacedFigure[] =>
  "feature" in event ? event.feature.figures : event.kind === "eviction" ? [event.figure] : [];

/** Meeples that have gone home are shown where they stood, unless the dragon has taken their place. */
function sceneOf(game: Game, drawn: string | undefined): Scene {
  const events = game.history.flatMap((played) => played.events).filter(({ cause }) => cause !== "dragon");
  const scorings = events.filter(({ kind }) => kind === "scoring");
  const legal = game.legalMoves(drawn).flatMap((move) => (move.kind === "place" ? [{ x: move.x, y: move.y }] : []));
  return {
    tiles: game.tiles,
    pieces: [
      ...game.pieces,
      ...distinct(events.flatMap(figuresIn)).map(({ figure, ...at }) => ({ kind: figure, ...at })),
    ],
    colours: COLOURS,
    highlights: [...scorings.flatMap(highlightsOfEvent), { places: [], openSquares: distinct(legal) }],
  };
}

export function Diagram({ id }: { id: ExampleId }): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const words = useGameText();
  const townNames = useTownNames();
  const { drawn } = EXAMPLES[id];
  const game = useMemo(() => gameOf(EXAMPLES[id]), [id]);
  const scene = useMemo(() => sceneOf(game, drawn), [game, drawn]);
  const seats = COLOURS.map((colour): SeatView => ({ name: tCommon(`colour.${colour}`), colour, mine: false }));
  return (
    <figure className="rules-example" data-example={id}>
      <WhenNear className="rules-board">
        <Board diagram label={t(`examples.${id}`)} townNames={townNames} {...scene} />
      </WhenNear>
      <figcaption>
        <p>
          {drawn && <TileImage tile={drawn} size={56} label={describeTile(words, drawn)} />}
          {t(`examples.${id}`)}
        </p>
        {logOf(game).map((entry) => (
          <LogLine key={entry.id} entry={entry} seats={seats} />
        ))}
      </figcaption>
    </figure>
  );
}
