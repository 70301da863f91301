// One thing that a turn does to a feature. Every effect is a fact about the board, never an opinion.
import type { Game } from "../rules/game.ts";
import type { Feature, Move, Place, Square } from "../rules/types.ts";
import type { Placement } from "./turns.ts";

/** What serves the mover. */
export const MERITS = [
  "finishes",
  "takesOver",
  "joins",
  "banishes",
  "recalls",
  "traps",
  "blocks",
  "threatens",
  "guards",
  "claims",
  "grows",
  "eases",
  "nears",
  "widens",
  "fairy",
  "keeps",
] as const;

/** What serves the others. */
export type Flaw =
  | "gives"
  | "loses"
  | "letsIn"
  | "trapsOwn"
  | "blocksOwn"
  | "exposes"
  | "easesTheirs"
  | "feeds"
  | "widensOwn"
  | "leaves"
  | "spends"
  | "spendsLast";

export interface Effect {
  kind: (typeof MERITS)[number] | Flaw;
  /** As the turn leaves it. */
  feature: Feature;
  /** A place on the feature, the same for any turn that affects it if it was there before. */
  anchor: Place;
  /** Whose it is: the mover, their rivals, or nobody. */
  owners: number[];
  /** The other players concerned. */
  rivals?: number[];
  /** Its number: points, or else the tiles or open squares that the kind speaks of. */
  count?: number;
  /** The mover's figures that go home, not counting one placed in this turn. */
  freed?: number;
  /** Roughly how many points it matters by. It only decides what is said first. */
  weight: number;
}

/** A turn, with the game on either side of it. */
export interface Change {
  before: Game;
  after: Game;
  mover: number;
  placement: Placement;
  stepTwo?: Move;
}

/** A feature with figures, on either side of a turn. One that was scored still has them. */
export interface Fate {
  anchor: Place;
  was: Feature;
  is: Feature;
}

export const sameSquare = (one: Square, other: Square): boolean => one.x === other.x && one.y === other.y;

export function covers({ places }: Feature, place: Place): boolean {
  return places.some((member) => sameSquare(member, place) && member.spot === place.spot);
}

export function heldFeatures(game: Game): Feature[] {
  const features = game.figures.map((figure) => game.featureAt(figure) as Feature);
  return features.filter((feature, at) => features.findIndex((other) => covers(other, feature.places[0])) === at);
}

/** The feature at a place once the turn is made, with its figures even if the turn scored it. */
export function featureAfter({ after }: Change, place: Place): Feature {
  const scored = after.history.at(-1)?.events.flatMap((event) => (event.cause === "finished" ? [event.feature] : []));
  return scored?.find((feature) => covers(feature, place)) ?? (after.featureAt(place) as Feature);
}

export function fatesOf(change: Change): Fate[] {
  return heldFeatures(change.before).map((was) => ({
    anchor: was.places[0],
    was,
    is: featureAfter(change, was.places[0]),
  }));
}
