// Plays a score sheet through the engine, as far as it can be played. It never skips a turn, as every later meeple
// would then go to the wrong player: it stops, and says what it needs to know.
import { makeMove, parseMove } from "../record/notation.ts";
import { Game } from "../rules/game.ts";
import type { GameOptions, Move, PlacedTile } from "../rules/types.ts";
import { type Gap, type Outcome, replayLine, topicOf } from "./replay-line.ts";
import { type Edit, type ScoreSheet, sheetOf } from "./score-sheet.ts";

export interface Question extends Gap {
  at: number;
  /** It is about a turn of the past, and not the game's next move. */
  repair: boolean;
}

export interface ReplayedSheet extends ScoreSheet {
  game: Game;
  /** One for each line, up to that of the question. */
  outcomes: Outcome[];
  /** None when the game is over. */
  question?: Question;
}

export function replaySheet(options: GameOptions, edits: readonly Edit[]): ReplayedSheet {
  const sheet = sheetOf(edits);
  const { lines } = sheet;
  const game = new Game(options);
  const outcomes: Outcome[] = [];
  for (const [at, line] of lines.entries()) {
    outcomes.push({ player: game.turnPlayer, played: [], lapses: [], chosen: [] });
    const gap = replayLine(game, line, outcomes[at]);
    if (!gap) continue;
    const underWay = at === lines.length - 1 && outcomes[at].played.length > 0 && !line.was && !gap.refusal;
    return { ...sheet, game, outcomes, question: { at, ...gap, repair: !underWay } };
  }
  if (sheet.ended && game.decision) game.play({ kind: "end" });
  return { ...sheet, game, outcomes, question: game.decision && { at: lines.length, part: "tile", repair: false } };
}

/** The edit that answers the open question with a legal move. */
export function answer({ game, question }: ReplayedSheet, move: Move): Edit[] {
  if (!question || !game.decision) return [];
  const entry = { at: question.at, move: makeMove(move) };
  if (question.part === "steps") {
    return [{ kind: "step", topic: topicOf(game.decision), index: question.index ?? 0, ...entry }];
  }
  if (question.part === "action") {
    const repeats = game.choices().some((choice) => choice.repeats && makeMove(choice.move) === entry.move);
    return [{ kind: repeats ? "prelude" : "action", ...entry }];
  }
  if (move.kind === "discard") return [{ kind: "discard", ...entry }];
  return [{ kind: "tile", ...entry, ...(game.turnKind === "extra" && { extra: true }) }];
}

/** The edits that end the game. A tile just laid gets no meeple; any other question has to be answered first. */
export function ending(sheet: ReplayedSheet): Edit[] {
  const { question } = sheet;
  return [...(question?.part === "action" && !question.repair ? answer(sheet, { kind: "pass" }) : []), { kind: "end" }];
}

/** Where a tile that is asked for again lay before. */
export function formerPlacement({ lines }: ScoreSheet, { at, part }: Question): PlacedTile | undefined {
  const move = part === "tile" ? parseMove(lines[at]?.tile ?? lines[at]?.was?.tile ?? "") : undefined;
  return move?.kind === "place" ? move : undefined;
}
