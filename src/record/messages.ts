// Why a record is refused, in English. These are the messages of the library's errors, and `src/text` translates them.
import { fillIn, refusalMessage } from "../rules/messages.ts";
import { RULE_OPTIONS } from "../rules/options.ts";
import { EXPANSIONS, type Refusal } from "../rules/types.ts";
import type { Expectation, Problem } from "./problem.ts";

export const PROBLEMS: Readonly<Record<Problem["code"], string>> = {
  "too-large": "The file is too large: a record may have 1 MB at most.",
  "too-deep": "The file is nested too deeply: a record may have 32 levels at most.",
  empty: "The file is empty.",
  "not-utf8": "The file is not UTF-8 text. If it is a record, save it again as UTF-8.",
  "cut-off": "The file is cut off: it ends in the middle of its JSON.",
  "not-json": "The file is damaged, or is no game: it stops being JSON in line {{line}}, column {{column}}.",
  "several-records": "The file holds several records. Give each a file of its own.",
  "not-a-record": 'The file is not a game record: it should be an object with "format": "minster-game".',
  "wrong-shape": 'The record has the wrong shape: "{{field}}" should be {{expected}}.',
  "newer-version":
    "The record has version {{name}}, which is newer than this Minster can read. Update Minster to open it.",
  "unknown-version": "The record has the unknown version {{name}}. Minster reads version 1, written as a number.",
  "unknown-expansion": 'The expansion "{{name}}" is unknown. Minster plays {{known}}.',
  "unknown-rule": 'The rule "{{name}}" is unknown. The rules are {{known}}.',
  "impossible-tile": 'The tile in hand, "{{name}}", cannot be drawn in this game now.',
  "jcz-unsupported": "This JCloisterZone game uses what Minster does not have: {{name}}.",
  "bga-expansion":
    "This Board Game Arena game has tiles or figures beyond the base game. Minster reads that site's logs of the base game only.",
  "bga-no-game": "This Board Game Arena log holds no game of Carcassonne.",
  "bga-out-of-turn":
    "Move {{move}} ({{text}}) is made out of turn. The Board Game Arena log has a gap, or a player's turn was skipped.",
  "unreadable-move":
    'Move {{move}} ("{{text}}") cannot be read. Moves look like "place V 1,0 90", "meeple 1,0 road:W" or "pass".',
  "illegal-move": "Move {{move}} ({{text}}) is illegal. {{reason}}",
  "not-in-hand": "Move {{move}} ({{text}}) is illegal. That is not the tile in hand.",
  "hand-fits": "Move {{move}} ({{text}}) is illegal. A tile is discarded only when none in the hand fits.",
  "past-turn": "Move {{move}} ({{text}}) comes after a draw or a change of player, so it must be sent on its own.",
};

export const EXPECTATIONS: Readonly<Record<Expectation, string>> = {
  text: "text in quotes",
  list: "a list",
  object: "an object",
  boolean: "true or false",
  "whole-number": "a whole number, 0 or more",
  players: "a list of two to six names",
  seats: "a list with one seat for each player",
  "player-index": "the number of a player, counted from 0",
  "move-count": "at most the number of moves",
  "forfeit-reason": '"resigned" or "timeout"',
  "legal-moves": "a list of moves that are legal now",
  hand: '"ahead" or the number 3',
  "tile-count": "a whole number, 1 or more",
  ties: '"shared" or "starter-loses"',
  tile: "the id of a tile",
  bga: "as Board Game Arena logs it",
  jcz: "as JCloisterZone saves it",
};

const KNOWN_RULES = RULE_OPTIONS.map(
  ({ name, values }) => `${name} (${values.map((value) => JSON.stringify(value)).join(" | ")})`,
);

interface Wording {
  refusal(refusal: Refusal): string;
  expected(expected: Expectation): string;
}

/** What goes into the gaps of a problem's sentence, in any language. */
export function problemValues(problem: Problem, wording: Wording): Record<string, unknown> {
  return {
    ...problem,
    ...("refusal" in problem && { reason: wording.refusal(problem.refusal) }),
    ...("expected" in problem && { expected: wording.expected(problem.expected) }),
    known: (problem.code === "unknown-rule" ? KNOWN_RULES : EXPANSIONS).join(", "),
  };
}

export function problemMessage(problem: Problem): string {
  const wording: Wording = { refusal: refusalMessage, expected: (expected) => EXPECTATIONS[expected] };
  return fillIn(PROBLEMS[problem.code], problemValues(problem, wording));
}
