// What the base game and each expansion give to the rules page (`guide.ts`) and the tutorial (`lessons.ts`).
import type { Expansion, Rules } from "../../rules/types.ts";
import type { Language } from "../../text/i18n.ts";

export type GameSet = Expansion | "base";
export type Text = Readonly<Record<Language, string>>;

/** A turn is its moves, with "; " between. A tile's move needs no "place", and a tile alone is followed by a pass. */
export type Turn = string;

/** Only the moves are written: the engine finds every figure, point and sum. Red begins, and Blue follows. */
export interface Example {
  id: string;
  caption: Text;
  /** Besides the set that it belongs to. */
  with?: Expansion[];
  rules?: Partial<Rules>;
  turns: Turn[];
  /** A tile in hand, whose legal squares are shown. */
  drawn?: string;
  /** What the page's words make of it, for the test. */
  scores: number[];
}

export interface Topic {
  title: Text;
  /** A line for each paragraph. */
  text?: Text;
  rulings?: Text[];
  examples?: Example[];
}

export interface Guide {
  topics: Topic[];
  /** Shown in the chapter on the German Cathedrals. */
  withCathedrals?: Omit<Topic, "title">;
  /** Its rows in the table of points. */
  points?: Record<"what" | "finished" | "open", Text>[];
  /** By tile: what there is to say of the real building. */
  tileNotes?: Record<string, Text>;
}

/** A turn of the learner's, and what is played after it. */
export interface Task {
  text: Text;
  turn: Turn;
  /** Any placement of the tile will do. */
  anywhere?: boolean;
  reply?: Turn[];
}

/** A short scripted game, in which the learner has the first seat. */
export interface Lesson {
  id: string;
  title: Text;
  /** What has been played before it begins. */
  laid?: Turn[];
  tasks: Task[];
  done: Text;
}
