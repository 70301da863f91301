// The chance of drawing one of a few tiles, for a player with so many draws left.

export const MOST_TILES = 255;
/** An even share of the draws is a whole number of these parts, with any number of players up to six. */
const PARTS_A_DRAW = 60;

/** By the tiles left, then by the draws in parts. */
const known = Array.from({ length: MOST_TILES + 1 }, () => new Map<number, Float64Array>());

/** By the number of tiles wanted. */
export function chancesOfDrawing(tilesLeft: number, draws: number): Float64Array {
  const key = Math.round(Math.max(0, draws) * PARTS_A_DRAW);
  const ofPile = known[Math.max(0, tilesLeft)];
  return ofPile.get(key) ?? tabulate(ofPile, key, tilesLeft);
}

function tabulate(ofPile: Map<number, Float64Array>, key: number, tilesLeft: number): Float64Array {
  const chances = new Float64Array(MOST_TILES + 1);
  let none = 1;
  for (let wanted = 1; wanted <= MOST_TILES; wanted++) {
    if (wanted <= tilesLeft) none *= Math.max(0, 1 - key / PARTS_A_DRAW / (tilesLeft - wanted + 1));
    chances[wanted] = 1 - none;
  }
  ofPile.set(key, chances);
  return chances;
}
