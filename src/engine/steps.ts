// What a game waits for. A turn runs through fixed stages, and pending steps interrupt it: the last one pushed is asked first.

// The stages that ask a player, or end the game.
export const TILE_PHASE = 0;
export const FIGURE_PHASE = 1;
export const GAME_OVER = 2;
// The stages that run by themselves.
export const BEFORE_SCORING = 3;
export const SCORING = 4;
export const AFTER_SCORING = 5;
export const TURN_END = 6;
/** A rule set numbers its expansions' steps from here. */
export const FIRST_EXPANSION_PHASE = 8;

export const PHASES = 32;
export const MOST_PENDING = 15;

// Indexes into `TURN_KINDS`.
export const USUAL_TURN = 0;
export const EXTRA_TURN = 1;
export const LAST_TURN = 2;

export function packStep(phase: number, player: number, argument: number): number {
  return phase | (player << 5) | (argument << 8);
}

export function phaseOfStep(step: number): number {
  return step & 31;
}

export function playerOfStep(step: number): number {
  return (step >> 5) & 7;
}

export function argumentOfStep(step: number): number {
  return step >> 8;
}
