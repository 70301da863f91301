// Every kind of tile, of all expansions.
import { tilesOf } from "../engine/tile-sets.ts";
import type { TileKind } from "../engine/tiles.ts";
import type { Expansion } from "../engine/types.ts";
import { EXPANSION_RULES } from "./expansions.ts";

export { edgeKindAt, type Segment, segmentIndexAt, spotsOf, type TileKind, turnedEdges } from "../engine/tiles.ts";

/** With the counts of a game that has every expansion. A tile with a garden is a kind of its own. */
export const TILE_KINDS: readonly TileKind[] = tilesOf(EXPANSION_RULES);

const BY_ID = new Map(TILE_KINDS.map((kind) => [kind.id, kind]));

export function tileKind(id: string): TileKind {
  const kind = BY_ID.get(id);
  if (!kind) throw new RangeError(`There is no tile ${id}.`);
  return kind;
}

/** The kinds in a game with these expansions, each with its count there. */
export function tilesInGame(expansions: readonly Expansion[]): TileKind[] {
  return tilesOf(EXPANSION_RULES.filter(({ id }) => expansions.includes(id)));
}
