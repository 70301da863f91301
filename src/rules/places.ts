import type { Place, Square } from "./types.ts";

export const sameSquare = (one: Square, other: Square): boolean => one.x === other.x && one.y === other.y;
export const samePlace = (one: Place, other: Place): boolean => sameSquare(one, other) && one.spot === other.spot;
