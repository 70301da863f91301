// Turns a move from outside into the engine's number for it, or says why it is illegal.
import { anyHolds, firstRefusal } from "./hooks.ts";
import { figureOf, kindOfShape, lowestBit, NOBODY, opposite, type SegmentId, tileOf } from "./ids.ts";
import { listTileMoves, refusePlacement } from "./legal.ts";
import { DISCARD, END, MAX_LEGAL_MOVES, PASS, PLACE, PUT_FOLLOWER, packMove, typeOf } from "./moves.ts";
import type { Verdict } from "./parts.ts";
import type { Position } from "./position.ts";
import type { FigureKindInGame } from "./rule-set.ts";
import { FIELD, sideEntry } from "./shapes.ts";
import { findSegment, plainShape } from "./spelling.ts";
import { FIGURE_PHASE, GAME_OVER, TILE_PHASE } from "./steps.ts";
import { isFinished } from "./sum.ts";
import { tilesOf } from "./tile-sets.ts";
import {
  type EdgeKind,
  type Move,
  type Place,
  type PlacedTile,
  type Refusal,
  type RefusalCode,
  SIDES,
} from "./types.ts";

const ROTATIONS = [0, 90, 180, 270];
const moves = new Int32Array(MAX_LEGAL_MOVES);

/** Why the pile has no copy of a tile, if so. */
export function refuseCopy({ pile, ruleSet }: Position, tile: string): RefusalCode | undefined {
  const kind = ruleSet.kindNamed(tile);
  if (pile.kinds.includes(kind)) return pile.count[kind] === 0 ? "tile-used-up" : undefined;
  return tilesOf(ruleSet.catalogue).some(({ id }) => id === tile) ? "tile-not-in-game" : "unknown-tile";
}

/** Why a tile cannot be the one in hand, if so. */
export function refuseDraw(position: Position, tile: string): RefusalCode | undefined {
  return (
    refuseCopy(position, tile) ?? firstRefusal(position.hooks.refuseDraw, position, position.ruleSet.kindNamed(tile))
  );
}

/** By its square and its edges alone. */
export function judgeEdges(position: Position, placed: PlacedTile): Verdict {
  if (!ROTATIONS.includes(placed.rotation)) throw new RangeError("A rotation is 0, 90, 180 or 270.");
  const { board, ruleSet, shapes } = position;
  const cell = board.findCell(placed);
  if (cell < 0) return "no-neighbour";
  if (board.tileAt(cell) >= 0) return "square-taken";
  const shape = plainShape(position, placed);
  for (let side = 0; side < 4; side++) {
    const neighbour = board.tileAt(board.cellBeside(cell, side));
    if (neighbour < 0) continue;
    const edges = [sideEntry(shape, side), sideEntry(board.shapeOf[neighbour], opposite(side))];
    const [shows, meets] = edges.map((entry) => ruleSet.segmentTypes[shapes.sideKind[entry]].name as EdgeKind);
    if (shows !== meets) return { code: "edge-mismatch", edge: { side: SIDES[side], shows, meets } };
  }
  return packMove(PLACE, shape, cell);
}

function judgePlacement(position: Position, placed: PlacedTile): Verdict {
  const verdict = judgeEdges(position, placed);
  const shape = plainShape(position, placed);
  if (typeof verdict !== "number" || !position.ruleSet.restricted[kindOfShape(shape)]) return verdict;
  return refusePlacement(position, shape, position.board.cellAt(placed)) ?? verdict;
}

function judgeDiscard(position: Position, tile: string): Verdict {
  listTileMoves(position, position.ruleSet.kindNamed(tile), moves);
  return typeOf(moves[0]) === DISCARD ? moves[0] : "tile-fits";
}

