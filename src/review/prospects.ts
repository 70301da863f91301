// What a turn does to the turns to come: which features can still be finished, joined or taken.
import type { Game } from "../rules/game.ts";
import type { Feature, Square } from "../rules/types.ts";
import { type Change, covers, type Effect, type Fate, heldFeatures, sameSquare } from "./effect.ts";

/** A square that no more tiles than this fit is hard to fill. */
const FEW_TILES = 3;
/** Nobody fights over a feature worth less. */
const WORTH_JOINING = 3;

/** A feature that one tile could join to a larger one, whose holders would then have to share it or give it up. */
interface Threat {
  raiders: number[];
  target: Feature;
  /** How many of the tiles left would do it. */
  tiles: number;
}

function copiesOf({ pile }: Game, fits: readonly { tile: string }[], inHand?: string): number {
  const tiles = [...new Set(fits.map(({ tile }) => tile))];
  return tiles.reduce((sum, tile) => sum + (pile.get(tile) ?? 0) - Number(tile === inHand), 0);
}

/** How many of the tiles left fit the hardest of a feature's open squares. */
function fewestFits(game: Game, { openSquares }: Feature, inHand?: string): number {
  const reachable = game.openSquares.filter((square) => openSquares.some((open) => sameSquare(open, square)));
  return Math.min(...reachable.map((square) => copiesOf(game, game.fitsAt(square), inHand)));
}

function isTrapped(game: Game, { openSquares }: Feature): boolean {
  return game.deadSquares.some((dead) => openSquares.some((open) => sameSquare(open, dead)));
}

function ofGaps({ before, after, mover, placement }: Change, { anchor, was, is }: Fate): Effect[] {
  const isMine = is.holders.includes(mover);
  const isNear = ({ x, y }: Square): boolean => Math.abs(x - placement.x) + Math.abs(y - placement.y) <= 1;
  const isShared = isMine && is.holders.length > 1;
  if (is.kind === "field" || is.finished || is.holders.length === 0 || isShared || isTrapped(before, was)) return [];
  const facts = { anchor, feature: is, owners: is.holders };
  if (isTrapped(after, is)) return [{ kind: isMine ? "trapsOwn" : "traps", weight: 4 + is.points / 2, ...facts }];

  // While the river or a volcano holds tiles back, `fitsAt` does not know them all.
  if (after.drawable.size === after.pile.size && [...was.openSquares, ...is.openSquares].some(isNear)) {
    const [count, earlier] = [fewestFits(after, is), fewestFits(before, was, placement.tile)];
    if (count <= FEW_TILES && count < earlier)
      return [{ kind: isMine ? "blocksOwn" : "blocks", count, weight: 4 - count / 2 + is.points / 4, ...facts }];
    if (earlier <= FEW_TILES && count > FEW_TILES)
      return [{ kind: isMine ? "eases" : "easesTheirs", count, weight: 3, ...facts }];
  }
  const count = is.openSquares.length;
  if (is.kind !== "city" && is.kind !== "road") return [];
  if (count > was.openSquares.length) return [{ kind: isMine ? "widensOwn" : "widens", count, weight: 1.5, ...facts }];
  return isMine && count === 1 && was.openSquares.length > 1 ? [{ kind: "nears", weight: 2, ...facts }] : [];
}

/** Tries every tile that fits between the two. */
function threatBetween(game: Game, raider: Feature, target: Feature): Threat[] {
  const raiders = raider.holders.filter((player) => !target.holders.includes(player));
  if (raider.kind !== target.kind || raiders.length === 0) return [];
  if (target.points < WORTH_JOINING || raider.points >= target.points) return [];
  const between = raider.openSquares.filter((square) => target.openSquares.some((open) => sameSquare(open, square)));
  const joining = between
    .flatMap((square) => game.fitsAt(square))
    .filter((fit) => {
      game.play({ kind: "place", ...fit });
      const joined = game.featureAt(target.places[0]) as Feature;
      game.undo();
      return covers(joined, raider.places[0]) && raiders.some((player) => joined.holders.includes(player));
    });
  return joining.length > 0 ? [{ raiders, target, tiles: copiesOf(game, joining) }] : [];
}

function threatsIn(game: Game): Threat[] {
  const trial = game.clone();
  const held = heldFeatures(game).filter(({ kind }) => kind === "road" || kind === "city" || kind === "field");
  return held.flatMap((raider) => held.flatMap((target) => threatBetween(trial, raider, target)));
}

function ofThreats({ before, after, mover }: Change, fates: readonly Fate[]): Effect[] {
  const [earlier, later] = [threatsIn(before), threatsIn(after)];
  const isSame = (old: Threat, now: Threat): boolean =>
    `${old.raiders}` === `${now.raiders}` && covers(now.target, old.target.places[0]);
  const made = later
    .filter((now) => !earlier.some((old) => isSame(old, now)))
    .flatMap(({ raiders, target, tiles }): Effect[] => {
      const facts = { anchor: target.places[0], feature: target, count: tiles, weight: 2 + target.points / 2 };
      if (raiders.includes(mover)) return [{ kind: "threatens", owners: target.holders, ...facts }];
      return target.holders.includes(mover) ? [{ kind: "exposes", owners: [mover], rivals: raiders, ...facts }] : [];
    });
  const parried = earlier
    .filter((old) => old.target.holders.includes(mover) && !later.some((now) => isSame(old, now)))
    .flatMap(({ raiders, target }): Effect[] => {
      const { anchor, is } = fates.find((fate) => covers(target, fate.anchor)) as Fate;
      if (raiders.some((player) => is.holders.includes(player))) return [];
      return [{ kind: "guards", anchor, feature: is, owners: [mover], rivals: raiders, weight: 1 + is.points / 2 }];
    });
  return [...made, ...parried];
}

/** A road or city on the new tile that the next player may take, and that is worth taking. */
function ofGifts({ after, placement }: Change): Effect[] {
  const { meeple, large } = after.supply(after.turnPlayer);
  if (meeple + large === 0) return [];
  return after
    .features()
    .filter(({ kind, points }) => kind === "city" || (kind === "road" && points >= WORTH_JOINING))
    .filter(({ finished, figures }) => !finished && figures.length === 0)
    .filter((feature) => feature.places.some((place) => sameSquare(place, placement)) && !isTrapped(after, feature))
    .map((feature) => ({
      kind: "leaves",
      anchor: feature.places[0],
      feature,
      owners: [],
      rivals: [after.turnPlayer],
      count: feature.points,
      weight: feature.points / feature.openSquares.length,
    }));
}

export function effectsOnProspects(change: Change, fates: readonly Fate[]): Effect[] {
  const { phase } = change.after;
  if (phase === "over") return [];
  const gaps = fates.flatMap((fate) => ofGaps(change, fate));
  // A tile can be tried only once the dragon has flown, and the flight is no part of the turn.
  return phase === "tile" ? [...gaps, ...ofThreats(change, fates), ...ofGifts(change)] : gaps;
}
