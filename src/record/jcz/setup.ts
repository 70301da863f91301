// A JCloisterZone game's sets, elements and rules, as ours.
import { type Expansion, MAX_PLAYERS, MIN_PLAYERS } from "../../rules/types.ts";
import { type GameRecord, newRecord, type Seat } from "../record.ts";
import { type JczFile, lacking } from "./file.ts";

type Setup = JczFile["setup"];

const INNS = "inns-and-cathedrals";
const DRAGON = "princess-and-dragon";

/** By a set's id without its edition, which only decides whether tiles show gardens. */
const SETS = new Map<string, Expansion | "base">([
  ["basic", "base"],
  ["river/1", "river"],
  [INNS, INNS],
  [DRAGON, DRAGON],
]);

/** Figures and how many of each a player has, or the table has. We have them only with their expansion. */
const FIGURES = new Map<string, { count: number; expansion?: Expansion }>([
  ["small-follower", { count: 7 }],
  ["abbot", { count: 1 }],
  ["big-follower", { count: 1, expansion: INNS }],
  ["fairy", { count: 1, expansion: DRAGON }],
]);

/** Switches for what tiles show, which do nothing without those tiles. */
const SWITCHES = ["farmers", "garden", "river", "inn", "cathedral", "dragon", "princess", "portal"];

/** Without these, an expansion's tiles would score or play otherwise than ours. */
const NEEDED: Partial<Record<Expansion, string[]>> = { [INNS]: ["inn", "cathedral"], [DRAGON]: ["dragon"] };

/** The rules that bear on our expansions, with the values that we play. The first is JCloisterZone's default. */
const RULES: { rule: string; values: string[]; expansion?: Expansion }[] = [
  { rule: "tiny-city-scoring", values: ["4"] },
  { rule: "inn-and-cathedral-final-scoring", values: ["zero"], expansion: INNS },
  { rule: "princess-action", values: ["may"], expansion: DRAGON },
  { rule: "fairy-placement", values: ["next-follower"], expansion: DRAGON },
  { rule: "dragon-move", values: ["before-scoring", "after-scoring"], expansion: DRAGON },
];

/** By slot. We have no orange, pink or white. */
const COLOURS = ["red", "blue", "yellow", "green", undefined, "purple", undefined, undefined, "black"];

const show = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

function readSets({ sets }: Setup): { expansions: Expansion[]; lacks: string[] } {
  const found = new Set<Expansion | "base">();
  const lacks: string[] = [];
  for (const [id, copies] of Object.entries(sets).filter(([, copies]) => copies !== 0)) {
    const ours = SETS.get(id.replace(/:[12]$/, ""));
    if (!ours) lacks.push(id);
    else if (copies !== 1 || found.has(ours)) lacks.push(`${id} × ${found.has(ours) ? copies + 1 : copies}`);
    if (ours) found.add(ours);
  }
  if (!found.has("base")) lacks.push("basic × 0");
  return { expansions: [...found].filter((set) => set !== "base"), lacks };
}

function lackingElements({ elements }: Setup, expansions: readonly Expansion[]): string[] {
  const extra = Object.entries(elements).flatMap(([element, value]) => {
    const figure = FIGURES.get(element);
    if (!value || SWITCHES.includes(element)) return [];
    if (!figure || (figure.expansion && !expansions.includes(figure.expansion))) return [element];
    return show(value === true ? 1 : value) === show(figure.count) ? [] : [`${element} × ${show(value)}`];
  });
  const switchedOff = expansions.flatMap((expansion) => NEEDED[expansion] ?? []).filter((name) => !elements[name]);
  return [...extra, ...switchedOff.map((element) => `${element}: false`)];
}

function lackingRules({ rules }: Setup, expansions: readonly Expansion[]): string[] {
  return RULES.flatMap(({ rule, values, expansion }) => {
    const value = show(rules?.[rule] ?? values[0]);
    return values.includes(value) || (expansion && !expansions.includes(expansion)) ? [] : [`${rule}: ${value}`];
  });
}

function lackingStart({ start }: Setup, expansions: readonly Expansion[]): string[] {
  const ours = `${expansions.includes("river") ? "RI/s" : "BA/RCr"} 0,0 0`;
  const theirs = start?.map(({ tile, x, y, rotation }) => `${tile} ${x},${y} ${rotation}`).join(" + ") ?? ours;
  return theirs === ours ? [] : [`start: ${theirs}`];
}

function seatOf({ slot, ai }: JczFile["players"][number]): Seat {
  const colour = COLOURS[slot ?? -1];
  return { ...(colour && { colour }), ...(Boolean(ai) && { level: "journeyman" }) };
}

/** The game's record before its first move. Throws a `RecordError` that names all that we lack. */
export function recordOfSetup({ name, setup, players }: JczFile): GameRecord {
  const sets = readSets(setup);
  const expansions: Expansion[] = setup.elements.abbot ? [...sets.expansions, "abbot"] : sets.expansions;
  const lacks = [
    ...sets.lacks,
    ...lackingElements(setup, expansions),
    ...lackingRules(setup, expansions),
    // An unknown set may well bring its own start tile, which would be no news.
    ...(sets.lacks.length === 0 ? lackingStart(setup, expansions) : []),
    ...(players.length < MIN_PLAYERS || players.length > MAX_PLAYERS ? [`players: ${players.length}`] : []),
  ];
  if (lacks.length > 0) throw lacking(lacks);
  return newRecord({
    title: name || undefined,
    players: players.map((player, index) => player.name || `#${index + 1}`),
    seats: players.map(seatOf),
    expansions,
    rules: {
      farmers: Boolean(setup.elements.farmers),
      dragonMoves: setup.rules?.["dragon-move"] === "after-scoring" ? "after-scoring" : "before-scoring",
    },
  });
}
