// One thing that a turn does. Every effect is a fact about the board, never an opinion.
import type { Feature, PlacedFigure } from "../rules/types.ts";

/** What serves the mover. */
type Merit =
  | "finishes"
  | "scores"
  | "takesOver"
  | "joins"
  | "threatens"
  | "guards"
  | "banishes"
  | "rescues"
  | "traps"
  | "blocks"
  | "widens"
  | "eases"
  | "nears"
  | "claims"
  | "banks"
  | "grows"
  | "keeps"
  | "again"
  | "gains"
  | "outscores";

/** What serves the others. */
type Flaw =
  | "gives"
  | "feeds"
  | "loses"
  | "letsIn"
  | "exposes"
  | "banishesOwn"
  | "releases"
  | "trapsOwn"
  | "blocksOwn"
  | "widensOwn"
  | "easesTheirs"
  | "leaves"
  | "strands"
  | "spends"
  | "spendsLast";

export interface Facts {
  /** As the turn leaves it. */
  feature?: Feature;
  /** Whose the feature is called: the mover's, their rivals', or nobody's. */
  owners?: number[];
  /** The other players concerned. */
  rivals?: number[];
  /** One that leaves the table. */
  figure?: PlacedFigure;
  /** Its number: points, or else the tiles or open squares that the kind speaks of. */
  count?: number;
  /** The mover's figures that go home, not counting one placed in this turn. */
  freed?: number;
  /** Picks among the kind's sentences. */
  variant?: string;
  /** Roughly how many points it matters by. It only decides what is said first; at 0, it is true but not said. */
  weight: number;
}

export interface Effect extends Facts {
  /** An expansion may add kinds of its own. */
  kind: Merit | Flaw | (string & {});
  isMerit: boolean;
}

export const merit = (kind: Merit, facts: Facts): Effect => ({ kind, isMerit: true, ...facts });
export const flaw = (kind: Flaw, facts: Facts): Effect => ({ kind, isMerit: false, ...facts });

/** Roughly what a meeple in hand is worth. */
export const MEEPLE = 3;
