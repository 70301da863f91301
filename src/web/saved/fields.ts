// Parts of stored values that several stores share.
import * as z from "zod/mini";
import type { GameRecord } from "../../record/record.ts";
import { parseRecord, rulesSchema } from "../../record/schema.ts";
import { withDefaults } from "../../rules/options.ts";
import type { Rules } from "../../rules/types.ts";

/** In milliseconds since 1970, within what a `Date` can show. */
export const storedTime = z.number().check(z.gte(0), z.lte(8.64e15));

/** A rule that is missing, as it came after the value was stored, has its default. */
export const storedRules = z.pipe(
  z._default(rulesSchema, {}),
  z.transform((rules): Rules => withDefaults(rules)),
);

export const storedRecord = z.transform((data: unknown, context): GameRecord => {
  try {
    return parseRecord(data);
  } catch {
    context.issues.push({ code: "custom", input: data });
    return z.NEVER;
  }
});
