// Where a game's moves may be cut: between turns, and into the steps that undo and redo take.
import type { Game } from "../rules/game.ts";
import type { Move } from "../rules/types.ts";

/** Whether a move was a person's own choice, which they may want back. */
export type MayUndo = (player: number, move: Move) => boolean;

/** No tile of this turn lies yet. That is just when a game may be ended. */
export function betweenTurns(game: Game): boolean {
  return game.decision?.opensTurn ?? false;
}

/** A step is what one player does in a row within a turn. A choice before the draw is a step of its own. */
export function beginsStep(game: Game): boolean {
  return betweenTurns(game) || game.toMove !== game.history.at(-1)?.player;
}

/** The number of moves before the step that has the move of this index. */
export function startOfStep(game: Game, index: number): number {
  const earlier = game.clone();
  while (earlier.history.length > index || !beginsStep(earlier)) earlier.undo();
  return earlier.history.length;
}
