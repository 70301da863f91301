// The library. Whatever is exported here keeps working in every later release, so it is little.
import "./rules/expansions.ts";

export { RecordError } from "./record/error.ts";
export { makeMove, parseMove } from "./record/notation.ts";
export { readRecord } from "./record/read.ts";
export type { GameRecord } from "./record/record.ts";
export { replay } from "./record/replay.ts";
export { Game, IllegalMoveError } from "./rules/game.ts";
export type {
  Expansion,
  Feature,
  GameEvent,
  GameOptions,
  Move,
  Phase,
  Place,
  PlacedFigure,
  PlacedTile,
  PlayedMove,
  Refusal,
  Rules,
  Square,
  Term,
} from "./rules/types.ts";
