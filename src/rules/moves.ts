// A move as one integer: its type in four bits, then what it needs.

export const PASS = 0;
export const PLACE = 1;
export const DISCARD = 2;
export const PUT_FIGURE = 3;
export const RECALL = 4;
export const FAIRY = 5;
export const PRINCESS = 6;
export const DRAGON = 7;
export const END = 8;

/** Room for any list of legal moves. */
export const MAX_LEGAL_MOVES = 2560;

/**
 * | type | subject | target |
 * |---|---|---|
 * | `PLACE` | shape | cell |
 * | `DISCARD` | shape | |
 * | `PUT_FIGURE` | figure | segment |
 * | `FAIRY`, `PRINCESS` | | a figure's segment |
 * | `DRAGON` | | tile |
 */
export function packMove(type: number, subject: number, target: number): number {
  return type | (subject << 4) | (target << 13);
}

export function typeOf(move: number): number {
  return move & 15;
}

export function subjectOf(move: number): number {
  return (move >> 4) & 511;
}

export function targetOf(move: number): number {
  return move >> 13;
}
