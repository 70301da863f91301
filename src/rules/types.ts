// The plain data that the `Game` API takes and gives.

export const EXPANSIONS = [
  "german-cathedrals",
  "inns-and-cathedrals",
  "princess-and-dragon",
  "river",
  "abbot",
] as const;
export type Expansion = (typeof EXPANSIONS)[number];

export const SIDES = ["N", "E", "S", "W"] as const;
export type Side = (typeof SIDES)[number];

export const HALF_SIDES = ["NNW", "NNE", "ENE", "ESE", "SSE", "SSW", "WSW", "WNW"] as const;
export type HalfSide = (typeof HALF_SIDES)[number];

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 6;

export interface Rules {
  farmers: boolean;
  dragonMoves: "before-scoring" | "after-scoring";
}

export const DEFAULT_RULES: Readonly<Rules> = { farmers: true, dragonMoves: "before-scoring" };

export interface GameOptions {
  /** How many play, from two to six. */
  players: number;
  expansions?: readonly Expansion[];
  rules?: Partial<Rules>;
}

/** Degrees, clockwise. */
export type Rotation = 0 | 90 | 180 | 270;

/** x grows to the east and y to the south. */
export interface Square {
  x: number;
  y: number;
}

/** A segment of a tile, named by a side as it lies on the table. */
export type Spot = `${"road" | "city"}:${Side}` | `field:${HalfSide | "inner"}` | "monastery" | "garden" | "cathedral";

export interface Place extends Square {
  spot: Spot;
}

export interface PlacedTile extends Square {
  tile: string;
  rotation: Rotation;
}

export type FigureKind = "meeple" | "large" | "abbot";

export interface PlacedFigure extends Place {
  player: number;
  figure: FigureKind;
}

export type Move =
  | ({ kind: "place" } & PlacedTile)
  | { kind: "discard"; tile: string }
  | ({ kind: FigureKind | "fairy" | "princess" } & Place)
  | ({ kind: "dragon" } & Square)
  | { kind: "pass" | "recall" | "end" };

/** What the game waits for: step 1, step 2, a step of the dragon, or nothing. */
export type Phase = "tile" | "figure" | "dragon" | "over";

export type FeatureKind = "road" | "city" | "field" | "monastery" | "garden" | "cathedral";

/** Why a term's rate is what it is. */
export type RateReason = "inn" | "cathedral" | "city-cathedral" | "unfinished";

/** One part of a sum, worth `count` × `rate`. A cathedral has one for each of its roads. */
export interface Term {
  /** `tiles` are a road's or a city's, or a monastery's own and its neighbours; `cities` are finished ones beside a field. */
  unit: "tiles" | "pennants" | "cities";
  count: number;
  rate: number;
  reasons: RateReason[];
}

/** One of the roads that end at a cathedral. */
export interface CathedralRoad {
  places: Place[];
  finished: boolean;
}

/** A road, city, field, monastery, garden or cathedral as it stands. */
export interface Feature {
  kind: FeatureKind;
  /** A cathedral's tile id, such as `ulm`. */
  cathedral?: string;
  /** Its segments, in the order in which their tiles were laid. */
  places: Place[];
  finished: boolean;
  /** The empty squares that it needs, or for a field may grow into. */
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

/** Points given, with the reason. Each of `players` gets `points`. */
export type Scoring =
  | { kind: "scoring"; cause: "finished" | "final" | "recall"; players: number[]; points: number; feature: Feature }
  | { kind: "scoring"; cause: "fairy-turn" | "fairy-bonus"; players: number[]; points: number; figure: PlacedFigure };

/** A figure that went home without scoring. */
export interface Eviction {
  kind: "eviction";
  cause: "dragon" | "princess";
  figure: PlacedFigure;
}

export type GameEvent = Scoring | Eviction;

/** A move in a game's history, in its plain spelling, with who made it and what came of it. */
export interface PlayedMove {
  move: Move;
  player: number;
  events: GameEvent[];
}

export interface Dragon extends Square {
  /** During a flight: the squares that it has been on, its start first, and the most steps still to come. */
  flight?: { visited: Square[]; stepsLeft: number };
}

export interface Fairy extends Square {
  beside?: PlacedFigure;
}

export type RefusalCode =
  | "game-over"
  | "expected-tile"
  | "expected-figure"
  | "expected-dragon"
  | "unknown-tile"
  | "tile-not-in-game"
  | "tile-used-up"
  | "river-first"
  | "lake-last"
  | "volcano-first"
  | "tile-fits"
  | "square-taken"
  | "no-neighbour"
  | "edge-mismatch"
  | "river-not-joined"
  | "river-same-bend"
  | "figure-not-in-game"
  | "no-figure-left"
  | "no-tile-there"
  | "no-such-spot"
  | "not-this-tile"
  | "dragon-on-tile"
  | "no-farmers"
  | "abbot-only"
  | "not-for-abbot"
  | "feature-occupied"
  | "feature-finished"
  | "abbot-not-placed"
  | "no-figure-there"
  | "not-your-figure"
  | "fairy-already-there"
  | "no-princess"
  | "not-princess-city"
  | "dragon-not-adjacent"
  | "dragon-visited"
  | "dragon-barred";

/** Why a move is illegal. */
export interface Refusal {
  code: RefusalCode;
  /** With `edge-mismatch`: the side at fault, what the tile shows there and what its neighbour shows. */
  edge?: { side: Side; shows: EdgeKind; meets: EdgeKind };
}

export type EdgeKind = "field" | "road" | "city" | "river";
