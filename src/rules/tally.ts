// What a feature adds up over its segments, packed in one integer so that joining two features is one addition.

export const OPEN_EDGE = 1;
export const FIGURE = 1 << 10;
export const PENNANT = 1 << 16;
export const INN = 1 << 21;
export const CITY_CATHEDRAL = 1 << 24;
export const CATHEDRAL_END = 1 << 26;

export function openEdgesIn(tally: number): number {
  return tally & 1023;
}

export function figuresIn(tally: number): number {
  return (tally >> 10) & 63;
}

export function pennantsIn(tally: number): number {
  return (tally >> 16) & 31;
}

export function innsIn(tally: number): number {
  return (tally >> 21) & 7;
}

export function cityCathedralsIn(tally: number): number {
  return (tally >> 24) & 3;
}

/** How many of a road's two ends are at a German cathedral. */
export function cathedralEndsIn(tally: number): number {
  return (tally >> 26) & 3;
}
