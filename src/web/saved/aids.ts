import * as z from "zod/mini";

/** An aid that is missing, as it came after the value was stored, is on. */
const aid = z._default(z.boolean(), true);

export const aidsSchema = z.prefault(
  z.object({ tilesLeft: aid, fits: aid, deadSquares: aid, fields: aid, projection: aid }),
  {},
);

export type Aids = z.infer<typeof aidsSchema>;

export const ALL_AIDS: Aids = aidsSchema.parse({});

export const AID_NAMES = Object.keys(ALL_AIDS) as (keyof Aids)[];
