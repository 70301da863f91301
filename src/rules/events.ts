// Plays a move and collects what came of it.
import { describeFeature, playersIn } from "./describe.ts";
import { ownerOf } from "./figures.ts";
import type { Position } from "./position.ts";
import { placedFigure } from "./spelling.ts";
import { play } from "./turn.ts";
import type { FeatureKind, GameEvent } from "./types.ts";

const FINAL_ORDER: readonly FeatureKind[] = ["road", "city", "monastery", "garden", "cathedral", "field"];

export function playAndReport(position: Position, move: number): GameEvent[] {
  // The final scoring is told in the customary order, and the fairy's bonus stays behind its feature.
  const ranked: { rank: number; event: GameEvent }[] = [];
  let rank = -1;
  position.reporter = {
    scored(cause, segment, players, points): void {
      const feature = describeFeature(position, segment);
      if (cause === "final") rank = FINAL_ORDER.indexOf(feature.kind);
      ranked.push({ rank, event: { kind: "scoring", cause, players: playersIn(players), points, feature } });
    },
    fairyPaid(cause, figure, points): void {
      const players = [ownerOf(figure)];
      ranked.push({ rank, event: { kind: "scoring", cause, players, points, figure: placedFigure(position, figure) } });
    },
    evicted(cause, figure): void {
      ranked.push({ rank, event: { kind: "eviction", cause, figure: placedFigure(position, figure) } });
    },
  };
  play(position, move);
  position.reporter = null;
  return ranked.sort((one, other) => one.rank - other.rank).map(({ event }) => event);
}
