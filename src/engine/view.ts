// A position as data for screens: who is to decide what, the options, and what lies on and beside the table.
import { countBits, NOBODY, shapeOf } from "./ids.ts";
import { typeOf } from "./moves.ts";
import type { Position } from "./position.ts";
import type { Anchor, Choice, Decision, Item, Piece } from "./reports.ts";
import { EXTRA_EDGE, neededAt, sideEntry } from "./shapes.ts";
import { placedFigure, unpackMove } from "./spelling.ts";
import { FIGURE_PHASE, GAME_OVER, TILE_PHASE } from "./steps.ts";
import type { Move, Phase, PlacedFigure } from "./types.ts";

const SIDE_NUMBERS = [0, 1, 2, 3];

export function phaseName({ phase, ruleSet }: Position): Phase {
  if (phase === GAME_OVER) return "over";
  if (phase === TILE_PHASE) return "tile";
  return phase === FIGURE_PHASE ? "figure" : ruleSet.stepTypes[phase].name;
}

export function decisionOf(position: Position): Decision | undefined {
  const { phase, toMove: player } = position;
  const kind = phaseName(position);
  if (kind === "over") return undefined;
  if (phase === TILE_PHASE) return { kind, player, draws: true, opensTurn: true };
  if (phase === FIGURE_PHASE) return { kind, player, draws: false, opensTurn: false, decline: { kind: "pass" } };
  const step = position.ruleSet.stepTypes[phase];
  return {
    kind,
    player,
    draws: false,
    opensTurn: step.opensTurn ?? false,
    ...(step.decline && { decline: step.decline }),
    ...(step.stepsLeft && { stepsLeft: step.stepsLeft(position) }),
    ...(step.focus && { focus: step.focus(position) }),
  };
}

function anchorOf({ ruleSet }: Position, move: Move): Anchor {
  if (!("x" in move)) return { at: "button" };
  const { x, y } = move;
  if ("spot" in move) return { at: "spot", x, y, spot: move.spot };
  return { at: ruleSet.catalogue.some(({ moves }) => moves?.[move.kind] === "corner") ? "corner" : "square", x, y };
}

export function choiceOf(position: Position, packed: number): Choice {
  const move = unpackMove(position, packed);
  const type = position.ruleSet.moveTypes[typeOf(packed)];
  return {
    move,
    anchor: anchorOf(position, move),
    ...(type?.repeats && { repeats: true }),
    ...(type?.reach && { reach: type.reach(position, packed) }),
  };
}

/** In the order of their segments. */
export function figuresOnTable(position: Position): PlacedFigure[] {
  return Array.from(
    position.figures.occupant.filter((figure) => figure !== NOBODY),
    (figure) => placedFigure(position, figure),
  );
}

export function piecesOf(position: Position): Piece[] {
  const pieces: Piece[] = figuresOnTable(position).map(({ figure, ...rest }) => ({ kind: figure, ...rest }));
  for (const amend of position.hooks.pieces) amend(position, pieces);
  return pieces;
}

export function inventoryOf(position: Position, player: number): Item[] {
  const free = position.figures.free[player];
  const figures = position.ruleSet.figureKinds.map(
    ({ name, bits }): Item => ({ kind: name, count: countBits(free & bits), role: "supply" }),
  );
  return [...figures, ...position.hooks.inventory.flatMap((itemsOf) => itemsOf(position, player))];
}

/** Whether any tile left fits a square's needs. A tile with an expansion's own kind of edge must meet that edge. */
export function canBeFilled({ pile, shapes }: Position, needs: number): boolean {
  const needsExtra = SIDE_NUMBERS.some((side) => neededAt(needs, side) === EXTRA_EDGE);
  return pile.kinds.some((kind) => {
    if (pile.count[kind] === 0 || shapes.fitsOf[kind][needs] === 0) return false;
    return (
      needsExtra === SIDE_NUMBERS.some((side) => shapes.sideKind[sideEntry(shapeOf(kind, 0), side)] === EXTRA_EDGE)
    );
  });
}
