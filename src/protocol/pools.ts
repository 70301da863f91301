// The set-ups in which games are rated. Each has its own ratings.
import type { House } from "../record/record.ts";
import type { Expansion } from "../rules/types.ts";
import type { FixedAids, TimeControl } from "./games.ts";

export const POOL_NAMES = ["cathedrals", "base"] as const;
export type Pool = (typeof POOL_NAMES)[number];

interface PoolSetup {
  expansions: Expansion[];
  clock: TimeControl;
  house?: House;
  aids: FixedAids;
}

export const POOLS: Readonly<Record<Pool, PoolSetup>> = {
  cathedrals: {
    expansions: ["german-cathedrals"],
    clock: { minutes: 10, incrementSeconds: 5 },
    aids: { tilesLeft: true, deadSquares: true, fields: true, projection: true, fits: true },
  },
  // As at a championship's table, where one counts for oneself.
  base: {
    expansions: [],
    clock: { minutes: 15, incrementSeconds: 0 },
    house: { ties: "starter-loses" },
    aids: { tilesLeft: false, deadSquares: false, fields: false, projection: false, fits: false },
  },
};

/** The tag of a pool's games. */
export const tagOf = (pool: Pool): string => `pool:${pool}`;

export function poolOf(tag: string | null | undefined): Pool | undefined {
  return POOL_NAMES.find((pool) => tagOf(pool) === tag);
}
