// What each press makes of a turn in the making.
import type { Game } from "../../rules/game.ts";
import { samePlace, sameSquare } from "../../rules/places.ts";
import type { Move, Rotation, Square } from "../../rules/types.ts";
import { completesMove } from "./parts.ts";
import { type Draft, gameAfter, type Placement, sameMove, type Turn } from "./turn.ts";

function settledPart({ rotation, tile, moves }: Draft): Draft {
  return { rotation, tile, moves };
}

export function rotationsAt({ placements }: Turn, square: Square): Placement[] {
  return placements.filter((placement) => sameSquare(placement, square)).sort((a, b) => a.rotation - b.rotation);
}

/** Previews the tile in the first legal rotation, clockwise from how it is held. */
export function previewAt(turn: Turn, square: Square, from: number = turn.rotation): Draft {
  const options = rotationsAt(turn, square);
  const choice = options.find(({ rotation }) => rotation >= from) ?? options[0];
  return { ...settledPart(turn), rotation: choice.rotation, choice };
}

export function rotated(turn: Turn): Draft {
  const rotation = ((turn.rotation + 90) % 360) as Rotation;
  return turn.placement ? previewAt(turn, turn.placement, rotation) : { ...settledPart(turn), rotation };
}

export function withTile(tile: string): Draft {
  return { rotation: 0, tile, moves: [] };
}

/** Keeps the chosen spot if it suits the new action, and chooses for the player if there is only one way. */
export function withAction(turn: Turn, action: string): Draft {
  const { choice: before } = turn;
  const moves = turn.actions.find(({ id }) => id === action)?.choices.map(({ move }) => move) ?? [];
  const kept = moves.find((move) => before && "spot" in before && "spot" in move && samePlace(move, before));
  return { ...settledPart(turn), action, choice: kept ?? (moves.length === 1 ? moves[0] : undefined) };
}

export function withChoice(turn: Turn, choice: Move | undefined, within?: Draft["within"]): Draft {
  return { ...settledPart(turn), action: turn.action, choice, within };
}

export function withPage(turn: Turn, page: number): Draft {
  return { ...withChoice(turn, undefined, turn.within), page };
}

/** One step back, if there is one. */
export function takenBack(draft: Draft): Draft | undefined {
  const { moves } = draft;
  if (draft.choice || draft.within) return settledPart(draft);
  return moves.length > 0 ? { ...settledPart(draft), moves: moves.slice(0, -1), choice: moves.at(-1) } : undefined;
}

/** Whether the decision that is due in `after` still belongs to what its player began in `before`. */
function goesOn(before: Game, after: Game): boolean {
  return after.toMove === before.toMove && after.turnNumber === before.turnNumber && completesMove(after.phase);
}

/** What confirming does now: go on to the next step, give the moves of them all, or nothing yet. */
export function confirmation(turn: Turn): { draft: Draft } | { moves: Move[] } | undefined {
  const move = turn.choice ?? turn.decline;
  if (!move) return undefined;
  const moves = [...turn.moves, move];
  const after = turn.step === "place" ? turn.trial : gameAfter(turn.settled, [move]);
  if (!goesOn(turn.settled, after)) return { moves };
  const left = after.legalMoves().filter((next) => turn.allows(next));
  if (left.length === 1 && sameMove(left[0], after.decision?.decline)) return { moves: [...moves, ...left] };
  return { draft: { ...settledPart(turn), moves } };
}

/** The draft that would give these moves, as far as they are confirmed together. */
export function draftFrom(game: Game, moves: readonly Move[]): Draft {
  const after = game.clone();
  const own: Move[] = [];
  let declines = false;
  for (const move of moves) {
    declines = sameMove(move, after.decision?.decline);
    own.push(after.play(move).move);
    if (!goesOn(game, after)) break;
  }
  const placement = own.find((move) => move.kind === "place");
  const held = { rotation: placement?.rotation ?? 0, tile: placement?.tile };
  return { ...held, moves: own.slice(0, -1), choice: declines ? undefined : own.at(-1) };
}
