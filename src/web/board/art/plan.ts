// What lies where on a kind of tile at rotation 0. All of it follows from the segments.
import { type TileKind, tileKind } from "../../../rules/tiles.ts";
import { EXPANSION_ART } from "./expansions.ts";
import { CENTRE } from "./geometry.ts";
import type { Plan, Yard } from "./ground.ts";
import { memory } from "./memory.ts";
import { planRoads, planVillage } from "./routes.ts";
import { cityAt, indicesOf } from "./sides.ts";
import { planCities } from "./walls.ts";

function planMonastery(kind: TileKind): Yard | undefined {
  const [segment] = indicesOf(kind, "monastery");
  if (segment === undefined) return undefined;
  const city = cityAt(kind, 0);
  // It stands within a large city, and before the wall of a small one.
  return city
    ? { segment, at: [50, city.edges.length > 1 ? 38 : 64], radius: 20 }
    : { segment, at: CENTRE, radius: 23 };
}

function planTile(kind: TileKind): Plan {
  const site = EXPANSION_ART[kind.set]?.site?.(kind);
  const yard = site?.yard ?? planMonastery(kind) ?? planVillage(kind);
  return { ...site, yard, ...planCities(kind), ...planRoads(kind, { yard }) };
}

const plans = memory<Plan>();

export function planOf(tile: string): Plan {
  return plans(tile, () => planTile(tileKind(tile)));
}
