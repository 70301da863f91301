// Who could get into whose road, city or field with a single tile.
import type { Game } from "../rules/game.ts";
import { sameSquare } from "../rules/places.ts";
import { tileKind, turnedEdges } from "../rules/tiles.ts";
import type { Feature, PlacedTile, Square } from "../rules/types.ts";
import { covers, heldFeatures, isSettled } from "./features.ts";
import { copiesOf } from "./gaps.ts";

/** Nobody fights over a feature worth less. */
export const WORTH_JOINING = 3;

const STEPS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

/** A player whom one tile could make a holder of a feature. */
export interface Threat {
  raider: number;
  target: Feature;
  /** How many of the tiles left would do it. */
  tiles: number;
  /** They would bring less to it than it is worth. */
  isRaid: boolean;
}

/** What `look` sees with a tile laid, which is then taken back. */
export function trying<Seen>(game: Game, fit: PlacedTile, look: () => Seen): Seen {
  game.play({ kind: "place", ...fit });
  const seen = look();
  game.undo();
  return seen;
}

/** The ways to fill a square, in groups that link the same edges of its neighbours. Those that link none are left out. */
function linksAt(game: Game, square: Square, { kind }: Feature): PlacedTile[][] {
  const sides = Object.entries(STEPS)
    .filter(([, [x, y]]) => game.tiles.some((tile) => sameSquare(tile, { x: square.x + x, y: square.y + y })))
    .map(([side]) => side);
  const groups = new Map<string, PlacedTile[]>();
  for (const fit of game.fitsAt(square)) {
    const links = tileKind(fit.tile).segments.flatMap((segment) => {
      const edges = turnedEdges(segment, fit.rotation).filter((edge) => sides.includes(edge[0]));
      // A pennant may change who holds a city.
      return segment.kind === kind && edges.length > 0 ? [{ edges, pennant: segment.pennant }] : [];
    });
    const name = JSON.stringify(links);
    if (links.some(({ edges }) => edges.length > 1)) groups.set(name, [...(groups.get(name) ?? []), fit]);
  }
  return [...groups.values()];
}

function threatsTo(game: Game, target: Feature, others: readonly Feature[], inHand?: string): Threat[] {
  const tries = target.openSquares
    .filter((square) => others.some(({ openSquares }) => openSquares.some((open) => sameSquare(open, square))))
    .flatMap((square) => linksAt(game, square, target))
    .map((fits) => ({ fits, joined: trying(game, fits[0], () => game.featureAt(target.places[0]) as Feature) }));
  const raiders = new Set(tries.flatMap(({ joined }) => joined.holders.filter((it) => !target.holders.includes(it))));
  return [...raiders].flatMap((raider) => {
    const ways = tries.filter(({ joined }) => joined.holders.includes(raider));
    const fits = ways.flatMap((way) => way.fits);
    const tiles = copiesOf(game, fits, inHand);
    const bases = others.filter((other) => ways.some(({ joined }) => covers(joined, other.places[0])));
    const isRaid = target.points >= WORTH_JOINING && bases.some(({ points }) => points < target.points);
    return tiles > 0 ? [{ raider, target, tiles, isRaid }] : [];
  });
}

/** Those that `player` makes or suffers. `game` is at a draw, and is left as it was. */
export function threatsIn(game: Game, player: number, inHand?: string): Threat[] {
  const held = heldFeatures(game).filter((it) => ["road", "city", "field"].includes(it.kind) && !isSettled(it));
  return held.flatMap((target) => {
    const isRaider = (owner: number): boolean =>
      target.holders.includes(player) ? !target.holders.includes(owner) : owner === player;
    const others = held.filter(
      (other) => other !== target && other.kind === target.kind && other.figures.some((it) => isRaider(it.player)),
    );
    return threatsTo(game, target, others, inHand).filter(({ raider }) => isRaider(raider));
  });
}
