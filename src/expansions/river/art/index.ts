import type { TileKind } from "../../../rules/tiles.ts";
import type { ExpansionArt } from "../../../web/board/art/contract.ts";
import type { Disc } from "../../../web/board/art/geometry.ts";
import type { Site } from "../../../web/board/art/ground.ts";
import { wayThrough, wayTo } from "../../../web/board/art/routes.ts";
import { indicesOf, sideNumbers } from "../../../web/board/art/sides.ts";

function site(kind: TileKind): Site {
  const [[segment], [monastery], cities] = ["river", "monastery", "city"].map((type) => indicesOf(kind, type));
  const sides = sideNumbers(kind.segments[segment]);
  if (sides.length === 1) {
    const pool: Disc = kind.id === "lake" ? { at: [54, 50], radius: 29 } : { at: [42, 52], radius: 12 };
    return { pool, waters: [{ segment, line: wayTo(sides[0], pool.at, 5) }] };
  }
  if (monastery !== undefined) {
    const yard = { segment: monastery, at: [50, 31], radius: 20 } as const;
    return { yard, waters: [{ segment, line: wayThrough(sides, 2, -18) }] };
  }
  return { waters: [{ segment, line: wayThrough(sides, cities.length > 0 ? 2 : 8, cities.length === 1 ? -6 : 0) }] };
}

export const art: ExpansionArt = {
  sign: {
    colour: "#1f76a8",
    path: [-7, -1, 5].map((y) => `M-10 ${y}q2.5-3 5 0t5 0 5 0 5 0v3q-2.5 3-5 0t-5 0-5 0-5 0z`).join(""),
  },
  site,
  paintings: () => import("./paintings.ts"),
};
