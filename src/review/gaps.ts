// What a turn does to the squares that features still need: how many there are, and how many tiles fit them.
import type { Game } from "../rules/game.ts";
import { sameSquare } from "../rules/places.ts";
import type { Feature, PlacedTile, Square } from "../rules/types.ts";
import type { Change, Fate } from "./change.ts";
import { type Effect, type Facts, flaw, merit } from "./effect.ts";
import { fitsAt, isDead, isEndless } from "./features.ts";

/** A square that no more tiles than this fit is hard to fill. */
const FEW_TILES = 3;

/** How many of the tiles left are among these. One in hand is not left. */
export function copiesOf({ pile }: Game, fits: readonly PlacedTile[], inHand?: string): number {
  const tiles = [...new Set(fits.map(({ tile }) => tile))];
  return tiles.reduce((sum, tile) => sum + (pile.get(tile) ?? 0) - Number(tile === inHand), 0);
}

/** While some tiles are held back, `fitsAt` does not know them all. */
export const knowsAllFits = ({ drawable, pile }: Game): boolean => drawable.size === pile.size;

/** How many of the tiles left fit the hardest of a feature's open squares. */
function fewestFits(game: Game, { openSquares }: Feature, inHand?: string): number {
  const reachable = game.openSquares.filter((square) => openSquares.some((open) => sameSquare(open, square)));
  return Math.min(...reachable.map((square) => copiesOf(game, fitsAt(game, square), inHand)));
}

function ofGaps({ before, after, mover }: Change, laid: PlacedTile, { was, is }: Fate): Effect[] {
  if (isEndless(is) || is.finished || is.holders.length === 0 || isDead(before, was)) return [];
  const isMine = is.holders.includes(mover);
  // What befalls a shared feature befalls the rival too.
  const share = isMine && is.holders.length > 1 ? 0 : 1;
  const facts = (weight: number, count?: number): Facts => ({
    feature: is,
    owners: is.holders,
    count,
    weight: weight * share,
  });
  const hampers = (kind: "traps" | "blocks" | "widens", how: Facts): Effect =>
    isMine ? flaw(`${kind}Own`, how) : merit(kind, how);
  if (isDead(after, is)) return [hampers("traps", facts(4 + is.points / 2))];

  const effects: Effect[] = [];
  const isNear = ({ x, y }: Square): boolean => Math.abs(x - laid.x) + Math.abs(y - laid.y) <= 1;
  if (knowsAllFits(before) && [...was.openSquares, ...is.openSquares].some(isNear)) {
    const [fits, earlier] = [fewestFits(after, is), fewestFits(before, was, laid.tile)];
    if (fits <= FEW_TILES && fits < earlier) effects.push(hampers("blocks", facts(4 - fits / 2 + is.points / 4, fits)));
    if (earlier <= FEW_TILES && fits > FEW_TILES && fits < Infinity)
      effects.push(isMine ? merit("eases", facts(3, fits)) : flaw("easesTheirs", facts(3, fits)));
  }
  if (is.kind !== "city" && is.kind !== "road") return effects;
  const [gaps, earlier] = [is.openSquares.length, was.openSquares.length];
  if (gaps > earlier) effects.push(hampers("widens", facts(effects.length > 0 ? 0 : 1.5, gaps)));
  if (isMine && gaps === 1 && earlier > 1) effects.push(merit("nears", facts(2)));
  return effects;
}

export function effectsOnGaps(change: Change): Effect[] {
  const { laid, fates, drawsLeft } = change;
  return laid && drawsLeft > 0 ? fates.flatMap((fate) => ofGaps(change, laid, fate)) : [];
}
