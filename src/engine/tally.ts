// What a feature adds up over its segments, packed in integers so that joining two features is an addition.
import { assertFits } from "./ids.ts";

export const OPEN_EDGE = 1;
export const FOLLOWER = 1 << 11;
export const ONE_SEGMENT = 1 << 18;

export const MOST_OPEN_EDGES = FOLLOWER - 1;
export const MOST_FOLLOWERS = ONE_SEGMENT / FOLLOWER - 1;
export const MOST_SEGMENTS = 4095;

export function openEdgesIn(tally: number): number {
  return tally & 2047;
}

export function followersIn(tally: number): number {
  return (tally >> 11) & 127;
}

export function segmentsIn(tally: number): number {
  return tally >> 18;
}

/** Where one kind of mark, such as the pennant, is counted in a feature's second integer. */
export class Mark {
  readonly most: number;
  readonly shift: number;
  readonly mask: number;
  /** The first bit that is left for the next mark. */
  readonly end: number;

  /** `most` is the number of such marks on all the tiles of the game. */
  constructor(shift: number, most: number) {
    const bits = 32 - Math.clz32(most);
    this.most = most;
    this.shift = shift;
    this.mask = (1 << bits) - 1;
    this.end = shift + bits;
    assertFits("bits for marks", this.end, 30);
  }

  countIn(marks: number): number {
    return (marks >> this.shift) & this.mask;
  }
}
