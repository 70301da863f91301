// What an expansion tells the game screen, in its folder's screen.ts.
import type { Language } from "../../text/i18n.ts";
import type { Sound } from "./sounds.ts";

interface ActionWords {
  /** On its button. That of a move with a figure or a player may use {{figure}} and {{name}}. */
  name: string;
  /** What it does. */
  line: string;
  /** Asks where, unless it is a figure that goes on a spot. */
  prompt?: string;
  /** Labels one of its options, with {{where}} and the {{figure}} that stands there. */
  option?: string;
  /** On the main button, if it does not simply confirm the turn. */
  confirm?: string;
}

interface DecisionWords {
  yours: string;
  /** With {{name}}. */
  theirs: string;
  prompt: string;
  decline?: string;
  /** With these two, a player may have the decision declined without being asked. */
  stopAsking?: string;
  askAgain?: string;
}

export interface ScreenWords {
  /** By kind of move, or by `KIND-on-SPOT` for a figure that goes where there is no feature. */
  action?: Record<string, ActionWords>;
  decision?: Record<string, DecisionWords>;
  /** What a tile's symbol means for the turn. */
  symbol?: Record<string, string>;
  /** A kind of edge, without an article. */
  edge?: Record<string, string>;
  /** The holder of a title, with the {{size}} to beat. */
  holder?: Record<string, string>;
}

export interface ScreenPart {
  words: Record<Language, ScreenWords>;
  /** The piece that stands for a kind of move or decision, where that has another name. */
  icons?: Record<string, string>;
  /** By kind of move. */
  sounds?: Record<string, Sound>;
  /** Decisions that only complete the move before, and are confirmed together with it. */
  completing?: readonly string[];
  /** By kind of move, the decision that it declines, where that has words for `stopAsking`. */
  declines?: Record<string, string>;
  /** Causes of scorings that come only at the end of the game. */
  finalCauses?: readonly string[];
}
