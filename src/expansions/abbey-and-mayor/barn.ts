// The barn: it pays off a field's farmers, keeps others out, and scores the field at the end.
import {
  type FigureId,
  figureOf,
  lowestBit,
  NOWHERE,
  type SegmentId,
  segmentAt,
  type TileId,
  tileOf,
} from "../../engine/ids.ts";
import { playersIn } from "../../engine/majority.ts";
import { packMove, subjectOf, targetOf } from "../../engine/moves.ts";
import type { Position } from "../../engine/position.ts";
import type { Term } from "../../engine/reports.ts";
import type { FigureKindInGame, RuleSet } from "../../engine/rule-set.ts";
import { payAndClear } from "../../engine/scoring.ts";
import { countFinishedCities, POINTS_A_CITY } from "../../engine/segments.ts";
import { CITY, FIELD, firstBankOf, middleOf, SEALED, secondBankOf, sideEntry } from "../../engine/shapes.ts";
import { FIGURE_PHASE } from "../../engine/steps.ts";
import { totalOf } from "../../engine/sum.ts";
import { MAX_PLAYERS, type Square } from "../../engine/types.ts";

export const BARN_POINTS_A_CITY = 4;
const JOINED_POINTS_A_CITY = 1;

// A tile's corners are numbered clockwise from the north-west: corner n is where side n begins.
const CORNERS: readonly Square[] = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
];

function fieldOnSide({ board, shapes }: Position, tile: TileId, side: number, bankOf: typeof firstBankOf): number {
  const entry = sideEntry(board.shapeOf[tile], side);
  const edge = shapes.sideKind[entry];
  if (edge === CITY || edge === SEALED) return NOWHERE;
  return (edge === FIELD ? middleOf : bankOf)(shapes.sideSegments[entry]);
}

/** The one field that is on both half sides at a tile's corner, or `NOWHERE`. */
function fieldInCorner(position: Position, tile: TileId, corner: number): SegmentId {
  const index = fieldOnSide(position, tile, corner, firstBankOf);
  return index !== NOWHERE && index === fieldOnSide(position, tile, (corner + 3) & 3, secondBankOf)
    ? segmentAt(tile, index)
    : NOWHERE;
}

/** The last tile's field at a corner where the fields of four tiles meet, or `NOWHERE`. */
function barnSite(position: Position, corner: number): SegmentId {
  let tile = position.lastTile;
  for (let round = 0; round < 4; round++) {
    const itsCorner = (corner - round) & 3;
    if (tile < 0 || fieldInCorner(position, tile, itsCorner) === NOWHERE) return NOWHERE;
    tile = position.board.tileBeside(tile, itsCorner);
  }
  return fieldInCorner(position, position.lastTile, corner);
}

function cornerSquare({ board }: Position, tile: TileId, corner: number): Square {
  return { x: board.xOf(tile) + CORNERS[corner].x, y: board.yOf(tile) + CORNERS[corner].y };
}

function barnTerms(position: Position, field: SegmentId): Term[] {
  return [{ unit: "cities", count: countFinishedCities(position, field), rate: BARN_POINTS_A_CITY, reasons: ["barn"] }];
}

export function installBarn(ruleSet: RuleSet): FigureKindInGame {
  const { hooks, players } = ruleSet;
  const barns = ruleSet.addFigure({ name: "barn", count: 1, isFixed: true });
  const barnOf = (player: number): FigureId => figureOf(player, lowestBit(barns.bits));
  const cornerOf = ruleSet.addSlots(MAX_PLAYERS);
  const builtInTurn = ruleSet.addSlots(1);

  /** The players with a barn in a segment's feature, a bit each. */
  function ownersIn({ features, figures }: Position, field: SegmentId): number {
    let owners = 0;
    for (let player = 0; player < players; player++) {
      const barn = figures.segmentOf[barnOf(player)];
      if (barn >= 0 && features.root[barn] === features.root[field]) owners |= 1 << player;
    }
    return owners;
  }

  function isNew(position: Position, field: SegmentId): boolean {
    return (
      position.slots[builtInTurn] === position.turnNumber &&
      (ownersIn(position, field) & (1 << position.turnPlayer)) !== 0
    );
  }

  const build: number = ruleSet.addMove<{ kind: "barn" } & Square>({
    name: "barn",
    phase: FIGURE_PHASE,
    spell: (position, move) => cornerSquare(position, position.lastTile, subjectOf(move)),
    judge(position, { x, y }) {
      const squares = CORNERS.map((_, corner) => cornerSquare(position, position.lastTile, corner));
      const corner = squares.findIndex((square) => square.x === x && square.y === y);
      const field = corner < 0 ? NOWHERE : barnSite(position, corner);
      if (field === NOWHERE) return "not-a-barn-corner";
      if (ownersIn(position, field) !== 0) return "field-has-barn";
      return position.figures.free[position.turnPlayer] & barns.bits
        ? packMove(build, corner, field)
        : "no-figure-left";
    },
    play(position, move) {
      position.putFigure(barnOf(position.turnPlayer), targetOf(move));
      position.set(cornerOf + position.turnPlayer, subjectOf(move));
      position.set(builtInTurn, position.turnNumber);
    },
  });

  hooks.listActions.push((position, moves, start) => {
    if (!(position.figures.free[position.turnPlayer] & barns.bits)) return start;
    let count = start;
    for (let corner = 0; corner < 4; corner++) {
      const field = barnSite(position, corner);
      if (field !== NOWHERE && ownersIn(position, field) === 0) moves[count++] = packMove(build, corner, field);
    }
    return count;
  });
  hooks.refuseSegment.push((position, segment) => (ownersIn(position, segment) === 0 ? undefined : "field-has-barn"));

  hooks.fieldRate.push((position, field, rate, sum) => {
    if (ownersIn(position, field) === 0 || isNew(position, field)) return rate;
    sum.because("joined-barn");
    return rate - POINTS_A_CITY + JOINED_POINTS_A_CITY;
  });
  hooks.scoring.push((position) => {
    for (let player = 0; player < players; player++) {
      const field = position.figures.segmentOf[barnOf(player)];
      if (field >= 0 && position.features.isOccupied(field))
        payAndClear(position, field, isNew(position, field) ? "barn-built" : "barn-joined");
    }
  });
  hooks.finalScoring.push((position) => {
    for (let player = 0; player < players; player++) {
      const field = position.figures.segmentOf[barnOf(player)];
      if (field < 0) continue;
      position.reporter?.featureScored("barn", field, 1 << player, barnTerms(position, field));
      position.addPoints(player, countFinishedCities(position, field) * BARN_POINTS_A_CITY);
    }
  });

  hooks.describe.push((position, field, feature) => {
    const owners = ownersIn(position, field);
    if (owners === 0 || position.features.isOccupied(field)) return;
    const terms = barnTerms(position, field);
    Object.assign(feature, { holders: playersIn(owners), terms, points: totalOf(terms) });
  });
  hooks.pieces.push((position, pieces) => {
    for (const [at, { kind, player }] of pieces.entries()) {
      if (kind !== "barn" || player === undefined) continue;
      const tile = tileOf(position.figures.segmentOf[barnOf(player)]);
      pieces[at] = { kind, ...cornerSquare(position, tile, position.slots[cornerOf + player]), corner: true, player };
    }
  });
  return barns;
}
