// What a mistake, or a puzzle, is about.
import type { Effect } from "./effect.ts";
import type { Reasons } from "./reasons.ts";

export const THEMES = ["finish", "cathedral", "join", "field", "block", "meeple", "claim", "grow", "other"] as const;
export type Theme = (typeof THEMES)[number];

const KINDS: Readonly<Partial<Record<Theme, readonly string[]>>> = {
  finish: ["finishes", "gives", "nears", "scores"],
  join: ["takesOver", "joins", "threatens", "guards", "loses", "letsIn", "exposes", "banishes", "banishesOwn"],
  block: ["traps", "blocks", "widens", "eases", "trapsOwn", "blocksOwn", "widensOwn", "easesTheirs"],
  meeple: ["keeps", "rescues", "releases", "strands", "spends", "spendsLast"],
  claim: ["claims", "banks", "leaves"],
  grow: ["grows", "feeds", "gains", "outscores"],
};

function themeOfEffect({ kind, feature }: Effect): Theme {
  const theme = THEMES.find((each) => KINDS[each]?.includes(kind)) ?? "other";
  if (theme === "finish" && feature?.kind === "cathedral") return "cathedral";
  return feature?.kind === "field" && theme !== "meeple" ? "field" : theme;
}

/** That of the weightiest reason. `other` where no fact about a feature sets the two turns apart. */
export function themeOf({ merits, flaws }: Reasons): Theme {
  const [weightiest] = [...merits, ...flaws].sort((one, other) => other.weight - one.weight);
  return weightiest ? themeOfEffect(weightiest) : "other";
}
