// What the board shows of a turn and of the better one.
import type { Effect } from "../../../review/effect.ts";
import type { Mark } from "../../../review/marks.ts";
import type { Game } from "../../../rules/game.ts";
import { sameSquare } from "../../../rules/places.ts";
import type { Move, PlacedTile, Square } from "../../../rules/types.ts";
import type { MarkedSquare, Piece, Pin } from "../../board/props.ts";
import { TileImage } from "../../board/TileImage.tsx";
import { consequencesOf } from "../../game/lookahead.ts";
import { highlightsOf } from "../../game/scene.ts";
import { MarkSymbol } from "./MarkBadge.tsx";
import type { Picture } from "./Stage.tsx";
import { strings } from "./strings.ts";

/** Where a player's moves touch the board. */
export interface Trace {
  tile?: PlacedTile;
  piece?: Piece;
  /** The squares from which they take a figure. */
  marks: MarkedSquare[];
  /** Every square that they name, the tile's first. */
  squares: Square[];
}

export function traceOf(before: Game, moves: readonly Move[]): Trace {
  const game = before.clone();
  const steps = moves.map((move) => {
    const consequences = consequencesOf(game, move);
    game.play(move);
    return consequences;
  });
  const taken = steps.flatMap(({ events }) => events.filter((event) => event.kind === "eviction"));
  const named = moves.flatMap((move) => ("x" in move ? [{ x: move.x, y: move.y }] : []));
  return {
    tile: steps[0].tile,
    piece: steps.find(({ piece }) => piece)?.piece,
    marks: taken.map(({ figure: { x, y } }) => ({ x, y, tone: "range" })),
    squares: named.length > 0 || !before.decision?.focus ? named : [before.decision.focus],
  };
}

/** A turn by itself, before anything is scored, with the features of its reasons lit. */
export function alone(before: Game, { tile, piece, marks, squares }: Trace, effects: readonly Effect[]): Picture {
  const highlights = effects.flatMap(({ feature }) => (feature ? highlightsOf(feature) : []));
  const scene = { preview: tile, pendingPiece: piece, marks, highlights, lastTiles: [] };
  return { game: before, tile: tile?.tile, scene, focus: squares };
}

function betterPin(played: Trace, { tile, piece, marks, squares }: Trace): Pin[] {
  const isInPlace = tile && played.tile && sameSquare(tile, played.tile);
  const isOther = isInPlace && (tile.rotation !== played.tile?.rotation || tile.tile !== played.tile.tile);
  const isBare = isInPlace && !isOther && !piece && marks.length === 0 && played.piece?.player !== undefined;
  const at = isInPlace && !isOther ? squares.at(-1) : squares[0];
  const content = (
    <span className="review-label" aria-hidden>
      {isOther && <TileImage tile={tile.tile} rotation={tile.rotation} size={40} />}
      {strings.t(isBare ? "turn.noMeeple" : "turn.better")}
    </span>
  );
  return at ? [{ key: "better", at, side: at.y < (played.squares[0]?.y ?? at.y) ? "above" : "below", content }] : [];
}

/** The played turn with its mark, and the better one as a ghost. */
export function together(after: Game, player: number, played: Trace, mark?: Mark, better?: Trace): Picture {
  const [square] = played.squares;
  const lastTiles = played.tile ? [{ ...square, player }] : [];
  // Lifted to the corner of its square.
  const corner = square && { x: square.x + 0.5, y: square.y - 0.5 };
  const pins: Pin[] = mark && corner ? [{ key: "mark", at: corner, content: <MarkSymbol mark={mark} /> }] : [];
  if (!better) return { game: after, scene: { lastTiles }, pins, focus: played.squares };

  const { tile, piece, marks } = better;
  // A ghost would hide the played tile if both lay on one square, and its piece would stand on the wrong tile.
  const isInPlace = tile && played.tile && sameSquare(tile, played.tile);
  const isMisplaced =
    isInPlace && JSON.stringify(tile) !== JSON.stringify(played.tile) && piece && sameSquare(piece, tile);
  const ghosts = [{ tile: isInPlace ? undefined : tile, piece: isMisplaced ? undefined : piece }];
  const focus = [...played.squares, ...better.squares];
  return { game: after, scene: { lastTiles, ghosts, marks }, pins: [...pins, ...betterPin(played, better)], focus };
}
