// Plays a score sheet through the engine, as far as it can be played. It never skips a turn, as every later meeple
// would then go to the wrong player: it stops, and says what it needs to know.
import { makeMove, parseMove } from "../record/notation.ts";
import { Game } from "../rules/game.ts";
import type { GameOptions, Move, PlacedTile, PlayedMove, Refusal } from "../rules/types.ts";
import { type Edit, isDiscard, type Line, type Part, type Sheet, sheetOf } from "./sheet.ts";

/** A move that a correction has made illegal. It stays on the sheet, and counts again if another makes it legal. */
export interface Lapse {
  move: Move;
  refusal: Refusal;
}

/** What came of a line. */
export interface Outcome {
  player: number;
  played: PlayedMove[];
  /** A step 2 that became a pass, a discard that is ignored, or the first of the dragon's steps that are left over. */
  lapses: Lapse[];
}

export interface Question {
  at: number;
  /** `surplus`: the tiles ran out before this line, so some line is one too many. */
  part: Part | "surplus";
  /** Why what stands there will not do. */
  refusal?: Refusal;
  /** It is about a turn of the past, and not the game's next move. */
  repair: boolean;
}

export interface Reckoning extends Sheet {
  game: Game;
  /** One for each line, up to that of the question. */
  outcomes: Outcome[];
  /** None when the game is over. */
  question?: Question;
}

const PASS: Move = { kind: "pass" };

const read = (text: string | undefined): Move | undefined => (text === undefined ? undefined : parseMove(text));

/** Plays what it can of a line into `outcome`, and gives what is missing. */
function playLine(game: Game, line: Line, outcome: Outcome): Pick<Question, "part" | "refusal"> | undefined {
  const attempt = (move: Move): Refusal | undefined => {
    const refusal = game.check(move);
    if (!refusal) outcome.played.push(game.play(move));
    return refusal;
  };
  const playOrLapse = (move: Move): boolean => {
    const refusal = attempt(move);
    if (refusal) outcome.lapses.push({ move, refusal });
    return !refusal;
  };

  const tile = read(line.tile);
  if (tile && isDiscard(line)) return void playOrLapse(tile);
  if (game.phase === "over") return { part: "surplus" };
  const misfit = tile && attempt(tile);
  if (!tile || misfit) return { part: "tile", refusal: misfit };

  const action = read(line.action);
  if (!action) return { part: "action" };
  if (!playOrLapse(action)) attempt(PASS);

  for (const step of line.flight.flatMap((text) => read(text) ?? [])) {
    if (game.phase !== "dragon") return void playOrLapse(step);
    const refusal = attempt(step);
    if (refusal) return { part: "flight", refusal };
  }
  return game.phase === "dragon" ? { part: "flight" } : undefined;
}

export function reckon(options: GameOptions, edits: readonly Edit[]): Reckoning {
  const sheet = sheetOf(edits);
  const { lines } = sheet;
  const game = new Game(options);
  const outcomes: Outcome[] = [];
  for (const [at, line] of lines.entries()) {
    outcomes.push({ player: game.turnPlayer, played: [], lapses: [] });
    const missing = playLine(game, line, outcomes[at]);
    if (!missing) continue;
    const underWay = at === lines.length - 1 && outcomes[at].played.length > 0 && !line.was && !missing.refusal;
    return { ...sheet, game, outcomes, question: { at, ...missing, repair: !underWay } };
  }
  if (sheet.ended && game.phase !== "over") game.play({ kind: "end" });
  const question = game.phase === "over" ? undefined : { at: lines.length, part: "tile" as const, repair: false };
  return { ...sheet, game, outcomes, question };
}

/** The edits that answer the open question with a legal move. A step 2 that can only be a pass is not asked for. */
export function answer({ game, lines, question }: Reckoning, move: Move): Edit[] {
  if (!question) return [];
  const { at } = question;
  const entry = { at, move: makeMove(move) };
  if (move.kind === "discard") return [{ kind: "discard", ...entry }];
  if (move.kind === "dragon")
    return [{ kind: "flight", step: (game.dragon?.flight?.visited.length ?? 1) - 1, ...entry }];
  if (move.kind !== "place") return [{ kind: "action", ...entry }];

  const trial = game.clone();
  trial.play(move);
  const tile: Edit = { kind: "tile", ...entry };
  if (trial.legalMoves().length > 1) return [tile];
  // A meeple that this turn had before is kept on the sheet, so that it lapses with a notice.
  return [tile, { kind: "action", at, move: lines[at]?.action ?? lines[at]?.was?.action ?? makeMove(PASS) }];
}

/** The edits that end the game. A tile just laid gets no meeple; a flight or a repair has to be finished first. */
export function ending(reckoning: Reckoning): Edit[] {
  const { question } = reckoning;
  return [...(question?.part === "action" && !question.repair ? answer(reckoning, PASS) : []), { kind: "end" }];
}

/** Where a tile that is asked for again lay before. */
export function formerPlacement({ lines }: Sheet, { at, part }: Question): PlacedTile | undefined {
  const move = part === "tile" ? read(lines[at]?.tile ?? lines[at]?.was?.tile) : undefined;
  return move?.kind === "place" ? move : undefined;
}

/** The number of the turn on a line, from 1. Discards are not counted. */
export function turnNumber({ lines }: Sheet, at: number): number {
  return lines.slice(0, at).filter((line) => !isDiscard(line)).length + 1;
}
