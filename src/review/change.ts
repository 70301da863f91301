// A turn, or any other decision, with the game on either side of it.
import type { Game } from "../rules/game.ts";
import { samePlace } from "../rules/places.ts";
import type { Feature, GameEvent, Move, Place, PlacedFigure, PlacedTile } from "../rules/types.ts";
import { covers, figuresIn, heldFeatures, isMeeple } from "./features.ts";

export interface Change {
  before: Game;
  after: Game;
  mover: number;
  /** In their plain spelling. */
  moves: Move[];
  events: GameEvent[];
  /** The tile that it lays. */
  laid?: PlacedTile;
  /** The features with figures, on either side of it. One that was scored still has them. */
  fates: Fate[];
  /** How many more tiles will be played, which in a short game is fewer than are left. */
  drawsLeft: number;
}

export interface Fate {
  was: Feature;
  is: Feature;
}

/** Those that it scores, short of the final scoring. */
export function scoredFeatures({ events }: Pick<Change, "events">): Feature[] {
  return events.flatMap((event) => ("feature" in event && event.cause !== "final" ? [event.feature] : []));
}

/** The feature at a place once the turn is made, with its figures even if the turn scored it. */
export function featureAfter(change: Pick<Change, "after" | "events">, place: Place): Feature | undefined {
  const known = [...scoredFeatures(change), ...heldFeatures(change.after)];
  return known.find((feature) => covers(feature, place)) ?? change.after.featureAt(place);
}

/** The meeple that it puts on the table, even if that goes home at once. */
export function placedMeeple(change: Change): PlacedFigure | undefined {
  const figures = [...figuresIn(change.after), ...scoredFeatures(change).flatMap((feature) => feature.figures)];
  const isPlacedBy = (figure: PlacedFigure, move: Move): boolean =>
    move.kind === figure.figure && isMeeple(move.kind) && "spot" in move && samePlace(move, figure);
  return figures.find((figure) => change.moves.some((move) => isPlacedBy(figure, move)));
}

/** The mover's meeples that were on a feature before it. */
export function meeplesOn({ before, mover }: Change, feature: Feature): PlacedFigure[] {
  return figuresIn(before).filter((it) => it.player === mover && isMeeple(it.figure) && covers(feature, it));
}

/** How many more tiles a player lays, if turns go round and nothing is discarded. */
export function turnsLeft({ after, drawsLeft }: Change, player: number): number {
  const isTurnOver = after.decision?.opensTurn;
  const next = after.turnPlayer + (isTurnOver ? 0 : 1);
  const wait = (player - next + 2 * after.players) % after.players;
  return Math.max(0, Math.ceil((drawsLeft - wait) / after.players));
}

/** `limit` is how many tiles a short game has still to play, the one in hand among them. */
export function changeOf(before: Game, steps: readonly Move[], limit = Infinity): Change {
  const after = before.clone();
  const played = steps.map((move) => after.play(move));
  const drawsLeft = Math.min(after.tilesLeft, limit - (before.tilesLeft - after.tilesLeft));
  const isCutShort = drawsLeft === 0 && after.tilesLeft > 0 && after.decision?.opensTurn;
  const events = [...played, ...(isCutShort ? [after.play({ kind: "end" })] : [])].flatMap((step) => step.events);
  return {
    before,
    after,
    mover: before.toMove,
    moves: played.map(({ move }) => move),
    events,
    laid: after.tiles[before.tiles.length],
    fates: heldFeatures(before).map((was) => ({ was, is: featureAfter({ after, events }, was.places[0]) ?? was })),
    drawsLeft: after.phase === "over" ? 0 : drawsLeft,
  };
}
