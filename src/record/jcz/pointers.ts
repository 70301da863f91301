// JCloisterZone's pointers to a part of a tile, as our places.
import * as z from "zod/mini";
import type { Game } from "../../rules/game.ts";
import { segmentIndexAt, tileKind } from "../../rules/tiles.ts";
import { type Place, SIDES, type Spot } from "../../rules/types.ts";
import { lacking } from "./file.ts";

export const squareSchema = z.tuple([z.int32(), z.int32()]);

/** Up to early 5.7 it has no `feature`, which then follows from the tile. */
export const pointerSchema = z.object({ position: squareSchema, feature: z.nullish(z.string()), location: z.string() });

const HALF_SIDES = new Map(
  Object.entries({ NL: "NNW", NR: "NNE", EL: "ENE", ER: "ESE", SL: "SSE", SR: "SSW", WL: "WSW", WR: "WNW" }),
);

/** The locations within a tile, in all versions, with the spots that each may mean. */
const INSIDE = new Map(
  Object.entries<Spot[]>({
    I: ["monastery", "garden", "tower", "field:inner"],
    II: ["field:inner2"],
    AS_ABBOT: ["priory"],
    MONASTERY_AS_ABBOT: ["priory"],
    MONASTERY: ["monastery", "garden"],
    CLOISTER: ["monastery", "garden"],
    GARDEN: ["garden"],
    TOWER: ["tower"],
    INNER_FARM: ["field:inner"],
    INNER_FIELD: ["field:inner"],
    INNER_FARM_B: ["field:inner2"],
    INNER_FIELD_B: ["field:inner2"],
  }),
);

/** A location lists sides, as in `NE`, or half sides, as in `NL.WR`. `_N` is all sides but north. */
function spotsAt(location: string): Spot[] {
  const half = HALF_SIDES.get(location.split(".")[0]);
  if (half) return [`field:${half}` as Spot];
  const side =
    /^_?[NESW]+$/.test(location) && SIDES.find((name) => location.includes(name) !== location.startsWith("_"));
  return side ? [`road:${side}`, `city:${side}`] : (INSIDE.get(location) ?? []);
}

/** Before 5.7 a monk was in a `CLOISTER`, and `MONASTERY` was the other way to stand there. */
export function isBeforeRenaming(appVersion: string): boolean {
  return /^(4|5\.[0-6])(\D|$)/.test(appVersion);
}

export function placeOf(game: Game, pointer: z.infer<typeof pointerSchema>, beforeRenaming: boolean): Place {
  const { feature, location, position } = pointer;
  const [x, y] = position;
  const isOfFeature = (spot: Spot): boolean =>
    !feature || spot.replace("priory", "monastery").split(":")[0] === feature.toLowerCase();
  const older = beforeRenaming && location === "MONASTERY" ? spotsAt("AS_ABBOT") : [];
  const spots = [...older, ...spotsAt(location)].filter(isOfFeature);
  if (spots.length === 0) throw lacking([`${feature ?? ""} ${location}`.trim()]);
  const laid = game.tiles.find((tile) => tile.x === x && tile.y === y);
  const onTile = spots.find((spot) => laid && segmentIndexAt(tileKind(laid.tile), laid.rotation, spot) >= 0);
  return { x, y, spot: onTile ?? spots[0] };
}
