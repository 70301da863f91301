// The props that `pieces`, `ghosts` and `choices` replace, for the screens that have not moved yet.
import type { Dragon, Fairy, Place, PlacedFigure, PlacedTile, Square } from "../../rules/types.ts";
import type { BoardProps, Choice, Offer, Piece } from "./props.ts";
import { anchorKey } from "./squares.ts";

export interface OldScene {
  figures?: readonly PlacedFigure[];
  dragon?: Dragon;
  fairy?: Fairy;
  pendingFigure?: PlacedFigure;
  ghost?: { tile?: PlacedTile; figure?: PlacedFigure };
}

export interface OldOffers {
  spots?: readonly Offer<Place>[];
  selectedSpot?: Place;
  onSpot?: (spot: Offer<Place>) => void;
  dragonSteps?: readonly Offer<Square>[];
  onDragonStep?: (square: Offer<Square>) => void;
}

const pieceOf = ({ figure, ...rest }: PlacedFigure): Piece => ({ kind: figure, ...rest });

export function withOldProps(props: BoardProps): BoardProps {
  const { figures = [], dragon, fairy, pendingFigure, ghost, spots = [], selectedSpot, dragonSteps = [] } = props;
  const pieces = figures.map(pieceOf);
  if (dragon) pieces.push({ kind: "dragon", x: dragon.x, y: dragon.y, trail: dragon.flight?.visited });
  if (fairy) pieces.push({ kind: "fairy", x: fairy.x, y: fairy.y, spot: fairy.beside?.spot });
  const choices: Choice[] = [
    ...spots.map((spot) => ({ ...spot, selected: selectedSpot && anchorKey(selectedSpot) === anchorKey(spot) })),
    ...dragonSteps.map((step) => ({ ...step, icon: "dragon" })),
  ];
  return {
    ...props,
    pieces: props.pieces ?? pieces,
    pendingPiece: props.pendingPiece ?? (pendingFigure && pieceOf(pendingFigure)),
    ghosts: props.ghosts ?? (ghost && [{ tile: ghost.tile, piece: ghost.figure && pieceOf(ghost.figure) }]),
    ...(!props.choices && {
      choices,
      onChoice: (_, index) =>
        index < spots.length ? props.onSpot?.(spots[index]) : props.onDragonStep?.(dragonSteps[index - spots.length]),
    }),
  };
}
