// Says in words what the board shows, for tooltips and for players who cannot see it.
import { useMemo } from "react";
import type { Game } from "../../rules/game.ts";
import { sameSquare } from "../../rules/places.ts";
import { edgeKindAt, spotsOf, tileKind } from "../../rules/tiles.ts";
import type { Feature, Place, PlacedFigure, PlacedTile, PlayedMove, Spot, Square } from "../../rules/types.ts";
import type { Translate as Words } from "../../text/i18n.ts";
import { describeMove, describeTile } from "../../text/moves.ts";
import { listOf, roleName, sideName, spotName } from "../../text/names.ts";
import { describeEvent, describeWorth } from "../../text/sums.ts";
import { useGameText } from "../gameText.ts";
import { type Translate, useStrings } from "../i18n.ts";
import { finalScoringAt } from "./log.ts";
import { partWords } from "./parts.ts";
import { namesOf, type SeatView } from "./session.ts";
import { neighboursOf, tileAt } from "./squares.ts";
import { strings } from "./strings.ts";
import type { Placement } from "./turn.ts";

const countTiles = (places: readonly Place[]): number => new Set(places.map(({ x, y }) => `${x},${y}`)).size;
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export class Narrator {
  readonly words: Words;
  readonly names: string[];
  readonly t: Translate<typeof strings>;

  constructor(t: Translate<typeof strings>, words: Words, names: string[]) {
    this.t = t;
    this.words = words;
    this.names = names;
  }

  /** Counted from the start tile. */
  where({ x, y }: Square): string {
    const across = x !== 0 && this.t(x > 0 ? "where.east" : "where.west", { steps: Math.abs(x) });
    const down = y !== 0 && this.t(y > 0 ? "where.south" : "where.north", { steps: Math.abs(y) });
    return [across, down].filter(Boolean).join(", ") || this.t("where.start");
  }

  players(players: readonly number[]): string {
    return listOf(
      this.words,
      players.map((player) => this.names[player]),
    );
  }

  holders({ holders }: Feature): string {
    return holders.length === 0 ? this.t("feature.free") : this.t("feature.held", { names: this.players(holders) });
  }

  figure({ player, spot, figure }: PlacedFigure): string {
    return this.t("figure", { name: this.names[player], role: roleName(this.words, spot, figure) });
  }

  /** The tile that lies on a square. */
  tile(game: Game, square: Square): string {
    const { tile, rotation } = tileAt(game, square) as PlacedTile;
    return this.t("say.tile", {
      where: capitalised(this.where(square)),
      tile: describeTile(this.words, tile, rotation),
    });
  }

  /** An empty square, by its neighbours. */
  square(game: Game, square: Square): string {
    return this.t("say.square", { where: this.where(square), neighbours: this.#neighbours(game, square) });
  }

  /** A tile on its square, by what it joins and what it finishes. `trial` is the game with it placed. */
  placement(game: Game, trial: Game, placement: Placement): string {
    const { x, y, tile, rotation } = placement;
    const spots = tileKind(tile).segments.flatMap((segment) => spotsOf(segment, rotation).slice(0, 1));
    const finished = spots.flatMap((spot) => trial.featureAt({ x, y, spot }) ?? []).filter(({ finished }) => finished);
    const sums = [...new Set(finished.map((feature) => describeWorth(this.words, feature)))];
    const said = this.t("say.placement", {
      where: this.where(placement),
      tile: describeTile(this.words, tile, rotation),
      neighbours: this.#neighbours(game, placement),
    });
    return sums.length === 0 ? said : `${said} ${this.t("say.finishes", { sums: sums.join("; ") })}`;
  }

  /** A line for each road of a cathedral. */
  roads({ roads = [], places: [cathedral] }: Feature): { text: string; finished: boolean }[] {
    return roads.map(({ places, finished }) => {
      const { spot } = places.find((place) => sameSquare(place, cathedral)) as Place;
      const values = { road: capitalised(spotName(this.words, spot)) };
      return { text: this.t(finished ? "feature.roadFinished" : "feature.roadOpen", values), finished };
    });
  }

  move(played: Parameters<typeof describeMove>[1]): string {
    return describeMove(this.words, played, this.names, (square) => this.t("where.at", { where: this.where(square) }));
  }

  /** The moves of a game from the one at index `from` on, each with what came of it, short of the final scoring. */
  movesSince(game: Game, from: number): string[] {
    // What a tile joins is told as it was before the tile came.
    const earlier = game.clone();
    const told = game.history
      .slice(from)
      .toReversed()
      .map((played) => {
        earlier.undo();
        return this.#played(earlier, played);
      });
    return told.toReversed();
  }

  #played(game: Game, played: PlayedMove): string {
    const { move, events, player } = played;
    const sentences = events
      .slice(0, finalScoringAt(events))
      .map((event) => describeEvent(this.words, event, this.names));
    if (move.kind !== "place") return [this.move(played), ...sentences].join(" ");
    return this.t("say.placed", {
      name: this.names[player],
      tile: describeTile(this.words, move.tile, move.rotation),
      where: this.where(move),
      neighbours: this.#neighbours(game, move),
    });
  }

  #neighbours(game: Game, square: Square): string {
    const described = neighboursOf(game, square).flatMap(({ side, facing, tile }) => {
      const edge = edgeKindAt(tileKind(tile.tile), tile.rotation, facing);
      const values = { side: sideName(this.words, side), edge: partWords(`edge.${edge}`) };
      if (edge !== "road" && edge !== "city") return [this.t("say.edge", values)];
      const feature = game.featureAt({ x: tile.x, y: tile.y, spot: `${edge}:${facing}` as Spot }) as Feature;
      return [this.t("say.joins", { ...values, count: countTiles(feature.places), holders: this.holders(feature) })];
    });
    return described.join("; ");
  }
}

export function useNarrator(seats: readonly SeatView[]): Narrator {
  const t = useStrings(strings);
  const words = useGameText();
  return useMemo(() => new Narrator(t, words, namesOf(seats)), [t, words, seats]);
}
