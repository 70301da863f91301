import * as z from "zod/mini";

export const aidsSchema = z.object({
  tilesLeft: z.boolean(),
  deadSquares: z.boolean(),
  fields: z.boolean(),
  projection: z.boolean(),
});

export type Aids = z.infer<typeof aidsSchema>;

export const ALL_AIDS: Aids = { tilesLeft: true, deadSquares: true, fields: true, projection: true };
