// Looks things up across the expansions, with no need of their paintings.
import { type Segment, type TileKind, tileKind } from "../../../rules/tiles.ts";
import type { ExpansionArt, MarkRule } from "./contract.ts";
import { EXPANSION_ART } from "./expansions.ts";
import { memory } from "./memory.ts";

export const BASE = "base";

const ENTRIES = Object.entries(EXPANSION_ART);

/** A mark that the data asks for. */
export interface WantedMark {
  /** Its key among its owner's paintings. */
  name: string;
  owner: string;
  rule: MarkRule;
  /** The segment that it belongs to, unless it is the whole tile's. */
  segment?: number;
}

const PENNANT: MarkRule = { radius: 12, on: "own" };

const MARK_RULES = [
  { owner: BASE, name: "pennant", rule: PENNANT },
  ...ENTRIES.flatMap(([owner, { marks = {} }]) => Object.entries(marks).map(([name, rule]) => ({ owner, name, rule }))),
];

export function marksWantedOn(kind: TileKind): WantedMark[] {
  return MARK_RULES.flatMap((mark): WantedMark[] => {
    if (kind.symbol === mark.name) return [mark];
    return kind.segments.flatMap((data, segment) => {
      const value: unknown = data.kind === mark.name || data[mark.name as keyof Segment];
      if (typeof value === "string") return [{ ...mark, name: value, segment }];
      return Array.from({ length: Number(value ?? 0) }, () => ({ ...mark, segment }));
    });
  });
}

const owners = memory<string[]>();

/** The expansions whose paintings a tile needs. */
export function ownersOfTile(tile: string): string[] {
  return owners(tile, () => [tileKind(tile).set, ...marksWantedOn(tileKind(tile)).map(({ owner }) => owner)]);
}

/** Of a kind of piece, or of a role by its name. */
export function ownerOfPiece(name: string): string {
  const has = ({ pieces = [], spots = {} }: ExpansionArt): boolean =>
    pieces.includes(name) || Object.values(spots).some(({ role }) => role === name);
  return ENTRIES.find(([, art]) => has(art))?.[0] ?? BASE;
}

/** The expansion that brought a kind of spot. */
export function artOfSpot(spot: string): ExpansionArt | undefined {
  return ENTRIES.find(([, { spots }]) => spots?.[spot])?.[1];
}

export function roleAt(spot = ""): string | undefined {
  return spot.startsWith("field") ? "farmer" : artOfSpot(spot)?.spots?.[spot].role;
}
