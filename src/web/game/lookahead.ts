// What a move would do, found by trying it.
import type { Game } from "../../rules/game.ts";
import { samePlace, sameSquare } from "../../rules/places.ts";
import type { GameEvent, Move, Piece, PlacedFigure, PlacedTile } from "../../rules/types.ts";
import { completesMove } from "./parts.ts";
import { putsFigure } from "./turn.ts";

export interface Consequences {
  /** Those that the move itself causes, without the scoring that follows. */
  events: GameEvent[];
  /** The tile that it lays. */
  tile?: PlacedTile;
  /** The piece that it puts down, moves or builds up. */
  piece?: Piece;
  /** The figures that the player may choose from next. */
  inReach: PlacedFigure[];
}

/** The game is left as it was. */
export function consequencesOf(game: Game, move: Move): Consequences {
  const { toMove: player, tiles } = game;
  const { events } = game.play(move);
  try {
    const next = completesMove(game.phase) && game.phase !== "figure" ? game.legalMoves() : [];
    const moved =
      "x" in move ? game.pieces.find((piece) => piece.kind === move.kind && sameSquare(piece, move)) : undefined;
    // A figure may have been scored at once, and gone home again.
    const put =
      "x" in move && putsFigure(move) && ({ ...move, player, ...(!("spot" in move) && { corner: true }) } as Piece);
    return {
      events: events.filter(({ cause }) => cause === move.kind),
      tile: game.tiles.at(tiles.length),
      piece: put || (moved && { ...moved, ...("spot" in move && { spot: move.spot }) }),
      inReach: game.figures.filter((figure) => next.some((option) => "spot" in option && samePlace(option, figure))),
    };
  } finally {
    game.undo();
  }
}
