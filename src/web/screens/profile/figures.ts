// Ratings as they are shown.
import { type Rating, SETTLED_DEVIATION } from "../../../protocol/players.ts";

export const isSettled = ({ deviation }: Rating): boolean => deviation <= SETTLED_DEVIATION;

/** A question mark follows one that has not settled. */
export function showRating(rating: Rating): string {
  return `${Math.round(rating.rating)}${isSettled(rating) ? "" : "?"}`;
}

export function showChange(change: number): string {
  return change === 0 ? "±0" : `${change > 0 ? "+" : "−"}${Math.abs(change)}`;
}
