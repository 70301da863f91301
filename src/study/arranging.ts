// Changes to a position that is being set up. It may be impossible on the way, so none of this asks the engine.
import { squareBeside } from "../engine/board.ts";
import { edgeKindAt, spotsOf, tileKind } from "../rules/tiles.ts";
import { type Place, type PlacedFigure, type PlacedTile, SIDES, type Square } from "../rules/types.ts";
import { type SetUp, spareCopies } from "./position.ts";

const ROTATIONS = [0, 90, 180, 270] as const;
const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));

const keyOf = ({ x, y }: Square): string => `${x},${y}`;
const isOn = (square: Square) => (other: Square) => keyOf(other) === keyOf(square);

export function changed(setUp: SetUp, change: Partial<SetUp["start"]>): SetUp {
  return { ...setUp, start: { ...setUp.start, ...change } };
}

/** The empty squares that touch a tile, if only at a corner. */
export function squaresAround(tiles: readonly PlacedTile[]): Square[] {
  const near = tiles.flatMap((tile) => AROUND.map(({ x, y }) => ({ x: tile.x + x, y: tile.y + y })));
  const squares = new Map(near.map((square) => [keyOf(square), square]));
  for (const tile of tiles) squares.delete(keyOf(tile));
  return tiles.length > 0 ? [...squares.values()] : [{ x: 0, y: 0 }];
}

/** One for each segment, in its plain spelling. */
export function placesOn({ tile, rotation, x, y }: PlacedTile): Place[] {
  const spots = tileKind(tile).segments.flatMap((segment) => spotsOf(segment, rotation).slice(0, 1));
  return spots.map((spot) => ({ x, y, spot }));
}

/** The same for two rotations that give the same tile. */
function looksOf({ tile, rotation }: PlacedTile): string {
  const kind = tileKind(tile);
  const segments = kind.segments.map(({ edges: _, cities: __, ...segment }, index) =>
    JSON.stringify([segment, spotsOf(kind.segments[index], rotation)]),
  );
  return [...SIDES.map((side) => edgeKindAt(kind, rotation, side)), ...segments.sort()].join();
}

/** Every way in which a tile that is not on the table, gone or not, meets the edges around a square. */
export function tilesFitting({ record, start: { tiles } }: SetUp, square: Square): PlacedTile[] {
  const needs = SIDES.map((_, side) => {
    const other = tiles.find(isOn(squareBeside(square, side)));
    return other && edgeKindAt(tileKind(other.tile), other.rotation, SIDES[(side + 2) % 4]);
  });
  const fits = ({ tile, rotation }: PlacedTile): boolean =>
    needs.every((need, side) => !need || need === edgeKindAt(tileKind(tile), rotation, SIDES[side]));
  return [...spareCopies(record, tiles)].flatMap(([tile, spare]) => {
    const ways = spare > 0 ? ROTATIONS.map((rotation) => ({ tile, x: square.x, y: square.y, rotation })) : [];
    return ways.filter(fits).filter((way, at, all) => all.findIndex((each) => looksOf(each) === looksOf(way)) === at);
  });
}

/** How many copies of each kind are still to come. */
export function copiesLeft({ record, start: { tiles, gone } }: SetUp): Map<string, number> {
  const left = spareCopies(record, tiles);
  return new Map([...left].map(([tile, spare]) => [tile, spare - gone.filter((each) => each === tile).length]));
}

/** With so many copies of each kind to come as there can be, and the others gone. */
export function withCopiesLeft(setUp: SetUp, leftOf: (tile: string) => number): SetUp {
  const spares = [...spareCopies(setUp.record, setUp.start.tiles)];
  const gone = spares.flatMap(([tile, spare]) => Array<string>(Math.max(0, spare - leftOf(tile))).fill(tile));
  return changed(setUp, { gone });
}

/** It is one of those that were gone, if no other is left. */
export function withTile(setUp: SetUp, laid: PlacedTile): SetUp {
  const { tiles, gone } = setUp.start;
  const taken = copiesLeft(setUp).get(laid.tile) === 0 ? gone.indexOf(laid.tile) : -1;
  return changed(setUp, { tiles: [...tiles, laid], gone: gone.filter((_, at) => at !== taken) });
}

export function withoutTile(setUp: SetUp, square: Square): SetUp {
  const stays = (each: Square): boolean => !isOn(square)(each);
  return changed(setUp, { tiles: setUp.start.tiles.filter(stays), figures: setUp.start.figures.filter(stays) });
}

/** Puts a figure down, or takes away the one that stands there. */
export function withFigureToggled(setUp: SetUp, figure: PlacedFigure): SetUp {
  const { figures } = setUp.start;
  const others = figures.filter((each) => !(isOn(figure)(each) && each.spot === figure.spot));
  return changed(setUp, { figures: others.length < figures.length ? others : [...figures, figure] });
}

export function withPlayers({ record, start }: SetUp, players: Pick<SetUp["record"], "players" | "seats">): SetUp {
  const { length } = players.players;
  return changed(
    { record: { ...record, ...players }, start },
    {
      figures: start.figures.filter(({ player }) => player < length),
      scores: players.players.map((_, player) => start.scores[player] ?? 0),
      toMove: start.toMove < length ? start.toMove : 0,
    },
  );
}

/** A tile that is no longer in the game cannot be gone. */
export function withRules(setUp: SetUp, rules: Pick<SetUp["record"], "expansions" | "rules">): SetUp {
  const left = copiesLeft(setUp);
  return withCopiesLeft({ ...setUp, record: { ...setUp.record, ...rules } }, (tile) => left.get(tile) ?? Infinity);
}
