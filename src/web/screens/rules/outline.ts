// The order of the rules page. Its words are in `locales`.

import type { TileKind } from "../../../rules/tiles.ts";
import type { ExampleId } from "./examples.ts";
import type en from "./locales/en.ts";

export type GameSet = TileKind["set"] | "abbot";

export interface Topic {
  id: keyof typeof en.topics;
  examples?: ExampleId[];
  rulings?: (keyof typeof en.rulings)[];
}

export const OUTLINE: Readonly<Record<GameSet, readonly Topic[]>> = {
  base: [
    { id: "turn" },
    { id: "placing", examples: ["placing"] },
    { id: "meeple" },
    { id: "road", examples: ["road"] },
    { id: "city", examples: ["city"] },
    { id: "monastery", examples: ["monastery"] },
    { id: "majority", examples: ["tie"] },
    { id: "field", examples: ["field"] },
    { id: "ending", examples: ["ending"] },
  ],
  "german-cathedrals": [
    { id: "cathedrals" },
    { id: "cathedralRoad", examples: ["cathedralRoad", "loop", "twoCathedrals"], rulings: ["twoCathedrals"] },
    { id: "archbishop", examples: ["archbishop", "openCathedral", "sharedTile"], rulings: ["sharedTile"] },
    { id: "cathedralInn", examples: ["cathedralInn"], rulings: ["finishedInn"] },
    { id: "cathedralOthers", rulings: ["whoMayServe", "portal", "fairy"] },
  ],
  "inns-and-cathedrals": [
    { id: "inn", examples: ["inn"] },
    { id: "cityCathedral", examples: ["cityCathedral"] },
    { id: "large", examples: ["large"] },
  ],
  "princess-and-dragon": [
    { id: "volcano" },
    { id: "dragon", examples: ["dragon"] },
    { id: "fairy", examples: ["fairy"] },
    { id: "princess", examples: ["princess"] },
    { id: "portal", examples: ["portal"] },
  ],
  river: [{ id: "river", examples: ["river"], rulings: ["bends"] }],
  abbot: [{ id: "abbot" }, { id: "recall", examples: ["recall"] }],
};

export const SETS = Object.keys(OUTLINE) as GameSet[];
