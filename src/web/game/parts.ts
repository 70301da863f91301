// Looks up what the expansions have told the screen.
import { LANGUAGES } from "../../text/i18n.ts";
import { i18n } from "../i18n.ts";
import type { ScreenPart, ScreenWords } from "./screen-part.ts";
import type { Sound } from "./sounds.ts";
import { strings } from "./strings.ts";

export const SCREEN_PARTS: readonly ScreenPart[] = Object.values(
  import.meta.glob<ScreenPart>("../../expansions/*/screen.ts", { eager: true, import: "default" }),
);

for (const { words } of SCREEN_PARTS) {
  for (const language of LANGUAGES) i18n.addResourceBundle(language, strings.namespace, words[language], true);
}

/** In the present language. Undefined if no expansion has such words. */
export function partWords(
  key: `${keyof ScreenWords}.${string}`,
  values: Record<string, unknown> = {},
): string | undefined {
  const options = { ...values, ns: strings.namespace };
  return i18n.exists(key, options) ? i18n.t(key, options) : undefined;
}

export function iconOf(kind: string): string {
  return SCREEN_PARTS.find(({ icons }) => icons?.[kind])?.icons?.[kind] ?? kind;
}

export function soundOf(kind: string): Sound | undefined {
  return SCREEN_PARTS.find(({ sounds }) => sounds?.[kind])?.sounds?.[kind];
}

/** Whether a decision is confirmed together with the move before it. */
export function completesMove(decision: string): boolean {
  return decision === "figure" || SCREEN_PARTS.some(({ completing }) => completing?.includes(decision));
}

export function isFinalCause(cause: string): boolean {
  return (
    cause === "final" || cause === "farmed-city" || SCREEN_PARTS.some(({ finalCauses }) => finalCauses?.includes(cause))
  );
}

/** The decision that a move declines, if a player may be spared it. Otherwise empty. */
export function declinedBy({ kind }: { kind: string }): string {
  return SCREEN_PARTS.find(({ declines }) => declines?.[kind])?.declines?.[kind] ?? "";
}
