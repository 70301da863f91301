// Inns & Cathedrals: what an inn does to a road, and a cathedral to the city around it.
// Its large meeple is a figure like any other, with two votes (see figures.ts).
import { cityCathedralsIn, innsIn, openEdgesIn } from "../tally.ts";

/** One more a tile when finished, and nothing at all if not. */
function gamble(rate: number, tally: number): number {
  return openEdgesIn(tally) === 0 ? rate + 1 : 0;
}

export function roadRateWithInns(rate: number, tally: number): number {
  return innsIn(tally) > 0 ? gamble(rate, tally) : rate;
}

export function cityRateWithCathedrals(rate: number, tally: number): number {
  return cityCathedralsIn(tally) > 0 ? gamble(rate, tally) : rate;
}
