// Why a move or a file is refused, in words.
import { problemValues } from "../record/messages.ts";
import type { Problem } from "../record/problem.ts";
import type { Refusal } from "../rules/types.ts";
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
  const values = problemValues(problem, {
    refusal: (refusal) => describeRefusal(t, refusal),
    expected: (expected) => say(t, `expected.${expected}`),
  });
  return say(t, `problem.${problem.code}`, values);
}
