// Sets a position up as it lies on a table, with no history.
import { squareBeside } from "./board.ts";
import { anyHolds, firstRefusal } from "./hooks.ts";
import { figureOf, kindOfShape, lowestBit, NOBODY } from "./ids.ts";
import { subjectOf, targetOf } from "./moves.ts";
import { FIRST_EXPANSION_SLOT, type Position } from "./position.ts";
import { judgeEdges, refuseCopy, refuseKind } from "./referee.ts";
import type { RuleSet } from "./rule-set.ts";
import { findSegment, plainShape } from "./spelling.ts";
import { isFinished } from "./sum.ts";
import { proceed } from "./turn.ts";
import type { Arrangement, PlacedFigure, PlacedTile, Refusal, RefusalCode, Square } from "./types.ts";

/** How far from 0,0 the first tile may lie, and the highest score. */
const LIMIT = 10_000;

/** Why an arrangement cannot be, and the square or tile at fault. */
export class ArrangementError extends RangeError {
  override readonly name = "ArrangementError";
  readonly refusal: Refusal;
  readonly square?: Square;
  readonly tile?: string;

  constructor(refusal: Refusal | RefusalCode, culprit: Partial<Square> & { tile?: string } = {}) {
    const { x, y, tile } = culprit;
    super(`The position is impossible: ${typeof refusal === "string" ? refusal : refusal.code}.`);
    this.refusal = typeof refusal === "string" ? { code: refusal } : refusal;
    if (x !== undefined && y !== undefined) this.square = { x, y };
    this.tile = tile;
  }
}

/** An expansion with state of its own, such as pieces that nobody owns, needs more than an arrangement says. */
export function canBeArranged(ruleSet: RuleSet): boolean {
  return ruleSet.firstSlots.length === FIRST_EXPANSION_SLOT;
}

/** In an order in which each touches an earlier one. Any that cannot be reached come last. */
function inGrowingOrder(tiles: readonly PlacedTile[]): PlacedTile[] {
  const ordered = new Set(tiles.slice(0, 1));
  for (const tile of ordered) {
    for (const { x, y } of [0, 1, 2, 3].map((side) => squareBeside(tile, side))) {
      for (const other of tiles) if (other.x === x && other.y === y) ordered.add(other);
    }
  }
  return [...new Set([...ordered, ...tiles])];
}

function takeCopy(position: Position, culprit: Partial<Square> & { tile: string }): void {
  const refusal = refuseCopy(position, culprit.tile);
  if (refusal) throw new ArrangementError(refusal, culprit);
  position.pile.take(position.ruleSet.kindNamed(culprit.tile));
}

function layTiles(position: Position, tiles: readonly PlacedTile[]): void {
  const { board, features, pile, ruleSet } = position;
  if (tiles.length === 0) throw new ArrangementError("no-tile-there");
  if (tiles.length > ruleSet.mostTiles) throw new ArrangementError("tile-used-up");
  if (!(Math.abs(tiles[0].x) + Math.abs(tiles[0].y) <= LIMIT)) throw new ArrangementError("no-neighbour", tiles[0]);
  pile.putBack(kindOfShape(board.shapeOf[0]));
  board.clear(tiles[0]);
  for (const [at, tile] of inGrowingOrder(tiles).entries()) {
    takeCopy(position, tile);
    const verdict = at === 0 ? undefined : judgeEdges(position, tile);
    if (verdict === undefined) features.attach(board.lay(plainShape(position, tile), board.cellAt(tile)));
    else if (typeof verdict === "number") features.attach(board.lay(subjectOf(verdict), targetOf(verdict)));
    else throw new ArrangementError(verdict, tile);
  }
}

/** Several may share a feature, as they do once features have been joined. */
function putFigure(position: Position, placed: PlacedFigure): RefusalCode | undefined {
  const { figures, hooks, players, ruleSet } = position;
  const kind = ruleSet.followerKinds.find(({ name }) => name === placed.figure);
  if (!kind || !(placed.player >= 0 && placed.player < players)) return "figure-not-in-game";
  const segment = findSegment(position, placed);
  if (segment < 0) return position.board.findTile(placed) < 0 ? "no-tile-there" : "no-such-spot";
  const refusal = refuseKind(position, kind, segment) ?? firstRefusal(hooks.refuseSegment, position, segment);
  if (refusal) return refusal;
  if (figures.occupant[segment] !== NOBODY) return "feature-occupied";
  if (isFinished(position, segment)) return "feature-finished";
  const free = figures.free[placed.player] & kind.bits;
  if (free === 0) return "no-figure-left";
  figures.move(figureOf(placed.player, lowestBit(free)), segment);
  return undefined;
}

/** Makes a new position the arranged one, to which `undoTo(0)` returns. Throws an `ArrangementError`. */
export function arrange(
  position: Position,
  { tiles, figures = [], scores = [], toMove = 0, gone = [] }: Arrangement,
): void {
  const { hooks, players, ruleSet } = position;
  if (!canBeArranged(ruleSet)) throw new ArrangementError("not-arrangeable");
  const isWithin = (value: number, limit: number): boolean => Number.isInteger(value) && value >= 0 && value < limit;
  if (!isWithin(toMove, players) || scores.length > players || !scores.every((score) => isWithin(score, LIMIT))) {
    throw new ArrangementError("impossible-standing");
  }
  layTiles(position, tiles);
  for (const tile of gone) takeCopy(position, { tile });
  if (anyHolds(hooks.isOpening, position)) throw new ArrangementError("opening-unfinished");
  for (const figure of figures) {
    const refusal = putFigure(position, figure);
    if (refusal) throw new ArrangementError(refusal, figure);
  }
  position.scores.set(scores);
  position.turnPlayer = toMove;
  proceed(position);
}
