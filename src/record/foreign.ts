// Checks the parts of another program's file, one at a time.
import * as z from "zod/mini";
import { excerpt, RecordError } from "./error.ts";
import { UP_TO_FIRST_FAULT } from "./json.ts";
import type { Expectation } from "./problem.ts";

/** `path` says where in the file `data` lies. */
type PartParser = <Part>(schema: z.ZodMiniType<Part>, data: unknown, path: PropertyKey[]) => Part;

export function wrongPart(path: PropertyKey[], expected: Expectation): RecordError {
  return new RecordError({ code: "wrong-shape", field: excerpt(z.core.toDotPath(path)), expected });
}

export function partParser(expected: Expectation): PartParser {
  return (schema, data, path) => {
    const result = schema.safeParse(data, UP_TO_FIRST_FAULT);
    if (result.success) return result.data;
    throw wrongPart([...path, ...result.error.issues[0].path], expected);
  };
}
