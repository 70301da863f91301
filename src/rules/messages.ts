// Why a move is illegal, in English. These are the messages of the library's errors, and `src/text` translates them.
import type { Refusal, RefusalCode } from "./types.ts";

export const SIDE_NAMES = { N: "north", E: "east", S: "south", W: "west" };
export const EDGE_NAMES = { field: "a field", road: "a road", city: "a city", river: "the river" };

export const REFUSALS: Readonly<Record<RefusalCode, string>> = {
  "game-over": "The game is over.",
  "expected-tile": "A tile must be placed next.",
  "expected-figure": "A meeple or a pass must follow the tile.",
  "expected-dragon": "The dragon must move next.",
  "unknown-tile": "There is no such tile.",
  "tile-not-in-game": "That tile belongs to an expansion that this game does not use.",
  "tile-used-up": "No copy of that tile is left.",
  "river-first": "The river's tiles come before all others.",
  "lake-last": "The lake is the last of the river's tiles.",
  "volcano-first": "Dragon tiles stay in the pile until a volcano is on the table.",
  "tile-fits": "The tile fits somewhere, so it may not be discarded.",
  "square-taken": "That square has a tile already.",
  "no-neighbour": "A tile must share a side with another.",
  "edge-mismatch": "To the {{side}}, {{shows}} would meet {{meets}}.",
  "river-not-joined": "A river tile must join the river's open end.",
  "river-same-bend": "The river may not bend the same way twice running.",
  "figure-not-in-game": "That figure belongs to an expansion that this game does not use.",
  "no-figure-left": "The player has no such figure left.",
  "no-tile-there": "There is no tile on that square.",
  "no-such-spot": "The tile has no such spot.",
  "not-this-tile": "Without a portal, a meeple goes on the tile just placed.",
  "dragon-on-tile": "No meeple may be placed on the dragon's tile.",
  "no-farmers": "This game is played without farmers.",
  "abbot-only": "Only the abbot may go on a garden.",
  "not-for-abbot": "The abbot goes only on a monastery or a garden.",
  "feature-occupied": "That feature has a meeple on it already.",
  "feature-finished": "A portal cannot lead to a finished feature.",
  "abbot-not-placed": "The player's abbot is not on the table.",
  "no-figure-there": "No meeple stands there.",
  "not-your-figure": "The fairy goes only beside one of the player's own meeples.",
  "fairy-already-there": "The fairy is beside that meeple already.",
  "no-princess": "The tile just placed shows no princess.",
  "not-princess-city": "That meeple is not in the princess's city.",
  "dragon-not-adjacent": "The dragon steps only to a tile that shares a side with its own.",
  "dragon-visited": "The dragon has been there already on this flight.",
  "dragon-barred": "The fairy keeps the dragon off that tile.",
};

/** Puts values in the place of each `{{name}}`, as i18next would. */
export function fillIn(template: string, values: Readonly<Record<string, unknown>> = {}): string {
  return template.replace(/{{(\w+)}}/g, (_, name) => String(values[name]));
}

export function refusalMessage({ code, edge }: Refusal): string {
  const sides = edge && { side: SIDE_NAMES[edge.side], shows: EDGE_NAMES[edge.shows], meets: EDGE_NAMES[edge.meets] };
  return fillIn(REFUSALS[code], sides);
}
