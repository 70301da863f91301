// Why something scored what it did. The engine gives every term; this only words them.
import type { Feature, GameEvent, Term } from "../rules/types.ts";
import { say, type Translate } from "./i18n.ts";
import { featureName, listOf, roleName } from "./names.ts";

function product(t: Translate, { unit, count, rate }: Term): string {
  const amount = say(t, `sum.${unit}`, { count });
  return rate === 1 ? amount : `${amount} × ${rate}`;
}

/** "roads of 5 + 3 tiles", unless an inn gives a road a rate of its own. */
function cathedralTerms(t: Translate, terms: readonly Term[]): string {
  if (terms.every(({ rate }) => rate === 1)) {
    return say(t, "sum.roads", { count: terms.length, lengths: terms.map(({ count }) => count).join(" + ") });
  }
  const roads = terms.map((term) =>
    term.rate === 1 ? product(t, term) : say(t, term.rate > 0 ? "sum.inn" : "sum.lostInn", { road: product(t, term) }),
  );
  return say(t, "sum.ratedRoads", { roads: roads.join(" + ") });
}

function termsOf(t: Translate, { kind, terms }: Feature): string {
  if (kind === "cathedral") return cathedralTerms(t, terms);
  if (kind === "monastery" || kind === "garden") return say(t, "sum.neighbours", { count: terms[0].count - 1 });
  return terms.map((term) => product(t, term)).join(" + ");
}

/** What raises or cancels the usual rate of a road or city. */
function marksOf({ kind, terms, places }: Feature): string[] {
  if (kind === "cathedral") return [];
  const marks: string[] = terms[0].reasons.filter((reason) => reason !== "unfinished");
  const isLoop = kind === "road" && terms[0].count > new Set(places.map(({ x, y }) => `${x},${y}`)).size;
  return isLoop ? marks.map((mark) => (mark === "cathedral" ? "loop" : mark)) : marks;
}

/** "roads of 5 + 3 tiles = 8", "9 points for 3 tiles × 3: inn and cathedral", "0: the inn's road is unfinished". */
function describeSum(t: Translate, feature: Feature): string {
  const { points } = feature;
  const marks = marksOf(feature);
  if (marks.length === 0) return `${termsOf(t, feature)} = ${points}`;
  if (!feature.finished) return say(t, `sum.nothing.${feature.kind}`);
  const reasons = marks.map((mark) => say(t, `sum.mark.${mark}`));
  return say(t, "sum.raised", { points, terms: termsOf(t, feature), reasons: listOf(t, reasons) });
}

/** The sum after its feature's name: "Ulm Minster: roads of 5 + 3 tiles = 8". */
export function describeWorth(t: Translate, feature: Feature): string {
  const name = featureName(t, feature);
  const sum = describeSum(t, feature);
  // A sum with marks has a colon of its own.
  if (marksOf(feature).length > 0) return `${name}, ${sum}`;
  return feature.finished || feature.kind === "field" ? `${name}: ${sum}` : say(t, "sum.unfinished", { name, sum });
}

/** The reason for an event, without the names of its players. */
export function explainEvent(t: Translate, event: GameEvent): string {
  if (!("feature" in event)) {
    return say(t, `reason.${event.cause}`, { role: roleName(t, event.figure.spot, event.figure.figure) });
  }
  if (event.cause !== "recall") return describeWorth(t, event.feature);
  return say(t, "reason.recall", { name: featureName(t, event.feature), sum: describeSum(t, event.feature) });
}

/** An event in whole sentences. `names` are the players'. */
export function describeEvent(t: Translate, event: GameEvent, names: readonly string[]): string {
  if (event.kind === "eviction") {
    const { player, spot, figure } = event.figure;
    return say(t, `event.${event.cause}`, { name: names[player], role: roleName(t, spot, figure) });
  }
  const scorers = event.players.map((player) => names[player]);
  const reason = explainEvent(t, event);
  return say(t, "event.scoring", { count: scorers.length, names: listOf(t, scorers), points: event.points, reason });
}
