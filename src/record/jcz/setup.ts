// A JCloisterZone game's sets, elements and rules, as ours.
import { MAX_PLAYERS, MIN_PLAYERS, type Rules } from "../../rules/types.ts";
import { type GameRecord, newRecord, type Seat } from "../record.ts";
import { type JczFile, lacking } from "./file.ts";
import { BASE_SET, ELEMENT_EXPANSION, RULES, SETS, SWITCHES, type TheirSet, tileOf } from "./names.ts";

type Setup = JczFile["setup"];

const MEEPLES = { element: "small-follower", count: 7 };

/** By slot. We have no orange, pink or white. */
const COLOURS = ["red", "blue", "yellow", "green", undefined, "purple", undefined, undefined, "black"];

const show = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

function readSets({ sets }: Setup): { found: TheirSet[]; lacks: string[] } {
  const found = new Set<TheirSet>();
  const lacks: string[] = [];
  for (const [id, copies] of Object.entries(sets).filter(([, copies]) => copies !== 0)) {
    const set = SETS.find((known) => known.id === id.replace(/:[12]$/, ""));
    if (!set) lacks.push(id);
    else if (copies !== 1 || found.has(set)) lacks.push(`${id} × ${found.has(set) ? copies + 1 : copies}`);
    if (set) found.add(set);
  }
  if (!found.has(BASE_SET)) lacks.push("basic × 0");
  return { found: [...found], lacks };
}

function lackingElements({ elements }: Setup, sets: readonly TheirSet[]): string[] {
  const known = [MEEPLES.element, ELEMENT_EXPANSION, ...sets.flatMap(({ brings = [] }) => brings)];
  const extra = Object.entries(elements).flatMap(([element, value]) => {
    if (!value || SWITCHES.includes(element)) return [];
    if (!known.includes(element)) return [element];
    const count = element === MEEPLES.element ? MEEPLES.count : 1;
    return show(value === true ? 1 : value) === show(count) ? [] : [`${element} × ${show(value)}`];
  });
  const switchedOff = sets.flatMap(({ needs = [] }) => needs).filter((element) => !elements[element]);
  return [...extra, ...switchedOff.map((element) => `${element}: false`)];
}

function readRules({ rules, elements }: Setup, sets: readonly TheirSet[]): { ours: Partial<Rules>; lacks: string[] } {
  const ours: Partial<Rules> = Object.assign({ farmers: Boolean(elements.farmers) }, ...sets.map((set) => set.rules));
  const lacks: string[] = [];
  for (const rule of RULES) {
    const value = show(rules?.[rule.id] ?? rule.byDefault);
    if (Object.hasOwn(rule.ours, value)) Object.assign(ours, rule.ours[value]);
    else if (elements[rule.bearsOn] || sets.some(({ id }) => id === rule.bearsOn)) lacks.push(`${rule.id}: ${value}`);
  }
  return { ours, lacks };
}

function lackingStart({ start }: Setup, sets: readonly TheirSet[]): string[] {
  const ours = tileOf((sets.find((set) => set !== BASE_SET && set.start) ?? BASE_SET).start ?? "");
  const isOurs =
    start?.length === 1 && tileOf(start[0].tile) === ours && !start[0].x && !start[0].y && !start[0].rotation;
  if (!start || isOurs) return [];
  return [`start: ${start.map(({ tile, x, y, rotation }) => `${tile} ${x},${y} ${rotation}`).join(" + ")}`];
}

function seatOf({ slot, ai }: JczFile["players"][number]): Seat {
  const colour = COLOURS[slot ?? -1];
  return { ...(colour && { colour }), ...(Boolean(ai) && { level: "journeyman" }) };
}

/** The game's record before its first move. Throws a `RecordError` that names all that we lack. */
export function recordOfSetup({ name, setup, players }: JczFile): GameRecord {
  const sets = readSets(setup);
  const rules = readRules(setup, sets.found);
  const lacks = [
    ...sets.lacks,
    ...lackingElements(setup, sets.found),
    ...rules.lacks,
    // An unknown set may well bring its own start tile, which would be no news.
    ...(sets.lacks.length === 0 ? lackingStart(setup, sets.found) : []),
    ...(players.length < MIN_PLAYERS || players.length > MAX_PLAYERS ? [`players: ${players.length}`] : []),
  ];
  if (lacks.length > 0) throw lacking(lacks);
  return newRecord({
    title: name || undefined,
    players: players.map((player, index) => player.name || `#${index + 1}`),
    seats: players.map(seatOf),
    expansions: [
      ...sets.found.flatMap(({ expansion }) => expansion ?? []),
      ...(setup.elements[ELEMENT_EXPANSION] ? [ELEMENT_EXPANSION] : []),
    ],
    rules: rules.ours,
  });
}
