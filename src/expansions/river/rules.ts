// The River: its tiles come first, each joins the open end, and it may not turn back on itself.
import { type Cell, NOWHERE, opposite, type Shape } from "../../engine/ids.ts";
import type { ExpansionRules } from "../../engine/parts.ts";
import type { Position } from "../../engine/position.ts";
import { never } from "../../engine/segments.ts";
import { EXTRA_EDGE as RIVER, sideEntry } from "../../engine/shapes.ts";
import type { RefusalCode } from "../../engine/types.ts";
import tiles from "./tiles.json" with { type: "json" };

const REFUSALS = {
  "river-first": "The river's tiles come before all others.",
  "lake-last": "The lake is the last of the river's tiles.",
  "river-not-joined": "A river tile must join the river's open end.",
  "river-same-bend": "The river may not bend the same way twice running.",
};

declare module "../../engine/vocabulary.ts" {
  interface Vocabulary {
    river: { edge: "river"; refusal: keyof typeof REFUSALS };
  }
  interface Rules {
    riverBends?: "alternate" | "no-u-turn";
    riverStartTile?: "boxed" | "shuffled";
  }
}

const STRAIGHT = 0;

/** The side by which the water leaves a tile that it entered while flowing towards `flow`. */
function outflow({ shapes }: Position, shape: Shape, flow: number): number {
  for (let side = 0; side < 4; side++) {
    if (shapes.sideKind[sideEntry(shape, side)] === RIVER && side !== opposite(flow)) return side;
  }
  return NOWHERE;
}

/** Quarter turns clockwise, looking downstream. */
function bendOf(position: Position, shape: Shape, flow: number): number {
  const out = outflow(position, shape, flow);
  return out === NOWHERE ? STRAIGHT : (out - flow) & 3;
}

/** Follows the river, which is all the tiles so far, from its source to where the next tile must go. */
function refusePlacement(position: Position, shape: Shape, cell: Cell): RefusalCode | undefined {
  const { board, ruleSet } = position;
  const remembersBends = ruleSet.rules.riverBends === "alternate";
  let flow = outflow(position, board.shapeOf[0], NOWHERE);
  let lastBend = STRAIGHT;
  for (let tile = 1; tile < board.tileCount; tile++) {
    lastBend = bendOf(position, board.shapeOf[tile], flow) || (remembersBends ? lastBend : STRAIGHT);
    flow = outflow(position, board.shapeOf[tile], flow);
  }
  if (cell !== board.cellBeside(board.cellOf[position.lastTile], flow)) return "river-not-joined";
  return lastBend !== STRAIGHT && bendOf(position, shape, flow) === lastBend ? "river-same-bend" : undefined;
}

const river: ExpansionRules<void> = {
  id: "river",
  pileRank: 1,
  tiles,
  segments: [{ name: "river", rank: 0, isFinished: never, notForMeeples: "no-such-spot" }],
  options: [
    { name: "riverBends", values: ["alternate", "no-u-turn"] },
    { name: "riverStartTile", values: ["boxed", "shuffled"] },
  ],
  refusals: REFUSALS,
  install(ruleSet) {
    const isRiver = ruleSet.kindsWhere((tile) => tile.set === "river");
    const lake = ruleSet.kindNamed("lake");
    const beforeLake = [...isRiver.keys()].filter((kind) => isRiver[kind] === 1 && kind !== lake);
    const boxed = ruleSet.rules.riverStartTile === "boxed" ? ruleSet.setAside : [];
    ruleSet.setAside = [ruleSet.kindNamed("source"), ...boxed];
    for (const kind of [...beforeLake, lake]) ruleSet.restricted[kind] = 1;

    ruleSet.hooks.isOpening.push(({ pile }) => pile.count[lake] > 0);
    ruleSet.hooks.refuseDraw.push(({ pile }, kind) => {
      if (pile.count[lake] === 0) return undefined;
      if (isRiver[kind] === 0) return "river-first";
      return kind === lake && beforeLake.some((other) => pile.count[other] > 0) ? "lake-last" : undefined;
    });
    ruleSet.hooks.refusePlacement.push(refusePlacement);
  },
};

export default river;
