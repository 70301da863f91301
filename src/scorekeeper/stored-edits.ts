// A score sheet's edits as they are stored, today and by release d60d5c3.
import * as z from "zod/mini";
import { parseMove } from "../record/notation.ts";
import { type Edit, isBlank, PARTS, sheetOf } from "./score-sheet.ts";

const at = z.int().check(z.gte(0));
const move = z.string().check(z.refine((text) => parseMove(text) !== undefined));

const UNCHANGED = [
  z.object({ kind: z.literal("tile"), at, move, extra: z.optional(z.boolean()) }),
  z.object({ kind: z.enum(["discard", "prelude", "action"]), at, move }),
  z.object({ kind: z.enum(["insert", "remove"]), at }),
  z.object({ kind: z.enum(["end", "resume"]) }),
] as const;

export const editsSchema: z.ZodMiniType<Edit[]> = z.array(
  z.discriminatedUnion("kind", [
    ...UNCHANGED,
    z.object({ kind: z.literal("step"), at, topic: z.string(), index: at, move }),
    z.object({ kind: z.literal("reopen"), at, part: z.enum(PARTS) }),
  ]),
);

const firstEditsSchema = z.array(
  z.discriminatedUnion("kind", [
    ...UNCHANGED,
    z.object({ kind: z.literal("flight"), at, step: at, move }),
    z.object({ kind: z.literal("reopen"), at, part: z.enum(["tile", "action", "flight"]) }),
  ]),
);

/** Version 1 knew one kind of step, named like its move, and let a discard take the place of a turn being put in. */
export function editsOfVersion1(data: unknown): Edit[] {
  const edits: Edit[] = [];
  for (const edit of firstEditsSchema.parse(data)) {
    if (edit.kind === "flight") {
      edits.push({ kind: "step", at: edit.at, topic: edit.move.split(" ")[0], index: edit.step, move: edit.move });
    } else if (edit.kind === "reopen") edits.push({ ...edit, part: edit.part === "flight" ? "steps" : edit.part });
    else if (edit.kind === "discard") {
      const line = sheetOf(edits).lines.at(edit.at);
      edits.push(edit, ...(line && isBlank(line) ? [{ kind: "remove", at: edit.at + 1 } as const] : []));
    } else edits.push(edit);
  }
  return edits;
}
