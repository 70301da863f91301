// The tutorial's lessons: short scripted games, in which the learner has the first seat.
import { makeMove, parseMove } from "../../../record/notation.ts";
import { Game } from "../../../rules/game.ts";
import type { Move } from "../../../rules/types.ts";
import type en from "./locales/en.ts";

export type Chapter = "basics" | "cathedrals";
export type LessonId = keyof typeof en.lessons;

/** A turn of the learner's, and what is played after it. */
export interface Task {
  tile: string;
  /** Square and rotation. Without them, any legal placement will do. */
  at?: string;
  /** Step 2, if it is not a pass. */
  meeple?: string;
  reply?: string[];
}

export interface Lesson {
  id: LessonId;
  chapter: Chapter;
  /** Tiles that lie there at the start: an even number, so that the learner is next. */
  laid?: string[];
  tasks: Task[];
}

export const LESSONS: readonly Lesson[] = [
  { id: "tile", chapter: "basics", tasks: [{ tile: "V" }] },
  {
    id: "road",
    chapter: "basics",
    tasks: [
      { tile: "W", at: "1,0 0", meeple: "1,0 road:W", reply: ["place U -1,0 0", "pass"] },
      { tile: "A", at: "-2,0 270" },
    ],
  },
  {
    id: "city",
    chapter: "basics",
    tasks: [
      { tile: "F", at: "0,-1 90", meeple: "0,-1 city:N", reply: ["place N 0,-2 180", "pass"] },
      { tile: "E", at: "1,-2 270" },
    ],
  },
  {
    id: "monastery",
    chapter: "basics",
    laid: ["U 1,0 0", "U -1,0 0", "E -1,1 270", "V 1,1 270", "V -1,2 0", "V 2,0 0"],
    tasks: [
      { tile: "B", at: "0,1 0", meeple: "0,1 monastery", reply: ["place E 0,2 180", "pass"] },
      { tile: "U", at: "1,2 90" },
    ],
  },
  {
    id: "sharing",
    chapter: "basics",
    tasks: [
      { tile: "D", at: "1,0 0", meeple: "1,0 city:N", reply: ["place N 0,-1 180", "meeple 0,-1 city:E"] },
      { tile: "N", at: "1,-1 270" },
    ],
  },
  {
    id: "farmer",
    chapter: "basics",
    laid: ["E 0,-1 180", "D 1,0 0"],
    tasks: [
      { tile: "U", at: "-1,0 0", meeple: "-1,0 field:NNW", reply: ["place V 2,0 0", "pass"] },
      { tile: "E", at: "1,-1 180", reply: ["end"] },
    ],
  },
  {
    id: "cathedralRoad",
    chapter: "cathedrals",
    laid: ["U -1,0 0", "E 0,-1 180"],
    tasks: [
      { tile: "munich", at: "1,0 0", meeple: "1,0 road:W", reply: ["place U -2,0 0", "pass"] },
      { tile: "A", at: "-3,0 270" },
    ],
  },
  {
    id: "loop",
    chapter: "cathedrals",
    laid: ["U 1,0 0", "V 1,1 0"],
    tasks: [
      { tile: "dresden", at: "0,1 0", meeple: "0,1 road:E", reply: ["place V 1,2 90", "pass"] },
      { tile: "V", at: "0,2 180" },
    ],
  },
  {
    id: "archbishop",
    chapter: "cathedrals",
    laid: ["U 1,0 0", "V 1,1 0", "V 1,2 90", "U -1,0 0"],
    tasks: [
      { tile: "munich", at: "0,1 0", meeple: "0,1 cathedral", reply: ["place U -1,1 0", "meeple -1,1 road:E"] },
      { tile: "V", at: "0,2 180", reply: ["place E -1,2 180", "pass"] },
      { tile: "A", at: "-2,1 270" },
    ],
  },
  {
    id: "unfinished",
    chapter: "cathedrals",
    tasks: [
      { tile: "ulm", at: "1,0 0", meeple: "1,0 cathedral", reply: ["place U -1,0 0", "meeple -1,0 road:E", "end"] },
    ],
  },
];

export function readMoves(texts: readonly string[]): Move[] {
  return texts.map((text) => parseMove(text) as Move);
}

/** A copy of the game, with the moves made. */
export function after(game: Game, moves: readonly Move[]): Game {
  const next = game.clone();
  for (const move of moves) next.play(move);
  return next;
}

export function startOf({ chapter, laid = [] }: Lesson): Game {
  const game = new Game({ players: 2, expansions: chapter === "cathedrals" ? ["german-cathedrals"] : [] });
  return after(game, readMoves(laid.flatMap((placement) => [`place ${placement}`, "pass"])));
}

/** Passing is always on offer, as it is in a real game. */
export function isOffered({ tile, at, meeple }: Task, move: Move): boolean {
  if (move.kind === "place") return at === undefined || makeMove(move) === `place ${tile} ${at}`;
  return move.kind === "pass" || makeMove(move) === `meeple ${meeple}`;
}
