// Why a move is illegal, in English. These are the messages of the library's errors, and `src/text` translates them.
import { REFUSALS as BASE_REFUSALS } from "../engine/messages.ts";
import type { EdgeKind, Refusal, RefusalCode } from "../engine/types.ts";
import { EXPANSION_RULES } from "./expansions.ts";

export const SIDE_NAMES = { N: "north", E: "east", S: "south", W: "west" };
export const EDGE_NAMES = { field: "a field", road: "a road", city: "a city" };

export const REFUSALS: Readonly<Record<RefusalCode, string>> = Object.assign(
  { ...BASE_REFUSALS },
  ...EXPANSION_RULES.map(({ refusals }) => refusals),
);

function edgeName(edge: EdgeKind): string {
  return EDGE_NAMES[edge as keyof typeof EDGE_NAMES] ?? `the ${edge}`;
}

/** Puts values in the place of each `{{name}}`, as i18next would. */
export function fillIn(template: string, values: Readonly<Record<string, unknown>> = {}): string {
  return template.replace(/{{(\w+)}}/g, (_, name) => String(values[name]));
}

export function refusalMessage({ code, edge }: Refusal): string {
  const sides = edge && { side: SIDE_NAMES[edge.side], shows: edgeName(edge.shows), meets: edgeName(edge.meets) };
  return fillIn(REFUSALS[code], sides);
}
