// Plays one line of a score sheet on the engine, and says what is missing from it or no longer holds.
import { makeMove, parseMove } from "../record/notation.ts";
import type { Game } from "../rules/game.ts";
import type { Decision, Move, PlayedMove, Refusal } from "../rules/types.ts";
import { isDiscard, type Line, type Part } from "./score-sheet.ts";

/**
 * What a correction has done to a later line. A move that it made illegal stays on the sheet, and counts again if
 * another makes it legal. `extra` and `usual` say what kind of turn this has now become, which shifts whose it is.
 */
export type Lapse =
  | { kind: "discard" | "prelude" | "action" | "step"; move: Move; refusal: Refusal }
  | { kind: "extra" | "usual"; move: Move };

/** What came of a line. */
export interface Outcome {
  player: number;
  played: PlayedMove[];
  lapses: Lapse[];
  /** The parts in which there was something to choose. */
  chosen: Part[];
}

export interface Gap {
  /** `surplus`: the tiles ran out before this line, so some line is one too many. */
  part: Part | "surplus";
  /** Why what stands there will not do. */
  refusal?: Refusal;
  /** For a step: how many on its topic have been played. */
  index?: number;
}

const read = (text: string | undefined): Move | undefined => (text === undefined ? undefined : parseMove(text));

export function topicOf({ kind, focus, stepsLeft }: Decision): string {
  return focus && stepsLeft === undefined ? `${kind} ${focus.x},${focus.y}` : kind;
}

/** What a player does without a word when they draw: they turn down whatever they could have laid in its place. */
export function declineBeforeDraw({ decision, turnKind }: Game): Move | undefined {
  return decision?.opensTurn && turnKind !== "last" ? decision.decline : undefined;
}

function attempt(game: Game, move: Move, outcome: Outcome): Refusal | undefined {
  const refusal = game.check(move);
  if (!refusal) outcome.played.push(game.play(move));
  return refusal;
}

function attemptOpening(game: Game, move: Move, outcome: Outcome): Refusal | undefined {
  const decline = "tile" in move ? declineBeforeDraw(game) : undefined;
  if (decline) game.play(decline);
  const refusal = attempt(game, move, outcome);
  if (refusal && decline) game.undo();
  return refusal;
}

function playAction(game: Game, line: Line, outcome: Outcome): Gap | undefined {
  for (const move of line.prelude.flatMap((text) => read(text) ?? [])) {
    const refusal = attempt(game, move, outcome);
    if (refusal) outcome.lapses.push({ kind: "prelude", move, refusal });
  }
  const hasChoice = game.legalMoves().length > 1;
  if (hasChoice || line.prelude.length > 0) outcome.chosen.push("action");
  // With no choice nothing is written, so that it is asked for once a correction makes one.
  const move = read(line.action ?? (hasChoice ? undefined : (line.was?.action ?? "pass")));
  if (!move) return { part: "action" };
  const refusal = attempt(game, move, outcome);
  if (!refusal) return undefined;
  outcome.lapses.push({ kind: "action", move, refusal });
  return void attempt(game, { kind: "pass" }, outcome);
}

function playSteps(game: Game, line: Line, outcome: Outcome): Gap | undefined {
  const left = [...line.steps];
  const answered: string[] = [];
  while (game.decision && !game.decision.opensTurn) {
    const topic = topicOf(game.decision);
    const next = left.findIndex((step) => step.topic === topic);
    const move = next < 0 ? undefined : read(left.splice(next, 1)[0].move);
    const refusal = move && attempt(game, move, outcome);
    if (!move || refusal) return { part: "steps", refusal, index: answered.filter((one) => one === topic).length };
    if (answered.push(topic) === 1) outcome.chosen.push("steps");
  }
  // One notice a topic is enough, and a step that did nothing is not missed.
  for (const [index, step] of left.entries()) {
    const move = read(step.move);
    const refusal = move?.kind !== "pass" && move && game.check(move);
    const isFirst = left.findIndex(({ topic }) => topic === step.topic) === index;
    if (move && refusal && isFirst) outcome.lapses.push({ kind: "step", move, refusal });
  }
  return undefined;
}

/** Plays what it can of a line into `outcome`, and gives what is missing. */
export function replayLine(game: Game, line: Line, outcome: Outcome): Gap | undefined {
  const move = read(line.tile);
  if (move && isDiscard(line)) {
    const refusal = attemptOpening(game, move, outcome);
    return void (refusal && outcome.lapses.push({ kind: "discard", move, refusal }));
  }
  if (!game.decision || (game.turnKind === "last" && move?.kind === "place")) return { part: "surplus" };
  if (!move) return { part: "tile" };
  const decline = declineBeforeDraw(game);
  // This was a turn after the last tile, and now a tile is left for it.
  if (decline && makeMove(decline) === line.tile) return { part: "tile" };

  const isExtra = game.turnKind === "extra";
  const refusal = attemptOpening(game, move, outcome);
  if (refusal) return { part: "tile", refusal };
  outcome.chosen.push("tile");
  if (isExtra !== (line.extra ?? false)) outcome.lapses.push({ kind: isExtra ? "extra" : "usual", move });
  return (game.phase === "figure" ? playAction(game, line, outcome) : undefined) ?? playSteps(game, line, outcome);
}
