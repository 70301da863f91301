// JCloisterZone's names for the sets, figures and rules that we have too, in its versions 4 and from 5 on.
import type { Expansion, FigureKind, Rules } from "../../rules/types.ts";
import tileIds from "./tile-ids.json" with { type: "json" };

export interface TheirSet {
  /** Without its edition, which only decides whether tiles show gardens. */
  id: string;
  inVersion4: string;
  expansion?: Expansion;
  /** The elements that we have only with this set, one of each. They may be left out. */
  brings?: string[];
  /** The elements without which its tiles would score or play otherwise than ours. */
  needs?: string[];
  /** What JCloisterZone always plays with it. */
  rules?: Partial<Rules>;
  start?: string;
}

export const BASE_SET: TheirSet = { id: "basic", inVersion4: "BASIC", start: "BA/RCr" };

const alike = (expansion: Expansion): TheirSet => ({
  id: expansion,
  inVersion4: expansion.toUpperCase().replaceAll("-", "_"),
  expansion,
});

export const SETS: readonly TheirSet[] = [
  BASE_SET,
  {
    ...alike("river"),
    id: "river/1",
    rules: { riverStartTile: "shuffled", riverBends: "no-u-turn" },
    start: "RI/s",
  },
  { ...alike("inns-and-cathedrals"), brings: ["big-follower"], needs: ["inn", "cathedral"] },
  { ...alike("princess-and-dragon"), brings: ["fairy"], needs: ["dragon"] },
  { ...alike("traders-and-builders"), brings: ["builder", "pig"], needs: ["traders"] },
  { ...alike("abbey-and-mayor"), brings: ["abbey", "mayor", "wagon", "barn"], needs: ["abbey"] },
  alike("tower"),
  {
    ...alike("king-and-robber"),
    inVersion4: "KING_AND_ROBBER_BARON",
    brings: ["king", "robber"],
    needs: ["king", "robber"],
  },
  { ...alike("german-monasteries"), id: "monasteries" },
];

/** An expansion that is no set there, but an element. */
export const ELEMENT_EXPANSION: Expansion = "abbot";

/** Switches for what tiles show, which do nothing without those tiles. */
export const SWITCHES =
  "farmers garden river inn cathedral dragon princess portal traders pig-herd tower monastery".split(" ");

/** Version 4 calls them capabilities. The others differ only in spelling. */
export const ELEMENTS_OF_VERSION_4: Readonly<Record<string, string[]>> = {
  StandardGame: [],
  TradeGoods: ["traders"],
  KingAndRobberBaron: ["king", "robber"],
  GermanMonasteries: ["monastery"],
};

export interface TheirRule {
  id: string;
  /** The element or set without which it does nothing. */
  bearsOn: string;
  byDefault: string;
  /** The values that we play, as our rules. */
  ours: Readonly<Record<string, Partial<Rules>>>;
  /** Its value in version 4, which may depend on a switch. */
  inVersion4?: { value: string; switch?: string };
}

const only = (value: string): Pick<TheirRule, "byDefault" | "ours"> => ({ byDefault: value, ours: { [value]: {} } });

export const RULES: readonly TheirRule[] = [
  {
    id: "tiny-city-scoring",
    bearsOn: "basic",
    byDefault: "4",
    ours: { 4: {}, 2: { twoTileCity: 2 } },
    inVersion4: { switch: "TINY_CITY_2_POINTS", value: "2" },
  },
  { id: "inn-and-cathedral-final-scoring", bearsOn: "inns-and-cathedrals", ...only("zero") },
  {
    id: "princess-action",
    bearsOn: "princess-and-dragon",
    ...only("may"),
    inVersion4: { switch: "PRINCESS_MUST_REMOVE_KNIGHT", value: "must" },
  },
  {
    id: "fairy-placement",
    bearsOn: "princess-and-dragon",
    ...only("next-follower"),
    inVersion4: { switch: "FAIRY_ON_TILE", value: "on-tile" },
  },
  {
    id: "dragon-move",
    bearsOn: "princess-and-dragon",
    byDefault: "before-scoring",
    ours: { "before-scoring": {}, "after-scoring": { dragonMoves: "after-scoring" } },
    inVersion4: { switch: "DRAGON_MOVE_AFTER_SCORING", value: "after-scoring" },
  },
  { id: "wagon-move", bearsOn: "wagon", ...only("C2"), inVersion4: { value: "C1" } },
  {
    id: "barn-placement",
    bearsOn: "barn",
    ...only("not-occupied"),
    inVersion4: { switch: "MULTI_BARN_ALLOWED", value: "occupied" },
  },
  { id: "king-and-robber-scoring", bearsOn: "king-and-robber", ...only("default") },
  {
    id: "keep-monasteries",
    bearsOn: "monasteries",
    byDefault: "replace",
    ours: { keep: {} },
    inVersion4: { switch: "KEEP_CLOISTERS", value: "keep" },
  },
];

const FIGURES = new Map<string, FigureKind>([
  ["small", "meeple"],
  ["big", "large"],
  ...(["abbot", "builder", "pig", "mayor", "wagon", "barn"] as const).map((kind) => [kind, kind] as const),
]);

/** By an id such as `0.small.1`. */
export function figureOf(meepleId: string): FigureKind | undefined {
  return FIGURES.get(meepleId.split(".")[1]);
}

const MONASTERIES_OF_VERSION_4 = ["Eberbach", "MariaLaach", "Marienthal", "Maulbronn", "Andechs", "Lorch"];

const TILE_IDS = new Map([
  ...Object.entries(tileIds),
  ["RI.1/I.s", "source"],
  ...MONASTERIES_OF_VERSION_4.map((name, index) => [`GM/${name}`, `GM${index + 1}`] as const),
]);

/** Version 4 writes `BA.C` for `BA/C`. */
export function tileOf(id: string): string | undefined {
  return TILE_IDS.get(id) ?? TILE_IDS.get(id.replace(".", "/").replace(/^R1/, "RI.1"));
}
