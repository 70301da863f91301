// Which tiles fit an empty square, and what they finish there. Unlike the engine's list of moves, this also answers
// for tiles that may not be drawn yet, and in the middle of a turn.
import type { Game } from "../../../rules/game.ts";
import { sameSquare } from "../../../rules/places.ts";
import { edgeKindAt, tileKind, turnedEdges } from "../../../rules/tiles.ts";
import type { EdgeKind, Feature, Rotation, Side, Spot, Square } from "../../../rules/types.ts";
import { neighboursOf } from "../squares.ts";

const ROTATIONS: readonly Rotation[] = [0, 90, 180, 270];
const LAND: readonly EdgeKind[] = ["field", "road", "city"];

/** What a square's neighbours show it, side by side. */
type Needs = { side: Side; edge: EdgeKind; across: Square & { spot: Spot } }[];

export interface Way {
  rotation: Rotation;
  /** Features on the table, as they are without the tile. */
  finishes: Feature[];
}

function needsOf(game: Game, square: Square): Needs {
  return neighboursOf(game, square).map(({ side, facing, tile: { tile, rotation, x, y } }) => {
    const edge = edgeKindAt(tileKind(tile), rotation, facing);
    return { side, edge, across: { x, y, spot: `${edge}:${facing}` as Spot } };
  });
}

/** A tile with water on it belongs to a game's opening: all such are laid first, each at the end of the one before. */
export function opensGame(tile: string): boolean {
  return ROTATIONS.some((rotation) => !LAND.includes(edgeKindAt(tileKind(tile), rotation, "N")));
}

function rotationsThatFit(game: Game, square: Square, needs: Needs, tile: string): Rotation[] {
  if (needs.length === 0 || opensGame(tile) === needs.every(({ edge }) => LAND.includes(edge))) return [];
  if (opensGame(tile) && game.drawable.has(tile)) {
    return game.fitsAt(square).flatMap((fit) => (fit.tile === tile ? [fit.rotation] : []));
  }
  const kind = tileKind(tile);
  return ROTATIONS.filter((rotation) => needs.every(({ side, edge }) => edgeKindAt(kind, rotation, side) === edge));
}

/** The roads and cities that the tile leaves with no open end. */
function closedBy(tile: string, rotation: Rotation, square: Square, met: Map<Side, Feature>): Feature[] {
  const pieces = tileKind(tile)
    .segments.filter(({ kind }) => kind === "road" || kind === "city")
    .map((segment) => turnedEdges(segment, rotation).map((side) => met.get(side as Side)));
  const open = new Set<Feature | undefined>([undefined]);
  for (const feature of met.values()) if (feature.openSquares.some((at) => !sameSquare(at, square))) open.add(feature);
  // An open end leaves open all that the tile joins to it, which takes at most a round for each piece.
  for (const _ of pieces) {
    for (const joined of pieces.filter((piece) => piece.some((feature) => open.has(feature)))) {
      for (const feature of joined) open.add(feature);
    }
  }
  return [...new Set(met.values())].filter((feature) => !open.has(feature));
}

/** Gives the ways in which a tile fits this square. */
export function fittingAt(game: Game, square: Square): (tile: string) => Way[] {
  const needs = needsOf(game, square);
  const waiting = game
    .features()
    .filter(({ kind, openSquares }) => kind !== "field" && openSquares.some((at) => sameSquare(at, square)));
  const has = (feature: Feature, place: Needs[number]["across"]): boolean =>
    feature.places.some((own) => sameSquare(own, place) && own.spot === place.spot);
  const met = new Map<Side, Feature>();
  for (const { side, edge, across } of needs) {
    const plain = (edge === "road" || edge === "city") && game.featureAt(across)?.places[0];
    const feature = plain && waiting.find((each) => has(each, plain));
    if (feature) met.set(side, feature);
  }
  const buildings = waiting.filter(({ kind }) => kind !== "road" && kind !== "city");

  return (tile) =>
    rotationsThatFit(game, square, needs, tile).map((rotation) => {
      const closed = closedBy(tile, rotation, square, met);
      const completed = buildings.filter(({ roads, openSquares }) =>
        roads
          ? roads.every(({ finished, places }) => finished || closed.some((road) => has(road, places[0])))
          : openSquares.length === 1,
      );
      return { rotation, finishes: [...closed, ...completed] };
    });
}

/** The empty squares that a tile fits as the board stands. */
export function squaresFitting(game: Game, tile: string): Square[] {
  return game.openSquares.filter((square) => rotationsThatFit(game, square, needsOf(game, square), tile).length > 0);
}
