import { copiesInGame, TILE_KINDS } from "../../../rules/tiles.ts";
import type { Rules } from "../../../rules/types.ts";
import type { Setup } from "./setups.ts";

type Options = Pick<Setup, "expansions" | "rules">;

export function rulesThatMatter({ expansions }: Options): (keyof Rules)[] {
  return expansions.includes("princess-and-dragon") ? ["farmers", "dragonMoves"] : ["farmers"];
}

/** Without the start tile. */
export function tilesToDraw({ expansions }: Options): number {
  return TILE_KINDS.reduce((sum, kind) => sum + copiesInGame(kind, expansions), expansions.includes("river") ? -2 : -1);
}
