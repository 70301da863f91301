import * as z from "zod/mini";
import { excerpt } from "../record/error.ts";
import { UP_TO_FIRST_FAULT } from "../record/json.ts";
import { respell } from "../record/schema.ts";
import { StudyError } from "./error.ts";

/** Like a record, it may spell its fields in any letter case. Its schema must begin with `version`. */
export function parseShape<T>(schema: z.ZodMiniType<T>, data: unknown): T {
  const result = schema.safeParse(respell(data, schema), UP_TO_FIRST_FAULT);
  if (result.success) return result.data;
  const [{ path, input }] = result.error.issues;
  const isVersion = path.at(-1) === "version" && input !== undefined;
  throw new StudyError(
    isVersion
      ? { code: "unknown-version", name: excerpt(JSON.stringify(input)) }
      : { code: "wrong-shape", field: z.core.toDotPath(path) },
  );
}
