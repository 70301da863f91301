// Board Game Arena's tiles, as ours. Its squares are the same as ours.
import { HALF_SIDES, type Rotation, SIDES, type Spot } from "../../rules/types.ts";

export interface BgaTile {
  tile: string;
  /** The copies are numbered through all the types. */
  lastId: number;
  /** By how much its picture is turned from ours. */
  offset?: Rotation;
  /** By `pos`, from 1, on our unturned tile. */
  spots: (Spot | undefined)[];
}

/** By `type`, from 1. */
const TILES: readonly BgaTile[] = [
  { tile: "T", lastId: 1, spots: ["road:S", "city:N", "field:SSW", "field:SSE"] },
  { tile: "S", lastId: 3, spots: ["road:S", "city:N", "field:SSW", "field:SSE"] },
  { tile: "N", lastId: 6, spots: ["city:N", "field:ENE"] },
  { tile: "M", lastId: 8, spots: ["city:N", "field:ENE"] },
  { tile: "P", lastId: 11, spots: ["road:E", "city:N", "field:ENE", "field:ESE"] },
  { tile: "O", lastId: 13, spots: ["road:E", "city:N", "field:ENE", "field:ESE"] },
  { tile: "G", lastId: 14, spots: ["city:E", "field:NNW", "field:SSE"] },
  { tile: "F", lastId: 16, spots: ["city:E", "field:NNW", "field:SSE"] },
  { tile: "I", lastId: 18, spots: ["city:N", "city:W", "field:ENE"] },
  { tile: "H", lastId: 21, spots: ["city:N", "city:S", "field:ENE"] },
  { tile: "E", lastId: 26, spots: ["city:N", "field:ENE"] },
  { tile: "K", lastId: 29, spots: ["road:S", "city:N", "field:ENE", "field:SSW"] },
  { tile: "J", lastId: 32, spots: ["road:E", "city:N", "field:ENE", "field:ESE"] },
  { tile: "L", lastId: 35, spots: ["road:W", "road:E", "road:S", "city:N", "field:ENE", "field:SSW", "field:ESE"] },
  { tile: "D", lastId: 39, spots: ["road:E", "city:N", "field:ENE", "field:ESE"] },
  { tile: "U", lastId: 47, offset: 90, spots: ["road:E", undefined, "field:ESE", "field:NNW"] },
  { tile: "V", lastId: 56, spots: ["road:S", "field:NNW", "field:SSW"] },
  { tile: "W", lastId: 60, spots: ["road:W", "road:E", "road:S", "field:NNW", "field:SSW", "field:ESE"] },
  {
    tile: "X",
    lastId: 61,
    spots: ["road:W", "road:E", "road:S", "road:N", "field:NNW", "field:NNE", "field:ESE", "field:SSW"],
  },
  { tile: "B", lastId: 65, spots: ["monastery", "field:NNW"] },
  { tile: "A", lastId: 67, spots: ["monastery", "road:S", "field:NNW"] },
  { tile: "C", lastId: 68, spots: ["city:N"] },
  { tile: "R", lastId: 71, spots: ["city:N", "field:SSE"] },
  { tile: "Q", lastId: 72, spots: ["city:N", "field:SSE"] },
];

export function tileOfType(type: number): BgaTile | undefined {
  return TILES[type - 1];
}

export function tileOfId(id: number): BgaTile | undefined {
  return id < 1 ? undefined : TILES.find(({ lastId }) => id <= lastId);
}

/** `ori` counts quarter turns from 1. */
export function rotationOf({ offset = 0 }: BgaTile, ori: number): Rotation {
  return (((ori - 1) * 90 + offset) % 360) as Rotation;
}

export function spotOf({ spots }: BgaTile, rotation: Rotation, pos: number): Spot | undefined {
  const spot = spots[pos - 1];
  const [kind, edge] = spot?.split(":") ?? [];
  if (edge === undefined) return spot;
  const edges: readonly string[] = kind === "field" ? HALF_SIDES : SIDES;
  return `${kind}:${edges[(edges.indexOf(edge) + (rotation / 360) * edges.length) % edges.length]}` as Spot;
}
