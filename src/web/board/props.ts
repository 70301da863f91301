// What the board is handed and what it gives back. It knows no rules, and has no words of its own.
import type { ReactNode, Ref } from "react";
import type { Place, PlacedTile, Spot, Square } from "../../rules/types.ts";
import type { ColourName } from "./palette.ts";

/** Something to click, with what a tooltip and a screen reader say about it. */
export type Offer<Where> = Where & { label: string };

/** A square, a spot on it, or with `corner` its north-west corner. */
export interface Anchor extends Square {
  spot?: Spot;
  corner?: true;
}

/** Anything that stands on the table. One without a player is neutral. */
export interface Piece extends Anchor {
  kind: string;
  player?: number;
  /** The height of a stack. */
  count?: number;
  /** The squares that it has come over, its start first. */
  trail?: readonly Square[];
}

/** An option that lies on the board, on a laid tile, the preview or an empty square. */
export interface Choice extends Offer<Anchor> {
  /** A kind of piece to show on it. Without one, a spot shows its kind of feature, or rings the piece that is there. */
  icon?: string;
  /** Whose colour the icon has. */
  player?: number;
  selected?: boolean;
}

/** A tinted square, with a tile or without. */
export interface MarkedSquare extends Square {
  /** `range` is what something reaches, `path` where it has been, and `fit` where a tile would go. */
  tone: "range" | "path" | "fit";
}

/** A turn that was not played, drawn over whatever lies there. */
export interface Ghost {
  tile?: PlacedTile;
  piece?: Piece;
  /** Shown on it. Of several on one square, the tile and piece of the first are drawn, and the ranks of all. */
  rank?: number;
  /** For the turns that are not being looked at. */
  faint?: boolean;
}

export type InputKind = "mouse" | "touch" | "keyboard";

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
  at: Anchor;
  /** `below` and `above` keep clear of the square, for controls. `over`, the default, lets clicks through. */
  side?: "over" | "above" | "below";
  content: ReactNode;
}

/** What lies on the table. */
export interface Scene {
  tiles: readonly PlacedTile[];
  pieces?: readonly Piece[];
  /** Each player's colour. */
  colours?: readonly ColourName[];
  lastTiles?: readonly (Square & { player: number })[];
  deadSquares?: readonly Square[];
  marks?: readonly MarkedSquare[];
  highlights?: readonly Highlight[];
  fields?: readonly HeldField[];
  /** The tile being placed. With a label it is a button, which calls `onRotate`. */
  preview?: PlacedTile & { label?: string };
  /** Chosen but not yet confirmed. It stands in for a neutral piece of its kind that moves, or a stack that grows. */
  pendingPiece?: Piece;
  ghosts?: readonly Ghost[];
  townNames?: TownNames;
}

/** What may be done there. Each callback is handed the very object that was offered. */
export interface Offers {
  squares?: readonly Offer<Square>[];
  onSquare?: (square: Offer<Square>) => void;
  onRotate?: () => void;
  /** Every option but a tile's square. Whenever they change, the view shows them all. */
  choices?: readonly Choice[];
  onChoice?: (choice: Choice, index: number) => void;
  /** Squares to show together with the choices, whenever either changes. */
  keepInView?: readonly Square[];
}

export interface BoardProps extends Scene, Offers {
  /** The board's accessible name, or a diagram's description. */
  label: string;
  /** Read out when the board takes the focus: which keys do what. */
  keyHelp?: string;
  /** The segment under the mouse, a tap or the keyboard's cursor, in its plain spelling; null once there is none. */
  onInspect?: (place: Place | null, by: InputKind) => void;
  /** Likewise the empty square beside the tiles, offered or not. With this, the keyboard's walk takes them in. */
  onInspectSquare?: (square: Square | null, by: InputKind) => void;
  pins?: readonly Pin[];
  /** What a player's figures fly towards when they leave the table, such as their row of a scoreboard. */
  homeOf?: (player: number) => Element | null;
  /** The squares that are being talked about. Where the whole board would be too small to read, they are shown instead. */
  spotlight?: readonly Square[];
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
  /** Moves the view only if one of the squares is off screen, and zooms out if it must. */
  reveal(squares: Square | readonly Square[]): void;
  /** Where the middle of a square, or a figure on a spot, is in the window. */
  toScreen(at: Anchor): { x: number; y: number };
  /** Focuses the preview, or else the first offer, or else the board. */
  focus(): void;
}
