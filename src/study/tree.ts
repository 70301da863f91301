// Variations as a tree of decisions. A step's first continuation is its main one.
import { makeMove } from "../record/notation.ts";
import { playNumbered } from "../record/replay.ts";
import { completes } from "../review/turns.ts";
import type { Game } from "../rules/game.ts";
import type { Move, Phase, PlayedMove } from "../rules/types.ts";
import { StudyError } from "./error.ts";

export const LIMITS = { moves: 3000, nesting: 12, comment: 2000, comments: 100_000 };

/** What one player decides at once, such as a tile and a figure. The root has no moves. */
export interface Step {
  moves: Move[];
  player: number;
  /** The decision that it begins with. */
  phase: Phase;
  turn: number;
  /** The number of moves played once it is over. */
  length: number;
  /** Its record stopped in the middle of it. */
  isOpen?: boolean;
  comment?: string;
  next: Step[];
}

/** The steps from the root to a place in the tree, both included. */
export type Trail = readonly Step[];

export const newRoot = (): Step => ({ moves: [], player: 0, phase: "tile", turn: 0, length: 0, next: [] });
export const endOf = (trail: Trail): Step => trail[trail.length - 1];
export const movesOf = (trail: Trail): Move[] => trail.flatMap(({ moves }) => moves);
export const keyOf = ({ moves }: Pick<Step, "moves">): string => moves.map(makeMove).join();

/** On along the main continuations, as far as they go. */
export function toLineEnd(trail: Trail): Trail {
  const whole = [...trail];
  for (let [step] = endOf(trail).next; step; [step] = step.next) whole.push(step);
  return whole;
}

/** The number of moves played, then each turning off the main continuation as `-DEPTH.BRANCH`: "24-9.1". */
export function makeCursor(trail: Trail): string {
  const turnings = trail.slice(1).flatMap((step, depth) => {
    const branch = trail[depth].next.indexOf(step);
    return branch > 0 ? [`${depth}.${branch}`] : [];
  });
  return [endOf(trail).length, ...turnings].join("-");
}

/** Goes as far as the tree allows. */
export function parseCursor(root: Step, cursor: string): Trail {
  const [length, ...turnings] = cursor.split("-");
  const branches = new Map(turnings.map((turning) => turning.split(".").map(Number) as [number, number]));
  const trail = [root];
  for (;;) {
    const step = endOf(trail).next[branches.get(trail.length - 1) ?? 0];
    if (!(step?.length <= Number(length))) return trail;
    trail.push(step);
  }
}

/** Adds a step, in the place of the `open` one that it completes, unless it is there already. */
function attach({ next }: Step, step: Step, open?: Step): Step {
  const known = next.find((other) => keyOf(other) === keyOf(step));
  next.splice(open ? next.indexOf(open) : next.length, 1, ...(known ? [] : [step]));
  if (known) known.comment ??= step.comment;
  return known ?? step;
}

/** Plays moves on `game`, which stands at the trail's end, and adds the steps that are new. Throws a `RecordError`. */
export function grow(trail: Trail, game: Game, moves: readonly Move[]): Trail {
  const grown = [...trail];
  let pending: PlayedMove[] = [];
  for (const [at, move] of moves.entries()) {
    pending.push(playNumbered(game, move));
    const isOpen = completes(game.phase);
    if (isOpen && at < moves.length - 1) continue;
    const [{ player, phase, turn }] = pending;
    const open = endOf(grown).isOpen ? grown.pop() : undefined;
    const own = [...(open?.moves ?? []), ...pending.map((played) => played.move)];
    const step = { player, phase, turn, next: [], ...open, moves: own, length: game.history.length, isOpen };
    grown.push(attach(endOf(grown), step, open));
    pending = [];
  }
  return grown;
}

const copyOf = (step: Step): Step => ({ ...step, next: step.next.map(copyOf) });

/** The same place in a copy of the tree, which may then be changed. */
const inCopy = (trail: Trail): Trail => parseCursor(copyOf(trail[0]), makeCursor(trail));

export function withMoves(trail: Trail, game: Game, moves: readonly Move[]): Trail {
  return grow(inCopy(trail), game.clone(), moves);
}

export function withComment(trail: Trail, comment: string): Trail {
  const copy = inCopy(trail);
  endOf(copy).comment = comment.trim() || undefined;
  return copy;
}

/** Without the last step and all that follows it. */
export function pruned(trail: Trail): Trail {
  const copy = inCopy(trail);
  const before = copy.slice(0, -1);
  endOf(before).next = endOf(before).next.filter((step) => step !== endOf(copy));
  return before;
}

/** With the trail as the main line. */
export function promoted(trail: Trail): Trail {
  const copy = inCopy(trail);
  for (const [depth, step] of copy.slice(1).entries())
    copy[depth].next = [step, ...copy[depth].next.filter((other) => other !== step)];
  return copy;
}

export const isMainLine = (trail: Trail): boolean => trail.slice(1).every((step, at) => trail[at].next[0] === step);

/** Only a line, with its comments. */
export function alone(trail: Trail): Step {
  return trail.reduceRight<Step[]>((next, step) => [{ ...step, next }], [])[0];
}

/** Throws a `StudyError` for a tree that could not be read again. */
export function checkLimits(root: Step): void {
  let moves = 0;
  let comments = 0;
  const visit = (step: Step, nesting: number): void => {
    const { length } = step.comment ?? "";
    moves += step.moves.length;
    comments += length;
    if (moves > LIMITS.moves) throw new StudyError({ code: "too-many-moves", limit: LIMITS.moves });
    if (nesting > LIMITS.nesting) throw new StudyError({ code: "too-nested", limit: LIMITS.nesting });
    if (length > LIMITS.comment) throw new StudyError({ code: "long-comment", limit: LIMITS.comment });
    if (comments > LIMITS.comments) throw new StudyError({ code: "too-much-comment", limit: LIMITS.comments });
    for (const [branch, next] of step.next.entries()) visit(next, nesting + Math.sign(branch));
  };
  visit(root, 0);
}
