// What a running game needs beside its record. It is stored, and never shown or sent.
import * as z from "zod/mini";
import type { Deal } from "../record/record.ts";
import { dealSchema } from "../record/schema.ts";

export interface Secrets {
  /** What has gone into the hands. */
  dealt: Deal[];
  /** After an undo: the tiles that had been drawn, from the first on. They come again. */
  draws: string[];
  /** The moves that were undone, which redo plays again. */
  undone: string[];
}

export const secretsSchema = z.object({
  dealt: z._default(z.array(dealSchema), []),
  draws: z._default(z.array(z.string()), []),
  undone: z._default(z.array(z.string()), []),
});
