// The plain data that the `Game` API gives: features, events, decisions and what lies on the table.
import type { FeatureKind, FigureKind, Move, Phase, Place, PlacedFigure, Spot, Square } from "./types.ts";
import type { Names } from "./vocabulary.ts";

/** Why a term's rate is what it is. */
export type RateReason = Names<"reason">;

/** One part of a sum, worth `count` × `rate`. */
export interface Term {
  /** `tiles` are a road's or a city's, or a monastery's own and its neighbours; `cities` are finished ones. */
  unit: Names<"unit">;
  count: number;
  rate: number;
  reasons: RateReason[];
}

/** One of the roads that end at a cathedral. */
export interface CathedralRoad {
  places: Place[];
  finished: boolean;
}

/** A road, city, field or building as it stands. */
export interface Feature {
  kind: FeatureKind;
  /** A cathedral's tile id, such as `ulm`. */
  cathedral?: string;
  /** Its segments, in the order in which their tiles were laid. */
  places: Place[];
  finished: boolean;
  /** The empty squares that it needs, or may grow into. */
  openSquares: Square[];
  figures: PlacedFigure[];
  /** The players with the majority. */
  holders: number[];
  /** What it pays a holder if scored as it stands: the sum of its terms. */
  points: number;
  terms: Term[];
  /** What else counts towards it: a cathedral's roads, a field's finished cities. */
  counted: Place[];
  /** A cathedral's roads, in the order of its terms. */
  roads?: CathedralRoad[];
}

/** The line of a result table that points belong in. */
export type Category = FeatureKind | Names<"category">;

/** Each of `players` gets `points`, which are the sum of `terms`. A payment is negative. */
interface Points {
  kind: "scoring";
  players: number[];
  points: number;
  terms: Term[];
  category: Category;
}

/** For a feature, for a figure, or an award for anything else, with the places that count towards it. */
export type Scoring =
  | (Points & { cause: Names<"featureScoring">; feature: Feature })
  | (Points & { cause: Names<"figureScoring">; figure: PlacedFigure })
  | (Points & { cause: Names<"award">; places: Place[] });

/** A figure that left the table without scoring. */
export interface Eviction {
  kind: "eviction";
  cause: Names<"eviction">;
  figure: PlacedFigure;
  /** Who holds it now, if it did not go home. */
  captor?: number;
}

/** Anything else that happened to a player. */
export interface Notice {
  kind: "notice";
  cause: Names<"notice">;
  player: number;
  item?: Item["kind"];
  count?: number;
  /** The other player concerned. */
  other?: number;
}

export type GameEvent = Scoring | Eviction | Notice;

/** A move in a game's history, in its plain spelling, with who made it and what came of it. */
export interface PlayedMove {
  move: Move;
  player: number;
  /** What it answered. */
  phase: Phase;
  /** The number of the turn that it belongs to, from 1. */
  turn: number;
  events: GameEvent[];
}

/** A turn in the usual order, one that a player takes straight after their own, or one after the last tile. */
export const TURN_KINDS = ["usual", "extra", "last"] as const;

/** Who is to decide what. */
export interface Decision {
  kind: Exclude<Phase, "over">;
  player: number;
  /** A tile must be drawn for it. */
  draws: boolean;
  /** Nothing has been laid in this turn yet, so `end` is legal. */
  opensTurn: boolean;
  /** A move that declines, if there is one. */
  decline?: Move;
  /** For a decision that repeats: the most steps still to come. */
  stepsLeft?: number;
  /** What it is about. */
  focus?: Square;
}

/** Where an option is offered. A corner is the north-west one of its square. */
export type Anchor = ({ at: "square" | "corner" } & Square) | ({ at: "spot" } & Place) | { at: "button" };

/** A legal move, ready to be offered. */
export interface Choice {
  move: Move;
  anchor: Anchor;
  /** The same decision is asked again after it. */
  repeats?: true;
  /** The squares that it would put within reach. */
  reach?: Square[];
}

/** Anything that stands on the tiles. */
export interface Piece extends Square {
  kind: FigureKind | Names<"piece">;
  spot?: Spot;
  /** It stands on the north-west corner of its square. */
  corner?: true;
  /** Its owner, if it has one. */
  player?: number;
  /** The height of a stack. */
  count?: number;
  /** While it is being moved: the squares that it has been on, its start first. */
  trail?: Square[];
}

/** Something that a player has beside the board. */
export interface Item {
  kind: FigureKind | Names<"item">;
  count: number;
  /** `supply` is there to be played, a `token` or `title` to be scored, and a `prisoner` is another's figure. */
  role: "supply" | "token" | "title" | "prisoner";
  /** A prisoner's owner. */
  owner?: number;
  /** For a title: the size to beat. */
  size?: number;
}
