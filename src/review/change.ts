// A turn, or any other decision, with the game on either side of it.
import type { Game } from "../rules/game.ts";
import type { Feature, GameEvent, Move, Place, PlacedFigure, PlacedTile, Square } from "../rules/types.ts";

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

export const sameSquare = (one: Square, other: Square): boolean => one.x === other.x && one.y === other.y;
export const samePlace = (one: Place, other: Place): boolean => sameSquare(one, other) && one.spot === other.spot;
export const covers = ({ places }: Feature, place: Place): boolean => places.some((each) => samePlace(each, place));
export const overlap = (one: Feature, other: Feature): boolean => one.places.some((place) => covers(other, place));

/** What a feature pays a player as it stands. */
export function worthTo({ holders, points }: Feature, player: number): number {
  return holders.includes(player) ? points : 0;
}

/** Describing features is dear, and a position is asked many times. Its copies have the very same history. */
const held = new WeakMap<Game["history"], Feature[]>();

export function heldFeatures(game: Game): Feature[] {
  const known = held.get(game.history);
  if (known) return known;
  const features: Feature[] = [];
  for (const figure of game.figures) {
    const feature = features.some((found) => covers(found, figure)) ? undefined : game.featureAt(figure);
    if (feature) features.push(feature);
  }
  held.set(game.history, features);
  return features;
}

/** Whether it needs a square that no tile left fits. */
export function isDead(game: Game, { kind, openSquares }: Feature): boolean {
  return kind !== "field" && game.deadSquares.some((dead) => openSquares.some((open) => sameSquare(open, dead)));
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

/** The figure that it puts on the table, even if that goes home at once. */
export function placedFigure(change: Change): PlacedFigure | undefined {
  const figures = [...change.after.figures, ...scoredFeatures(change).flatMap((feature) => feature.figures)];
  const isPlacedBy = (figure: PlacedFigure, move: Move): boolean =>
    move.kind === figure.figure && "spot" in move && samePlace(move, figure);
  return figures.find((figure) => change.moves.some((move) => isPlacedBy(figure, move)));
}

/** How many more tiles a player lays, if turns go round and nothing is discarded. */
export function turnsLeft({ after, drawsLeft }: Change, player: number): number {
  const isTurnOver = after.phase === "tile";
  const next = after.turnPlayer + (isTurnOver ? 0 : 1);
  const wait = (player - next + 2 * after.players) % after.players;
  return Math.max(0, Math.ceil((drawsLeft - wait) / after.players));
}

/** `limit` is how many tiles a short game has still to play, the one in hand among them. */
export function changeOf(before: Game, steps: readonly Move[], limit = Infinity): Change {
  const after = before.clone();
  const played = steps.map((move) => after.play(move));
  const drawsLeft = Math.min(after.tilesLeft, limit - (before.tilesLeft - after.tilesLeft));
  const isCutShort = drawsLeft === 0 && !after.check({ kind: "end" });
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
