// Why something scored what it did. The engine gives every term; this only words them.
// Every sum has one pattern: "Road: 3 tiles × 2 (cathedral) = 6".
import type { Feature, GameEvent, Scoring, Term } from "../rules/types.ts";
import { say, type Translate } from "./i18n.ts";
import { featureName, itemName, listOf, roleName } from "./names.ts";

/** Units that are there or not, such as a majority, are named without a count or a rate. */
function product(t: Translate, { unit, count, rate }: Term): string {
  const amount = say(t, `sum.${unit}`, { count });
  const isCounted = amount.includes(String(count));
  return rate === 1 || !isCounted ? amount : `${amount} × ${rate}`;
}

/** Puts what changed the usual rate after the terms. `context` chooses another wording of a reason. */
function withReasons(t: Translate, terms: readonly Term[], context?: string): string {
  const [{ rate, reasons }] = terms;
  const worded = reasons
    .filter((reason) => reason !== "unfinished")
    .map((reason) => say(t, `because.${reason}`, { context: rate === 0 ? "nothing" : context }));
  const products = terms.map((term) => product(t, term)).join(" + ");
  return worded.length === 0 ? products : `${products} (${listOf(t, worded)})`;
}

/** "roads of 5 + 3 tiles", unless a road has a rate of its own. */
function cathedralTerms(t: Translate, terms: readonly Term[]): string {
  if (terms.every(({ rate }) => rate === 1)) {
    return say(t, "sum.cathedralRoads", { count: terms.length, lengths: terms.map(({ count }) => count).join(" + ") });
  }
  return say(t, "sum.ratedRoads", { roads: terms.map((term) => withReasons(t, [term])).join(" + ") });
}

function termsOf(t: Translate, { kind, terms, places }: Feature): string {
  if (kind === "cathedral") return cathedralTerms(t, terms);
  const isBuilding = kind !== "road" && kind !== "city" && kind !== "field";
  if (isBuilding && terms.length === 1) return say(t, "sum.neighbours", { count: terms[0].count - 1 });
  const isLoop = kind === "road" && terms[0].count > new Set(places.map(({ x, y }) => `${x},${y}`)).size;
  return withReasons(t, terms, isLoop ? "loop" : undefined);
}

function describeSum(t: Translate, feature: Feature): string {
  return `${termsOf(t, feature)} = ${feature.points}`;
}

/** The sum after its feature's name: "Ulm Minster: roads of 5 + 3 tiles = 8". */
export function describeWorth(t: Translate, feature: Feature): string {
  const name = featureName(t, feature);
  const sum = describeSum(t, feature);
  const isUnfinished = feature.terms.some(({ reasons }) => reasons.includes("unfinished"));
  return isUnfinished ? say(t, "sum.unfinished", { name, sum }) : `${name}: ${sum}`;
}

function explainScoring(t: Translate, event: Scoring): string {
  if ("figure" in event)
    return say(t, `reason.${event.cause}`, { role: roleName(t, event.figure.spot, event.figure.figure) });
  if (!("feature" in event))
    return say(t, `reason.${event.cause}`, { sum: `${withReasons(t, event.terms)} = ${Math.abs(event.points)}` });
  if (event.cause === "finished" || event.cause === "final") return describeWorth(t, event.feature);
  return say(t, `reason.${event.cause}`, { name: featureName(t, event.feature), sum: describeSum(t, event.feature) });
}

function factsOf(
  t: Translate,
  event: Exclude<GameEvent, Scoring>,
  names: readonly string[] = [],
): Record<string, unknown> {
  if (event.kind === "notice") {
    const { player, item, count, other } = event;
    return { name: names[player], item: item && itemName(t, item), count, other: names[other ?? player] };
  }
  const { figure, captor } = event;
  const role = roleName(t, figure.spot, figure.figure);
  return { name: names[figure.player], role, ...(captor !== undefined && { context: "captor", other: names[captor] }) };
}

/** The reason for an event, without the names of its players. */
export function explainEvent(t: Translate, event: GameEvent): string {
  if (event.kind === "scoring") return explainScoring(t, event);
  return say(t, `${event.kind === "notice" ? "notice" : "reason"}.${event.cause}`, factsOf(t, event));
}

/** An event in whole sentences. `names` are the players'. */
export function describeEvent(t: Translate, event: GameEvent, names: readonly string[]): string {
  if (event.kind !== "scoring") return say(t, `event.${event.cause}`, factsOf(t, event, names));
  const scorers = event.players.map((player) => names[player]);
  const facts = {
    count: scorers.length,
    names: listOf(t, scorers),
    points: Math.abs(event.points),
    reason: explainScoring(t, event),
  };
  return say(t, event.points < 0 ? "event.paying" : "event.scoring", facts);
}
