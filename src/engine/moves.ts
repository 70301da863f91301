// A move as one integer: its type, then a subject and a target whose meaning the type gives.

/** With no subject or target, these two are whole moves. */
export const PASS = 0;
export const END = 1;
/** A shape, and a cell. */
export const PLACE = 2;
/** A shape. */
export const DISCARD = 3;
/** A follower, and a segment. */
export const PUT_FOLLOWER = 4;
/** A rule set numbers its expansions' types from here. */
export const FIRST_EXPANSION_MOVE = 5;

export const MOVE_TYPES = 1 << 5;
export const SUBJECTS = 1 << 10;
export const TARGETS = 1 << 15;

/** Room for any list of legal moves. A rule set asserts that it is enough. */
export const MAX_LEGAL_MOVES = 8192;

export function packMove(type: number, subject: number, target: number): number {
  return type | (subject << 5) | (target << 15);
}

export function typeOf(move: number): number {
  return move & 31;
}

export function subjectOf(move: number): number {
  return (move >> 5) & 1023;
}

export function targetOf(move: number): number {
  return move >> 15;
}
