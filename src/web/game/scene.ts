// Turns a game into what the board draws.
import type { Game } from "../../rules/game.ts";
import type { Feature, GameEvent, Place, Square } from "../../rules/types.ts";
import type { Highlight, Scene } from "../board/props.ts";
import type { Aids } from "../saved/aids.ts";
import type { SeatView } from "./session.ts";
import type { Placement } from "./turn.ts";

export function lastTileOf(game: Game, player: number): Placement | undefined {
  const played = game.history.findLast((entry) => entry.player === player && entry.move.kind === "place");
  return played?.move as Placement | undefined;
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
    figures: game.figures,
    colours: seats.map(({ colour }) => colour),
    dragon: game.dragon,
    fairy: game.fairy,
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

export function highlightsOfEvent(event: GameEvent): Highlight[] {
  if (!("feature" in event)) return [{ places: [event.figure] }];
  return highlightsOf({ ...event.feature, openSquares: [] });
}

/** Where on the board something happened. */
export function placeOfEvent(event: GameEvent): Place {
  return "feature" in event ? (event.feature.figures[0] ?? event.feature.places[0]) : event.figure;
}