/** Why a kind of follower can never stand on such a segment, if so. */
export function refuseKind(
  { features, ruleSet }: Position,
  { follower }: FigureKindInGame,
  segment: SegmentId,
): RefusalCode | undefined {
  const type = ruleSet.segmentTypes[features.kindOf(segment)];
  if (!follower?.goesOn(type)) return type.notForMeeples ?? follower?.misplaced;
  return features.kindOf(segment) === FIELD && !ruleSet.rules.farmers ? "no-farmers" : undefined;
}

/** Why a kind of follower may not go on a segment that is within its reach, if so. */
export function refuseFollower(
  position: Position,
  kind: FigureKindInGame,
  segment: SegmentId,
): RefusalCode | undefined {
  const { features, hooks } = position;
  return (
    firstRefusal(hooks.refuseTile, position, tileOf(segment)) ??
    refuseKind(position, kind, segment) ??
    (features.isOccupied(segment) ? "feature-occupied" : firstRefusal(hooks.refuseSegment, position, segment))
  );
}

function judgeFollower(position: Position, kind: FigureKindInGame, place: Place): Verdict {
  const { board, features, figures, hooks, ruleSet, turnPlayer } = position;
  const tile = board.findTile(place);
  if (tile < 0) return "no-tile-there";
  const segment = findSegment(position, place);
  const isAfar =
    tile !== position.lastTile && !(segment >= 0 && ruleSet.segmentTypes[features.kindOf(segment)].isRemote);
  if (isAfar && !anyHolds(hooks.opensBoard, position)) return "not-this-tile";
  if (segment < 0) return firstRefusal(hooks.refuseTile, position, tile) ?? "no-such-spot";
  const refusal = refuseFollower(position, kind, segment);
  if (refusal) return refusal;
  if (isAfar && isFinished(position, segment)) return "feature-finished";
  const free = figures.free[turnPlayer] & kind.bits;
  return free === 0 ? "no-figure-left" : packMove(PUT_FOLLOWER, figureOf(turnPlayer, lowestBit(free)), segment);
}

/** The segment of the follower that a place names, or `undefined`. */
export function findFollower(position: Position, place: Place): SegmentId | undefined {
  const segment = findSegment(position, place);
  const figure = segment < 0 ? NOBODY : position.figures.occupant[segment];
  return figure !== NOBODY && position.figures.isFollower(figure) ? segment : undefined;
}

function judgeTileMove(position: Position, move: Move): Verdict {
  if (move.kind === "place") return refuseDraw(position, move.tile) ?? judgePlacement(position, move);
  if (move.kind === "discard") return refuseDraw(position, move.tile) ?? judgeDiscard(position, move.tile);
  return move.kind === "end" ? END : "expected-tile";
}

function judgeFigureMove(position: Position, move: Move): Verdict {
  const { ruleSet } = position;
  if (move.kind === "pass") return PASS;
  const kind = ruleSet.followerKinds.find(({ name }) => name === move.kind);
  if (kind) return judgeFollower(position, kind, move as Place);
  const owner = ruleSet.catalogue.find((expansion) => expansion.moves?.[move.kind]);
  if (!owner || ruleSet.moveTypes.some((type) => type?.name === move.kind)) return "expected-figure";
  return owner.absent?.[move.kind] ?? "figure-not-in-game";
}

function verdictOn(position: Position, move: Move): Verdict {
  const { phase, ruleSet } = position;
  if (phase === GAME_OVER) return "game-over";
  const type = ruleSet.moveTypes.find((candidate) => candidate?.phase === phase && candidate.name === move.kind);
  if (type) return type.judge(position, move);
  if (phase === TILE_PHASE) return judgeTileMove(position, move);
  if (phase === FIGURE_PHASE) return judgeFigureMove(position, move);
  const step = ruleSet.stepTypes[phase];
  if (move.kind === "pass" && step.decline?.kind === "pass") return PASS;
  return move.kind === "end" && step.opensTurn ? END : step.expected;
}

export function judge(position: Position, move: Move): number | Refusal {
  const verdict = verdictOn(position, move);
  return typeof verdict === "string" ? { code: verdict } : verdict;
}
