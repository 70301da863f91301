// Turns a game into what the board draws.
import type { Game } from "../../rules/game.ts";
import type { Feature, GameEvent, Place, PlacedTile, Square } from "../../rules/types.ts";
import type { Highlight, Scene } from "../board/props.ts";
import type { Aids } from "../saved/aids.ts";
import type { SeatView } from "./session.ts";

/** Every turn that lays a tile goes on to its figure, so the tiles after the first lie in the order of those steps. */
export function lastTileOf(game: Game, player: number): PlacedTile | undefined {
  const layers = [
    ...new Map(
      game.history.filter(({ phase }) => phase === "figure").map((played) => [played.turn, played.player]),
    ).values(),
  ];
  const first = game.options.start?.tiles.length ?? 1;
  if (layers.length < game.tiles.length - first) layers.push(game.turnPlayer);
  const at = layers.lastIndexOf(player);
  return at < 0 ? undefined : game.tiles[at + first];
}

export function sceneOf(game: Game, seats: readonly SeatView[], aids: Partial<Aids> = {}): Scene {
  const lastTiles = seats.flatMap((_, player) => {
    const last = lastTileOf(game, player);
    return last ? [{ x: last.x, y: last.y, player }] : [];
  });
  const farmers = aids.fields === false ? [] : game.figures.filter(({ spot }) => spot.startsWith("field"));
  const fields = farmers.map((farmer) => game.featureAt(farmer) as Feature);
  return {
    tiles: game.tiles,
    pieces: game.pieces,
    colours: seats.map(({ colour }) => colour),
    lastTiles,
    deadSquares: aids.deadSquares === false || game.phase === "over" ? [] : game.deadSquares,
    // Several farmers may share a field.
    fields: [...new Map(fields.map((field) => [JSON.stringify(field.places[0]), field])).values()],
  };
}

export function highlightsOf(feature: Feature): Highlight[] {
  const openSquares: Square[] = feature.kind === "field" ? [] : feature.openSquares;
  return [
    { places: feature.counted, faint: feature.kind === "field" },
    { places: feature.places, openSquares },
  ];
}

function placesOfEvent(event: GameEvent): Place[] {
  if ("feature" in event) return [...event.feature.figures, ...event.feature.places];
  if ("figure" in event) return [event.figure];
  return "places" in event ? event.places : [];
}

export function highlightsOfEvent(event: GameEvent): Highlight[] {
  return "feature" in event ? highlightsOf({ ...event.feature, openSquares: [] }) : [{ places: placesOfEvent(event) }];
}

/** Where on the board something happened, if it did so there. */
export function placeOfEvent(event: GameEvent): Place | undefined {
  return placesOfEvent(event)[0];
}
