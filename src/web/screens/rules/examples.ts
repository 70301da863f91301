// The rules' worked examples. Only the moves are written here: the engine finds every figure, point and sum.
import { newRecord } from "../../../record/record.ts";
import { replay } from "../../../record/replay.ts";
import type { Game } from "../../../rules/game.ts";
import type { Expansion } from "../../../rules/types.ts";
import type en from "./locales/en.ts";

export type ExampleId = keyof typeof en.examples;

interface Example {
  with?: Expansion[];
  /** A turn is a placement, and any moves after it; with none, the player passes. */
  turns: string[];
  /** A tile in hand, whose legal squares are shown. */
  drawn?: string;
}

const CATHEDRALS: Expansion[] = ["german-cathedrals"];
const INNS: Expansion[] = ["inns-and-cathedrals"];
const DRAGON: Expansion[] = ["princess-and-dragon"];

const LOOP = ["V 1,1 0", "V 1,2 90", "V 0,2 180"];
const ARCHBISHOP = "munich 0,1 0; meeple 0,1 cathedral";
const SECOND_KNIGHT = ["N 0,-1 180; meeple 0,-1 city:E", "N 1,-1 270"];

export const EXAMPLES: Readonly<Record<ExampleId, Example>> = {
  placing: { turns: ["K 1,0 0"], drawn: "N" },
  road: { turns: ["W 1,0 0; meeple 1,0 road:W", "U -1,0 0", "A -2,0 270"] },
  city: { turns: ["F 0,-1 90", "N 0,-2 180", "E 1,-2 270; meeple 1,-2 city:W"] },
  monastery: {
    turns: [
      "B 0,1 0; meeple 0,1 monastery",
      "U 1,0 0",
      "U -1,0 0",
      "E -1,1 270",
      "V 1,1 270",
      "V -1,2 0",
      "E 0,2 180",
      "U 1,2 90",
    ],
  },
  tie: { turns: ["D 1,0 0; meeple 1,0 city:N", ...SECOND_KNIGHT] },
  field: { turns: ["U -1,0 0; meeple -1,0 field:NNW", "E 0,-1 180", "D 1,0 0", "E 1,-1 180; pass; end"] },
  ending: {
    turns: ["F 0,-1 90; meeple 0,-1 city:N", "U 1,0 0; meeple 1,0 road:E", "B 1,1 0; meeple 1,1 monastery; end"],
  },
  cathedralRoad: { with: CATHEDRALS, turns: ["munich 1,0 0; meeple 1,0 road:W", "U -1,0 0", "U -2,0 0", "A -3,0 270"] },
  loop: { with: CATHEDRALS, turns: ["dresden 0,1 0; meeple 0,1 road:E", ...LOOP] },
  twoCathedrals: { with: CATHEDRALS, turns: ["cologne 1,0 0; meeple 1,0 road:W", "hamburg -1,0 0"] },
  archbishop: { with: CATHEDRALS, turns: [ARCHBISHOP, "U -1,1 0; meeple -1,1 road:E", ...LOOP, "A -2,1 270"] },
  openCathedral: { with: CATHEDRALS, turns: ["ulm 1,0 0; meeple 1,0 cathedral", "U -1,0 0; meeple -1,0 road:E; end"] },
  sharedTile: { with: CATHEDRALS, turns: [ARCHBISHOP, "V 1,1 0", "V 0,2 180", "W 1,2 180; pass; end"] },
  cathedralInn: {
    with: [...CATHEDRALS, ...INNS],
    turns: [ARCHBISHOP, "IC15 -1,1 0; meeple -1,1 road:E", ...LOOP, "A -2,1 270"],
  },
  inn: { with: INNS, turns: ["IC15 1,0 0; meeple 1,0 road:E", "A 2,0 90", "W -1,0 0"] },
  cityCathedral: { with: INNS, turns: ["IC1 0,-1 0; meeple 0,-1 city:N", "E 0,-2 180", "E -1,-1 90", "E 1,-1 270"] },
  large: { with: INNS, turns: ["D 1,0 0; large 1,0 city:N", ...SECOND_KNIGHT] },
  dragon: {
    with: DRAGON,
    turns: ["U -1,0 0; meeple -1,0 road:E", "PD17 1,0 0", "B -1,1 0", "PD16 2,0 0; pass; dragon 0,0; dragon -1,0"],
  },
  fairy: {
    with: DRAGON,
    turns: ["W 1,0 0; meeple 1,0 road:W", "B 0,1 0", "U -1,0 0; fairy 1,0 road:W", "E 0,-1 180", "A -2,0 270"],
  },
  princess: { with: DRAGON, turns: ["F 0,-1 90; meeple 0,-1 city:N", "PD20 0,-2 180; princess 0,-1 city:N"] },
  portal: { with: DRAGON, turns: ["F 0,-1 90", "PD8 1,0 0; meeple 0,-1 city:N"] },
  river: { with: ["river"], turns: ["RV4 1,0 90", "RV8 2,0 0", "RV8 2,1 180", "RV3 3,1 0"] },
  recall: { with: ["abbot"], turns: ["Eg 0,-1 180; abbot 0,-1 garden", "U 1,0 0", "U -1,0 0; recall"] },
};

/** Red plays first, and Blue second. */
export function gameOf({ with: expansions, turns }: Example): Game {
  const moves = turns.flatMap((turn) => `place ${turn.includes(";") ? turn : `${turn}; pass`}`.split("; "));
  return replay({ ...newRecord({ players: ["Red", "Blue"], expansions }), moves });
}
