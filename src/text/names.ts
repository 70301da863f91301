// What things are called.
import type { Level } from "../ai/levels.ts";
import type { Category, Expansion, Feature, FigureKind, Item, Piece, Rules, Side, Spot } from "../rules/types.ts";
import { say, type Translate } from "./i18n.ts";

/** "A, B and C". */
export function listOf(t: Translate, items: readonly string[]): string {
  if (items.length < 2) return items.join("");
  return say(t, "list", { others: items.slice(0, -1).join(", "), last: items.at(-1) });
}

export function cathedralName(t: Translate, tile: string): string {
  return say(t, `cathedral.${tile}`);
}

export function featureName(t: Translate, { kind, cathedral }: Pick<Feature, "kind" | "cathedral">): string {
  return cathedral ? cathedralName(t, cathedral) : say(t, `feature.${kind}`);
}

export function sideName(t: Translate, side: Side): string {
  return say(t, `side.${side}`);
}

/** Words a spot from one of the groups of keys that have a phrase for each kind of spot. */
export function spotPhrase(t: Translate, group: "spot" | "ontoSpot", spot: Spot): string {
  const [kind, side] = spot.split(":");
  if (side?.startsWith("inner")) return say(t, `${group}.${side}`);
  return say(t, `${group}.${kind}`, { side: side && say(t, `side.${side}`) });
}

/** "road to the west". */
export function spotName(t: Translate, spot: Spot): string {
  return spotPhrase(t, "spot", spot);
}

/** "meeple", "wine": in the middle of a sentence. */
export function itemName(t: Translate, kind: Item["kind"] | Piece["kind"]): string {
  return say(t, `item.${kind}`);
}

/** Words a figure's role, bare or with its article. A figure that is one of a kind keeps its own name anywhere. */
export function rolePhrase(t: Translate, group: "role" | "aRole", spot: Spot, figure: FigureKind): string {
  const ownName = say(t, `theFigure.${figure}`, { defaultValue: "" });
  if (ownName) return group === "role" ? itemName(t, figure) : ownName;
  return say(t, `${group}.${spot.split(":")[0]}`, { context: figure });
}

/** What a figure is on a spot: "highwayman", "large knight", "archbishop". */
export function roleName(t: Translate, spot: Spot, figure: FigureKind = "meeple"): string {
  return rolePhrase(t, "role", spot, figure);
}

export function expansionName(t: Translate, expansion: Expansion): string {
  return say(t, `expansion.${expansion}.name`);
}

export function expansionSummary(t: Translate, expansion: Expansion): string {
  return say(t, `expansion.${expansion}.summary`);
}

export function ruleName(t: Translate, rule: keyof Rules): string {
  return say(t, `rule.${rule}.name`);
}

export function ruleHint(t: Translate, rule: keyof Rules): string {
  return say(t, `rule.${rule}.hint`);
}

export function ruleValueName(t: Translate, rule: keyof Rules, value: Rules[keyof Rules]): string {
  return say(t, `rule.${rule}.${value}`);
}

export function levelName(t: Translate, level: Level): string {
  return say(t, `level.${level}.name`);
}

export function levelSummary(t: Translate, level: Level): string {
  return say(t, `level.${level}.summary`);
}

export function totalName(t: Translate, kind: Category): string {
  return say(t, `total.${kind}`);
}
