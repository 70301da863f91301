// Why a move or a file is refused, in words.
import type { Problem } from "../record/error.ts";
import { EXPANSIONS, type Refusal } from "../rules/types.ts";
import { say, type Translate } from "./i18n.ts";
import { sideName } from "./names.ts";

/** A whole sentence. */
export function describeRefusal(t: Translate, { code, edge }: Refusal): string {
  const sides = edge && {
    side: sideName(t, edge.side),
    shows: say(t, `edge.${edge.shows}`),
    meets: say(t, `edge.${edge.meets}`),
  };
  return say(t, `refusal.${code}`, sides);
}

export function describeProblem(t: Translate, problem: Problem): string {
  return say(t, `problem.${problem.code}`, {
    ...problem,
    ...(problem.code === "illegal-move" && { reason: describeRefusal(t, problem.refusal) }),
    ...(problem.code === "wrong-shape" && { expected: say(t, `expected.${problem.expected}`) }),
    ...(problem.code === "unknown-expansion" && { known: EXPANSIONS.join(", ") }),
  });
}
