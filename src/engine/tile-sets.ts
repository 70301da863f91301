// Which tiles a choice of expansions plays with.
import type { ExpansionRules } from "./parts.ts";
import baseTiles from "./tiles.json" with { type: "json" };
import { readTiles, type TileKind } from "./tiles.ts";

export function inPileOrder(expansions: readonly ExpansionRules[]): ExpansionRules[] {
  const rankOf = ({ pileRank }: ExpansionRules): number => pileRank ?? Number.MAX_SAFE_INTEGER;
  return expansions.toSorted((one, other) => rankOf(one) - rankOf(other));
}

/** In the order of the pile. A kind may have no copies, such as one that is never drawn. */
export function tilesOf(expansions: readonly ExpansionRules[]): TileKind[] {
  const printed = [
    readTiles("base", baseTiles),
    ...inPileOrder(expansions).map(({ id, tiles = [] }) => readTiles(id, tiles)),
  ];
  return expansions.reduce((tiles, { varyTile }) => (varyTile ? tiles.flatMap(varyTile) : tiles), printed.flat());
}
