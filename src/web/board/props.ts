// What the board is handed and what it gives back. It knows no rules, and has no words of its own.
import type { ReactNode, Ref } from "react";
import type { Dragon, Fairy, Place, PlacedFigure, PlacedTile, Square } from "../../rules/types.ts";
import type { ColourName } from "./palette.ts";

/** Something to click, with what a tooltip and a screen reader say about it. */
export type Offer<Where> = Where & { label: string };

/** The words on the cathedrals' ribbons, by tile id. One that is left out is in German. */
export type TownNames = Readonly<Partial<Record<string, string>>>;

export interface Highlight {
  places: readonly Place[];
  /** Empty squares that the feature still needs. */
  openSquares?: readonly Square[];
  /** Any CSS colour; gold if left out. */
  colour?: string;
  /** For what only counts towards a feature, such as a field's cities. */
  faint?: boolean;
}

export interface HeldField {
  places: readonly Place[];
  holders: readonly number[];
}

/** HTML that follows a square, or a spot on it, and keeps its size whatever the zoom. */
export interface Pin {
  key: string;
  at: Square | Place;
  /** `below` and `above` keep clear of the square, for controls. `over`, the default, lets clicks through. */
  side?: "over" | "above" | "below";
  content: ReactNode;
}

/** What lies on the table. */
export interface Scene {
  tiles: readonly PlacedTile[];
  figures?: readonly PlacedFigure[];
  /** Each player's colour. */
  colours?: readonly ColourName[];
  dragon?: Dragon;
  fairy?: Fairy;
  lastTiles?: readonly (Square & { player: number })[];
  deadSquares?: readonly Square[];
  highlights?: readonly Highlight[];
  fields?: readonly HeldField[];
  /** The tile being placed. With a label it is a button, which calls `onRotate`. */
  preview?: PlacedTile & { label?: string };
  /** A figure that is chosen but not yet confirmed. */
  pendingFigure?: PlacedFigure;
  /** A turn that was not played, drawn as a ghost over whatever lies there. */
  ghost?: { tile?: PlacedTile; figure?: PlacedFigure };
  townNames?: TownNames;
}

/** What may be done there. Each callback is handed the very object that was offered. */
export interface Offers {
  squares?: readonly Offer<Square>[];
  onSquare?: (square: Offer<Square>) => void;
  onRotate?: () => void;
  /** On any tiles, the preview included. */
  spots?: readonly Offer<Place>[];
  selectedSpot?: Place;
  onSpot?: (spot: Offer<Place>) => void;
  dragonSteps?: readonly Offer<Square>[];
  onDragonStep?: (square: Offer<Square>) => void;
}

export interface BoardProps extends Scene, Offers {
  /** The board's accessible name, or a diagram's description. */
  label: string;
  /** Read out when the board takes the focus: which keys do what. */
  keyHelp?: string;
  /** The segment under the mouse, a tap or the keyboard's cursor, in its plain spelling; null once there is none. */
  onInspect?: (place: Place | null, by: "mouse" | "touch" | "keyboard") => void;
  pins?: readonly Pin[];
  /** A picture that fits its box, with no panning or zooming. Offers, if any, still work. */
  diagram?: boolean;
  /** Pixels along each edge that the screen covers with its own controls, and which fitting keeps clear of. */
  inset?: Partial<Record<"top" | "right" | "bottom" | "left", number>>;
  className?: string;
  ref?: Ref<BoardHandle>;
}

export interface BoardHandle {
  /** Shows the whole board, and goes on doing so as it grows, until the player pans or zooms. */
  fit(): void;
  zoomIn(): void;
  zoomOut(): void;
  /** Moves the view only if the square is off screen. */
  reveal(square: Square): void;
  /** Where the middle of a square, or a figure on a spot, is in the window. */
  toScreen(at: Square | Place): { x: number; y: number };
  /** Focuses the preview, or else the first offer, or else the board. */
  focus(): void;
}
