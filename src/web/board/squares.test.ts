import { expect, test } from "vitest";
import { gameWithTiles } from "../../../test/board-page/stage.ts";
import type { Square } from "../../rules/types.ts";
import { EXPANSIONS } from "../../rules/types.ts";
import { ARROWS, nextTowards } from "./squares.ts";

test.each([1, 2, 3, 4])("the arrow keys reach every open square and every tile of game %i", (seed) => {
  const game = gameWithTiles(seed * 25, EXPANSIONS, seed);
  for (const squares of [game.openSquares, [...game.tiles]] as Square[][]) {
    const reached = new Set([squares[0]]);
    for (const from of reached) {
      for (const way of Object.values(ARROWS)) reached.add(nextTowards(from, way as Square, squares) ?? from);
    }
    expect(reached.size).toBe(squares.length);
  }
});
