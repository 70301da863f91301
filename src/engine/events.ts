// Plays a move and collects what came of it.
import { describeFeature } from "./describe.ts";
import { ownerOf } from "./ids.ts";
import { playersIn } from "./majority.ts";
import type { Position } from "./position.ts";
import type { GameEvent, Term } from "./reports.ts";
import { FIELD } from "./shapes.ts";
import { placedFigure, placesOf } from "./spelling.ts";
import { GAME_OVER } from "./steps.ts";
import { termsOf, totalOf } from "./sum.ts";
import { play } from "./turn.ts";

const AFTER_THE_FEATURES = 100;

/** The players who are paid by the same terms, with those terms. */
function groupByTerms(
  players: readonly number[],
  termsFor: (player: number) => Term[],
): { players: number[]; terms: Term[] }[] {
  const groups = new Map<string, { players: number[]; terms: Term[] }>();
  for (const player of players) {
    const terms = termsFor(player);
    const key = JSON.stringify(terms);
    groups.set(key, { players: [...(groups.get(key)?.players ?? []), player], terms });
  }
  return [...groups.values()];
}

export function playAndReport(position: Position, move: number): GameEvent[] {
  const { features, ruleSet } = position;
  // The final scoring is told in the customary order. What a figure earns stays behind its feature.
  const ranked: { rank: number; event: GameEvent }[] = [];
  let rank = -1;
  const tell = (event: GameEvent, finalRank = rank): void => {
    if (position.stage === GAME_OVER) rank = finalRank;
    ranked.push({ rank, event });
  };
  position.reporter = {
    featureScored(cause, segment, holders, given): void {
      const described = describeFeature(position, segment);
      for (const { players, terms } of groupByTerms(
        playersIn(holders),
        (player) => given ?? termsOf(position, segment, player),
      )) {
        const points = totalOf(terms);
        const feature = { ...described, points, terms };
        tell(
          { kind: "scoring", cause, players, points, feature, terms, category: feature.kind },
          ruleSet.segmentTypes[features.kindOf(segment)].rank,
        );
      }
    },
    figureScored(cause, category, figure, term): void {
      const points = totalOf([term]);
      const finalRank = ruleSet.segmentTypes[features.kindOf(position.figures.segmentOf[figure])].rank;
      tell(
        {
          kind: "scoring",
          cause,
          players: [ownerOf(figure)],
          points,
          figure: placedFigure(position, figure),
          terms: [term],
          category,
        },
        finalRank,
      );
    },
    awarded(cause, category, players, term, counted = []): void {
      const places = counted.flatMap((segment) => placesOf(position, segment));
      const finalRank = category === "field" ? ruleSet.segmentTypes[FIELD].rank : AFTER_THE_FEATURES;
      tell(
        {
          kind: "scoring",
          cause,
          players: playersIn(players),
          points: totalOf([term]),
          places,
          terms: [term],
          category,
        },
        finalRank,
      );
    },
    evicted(cause, figure, captor): void {
      tell({
        kind: "eviction",
        cause,
        figure: placedFigure(position, figure),
        ...(captor !== undefined && { captor }),
      });
    },
    noticed: (notice) => tell({ kind: "notice", ...notice }),
  };
  play(position, move);
  position.reporter = null;
  return ranked.sort((one, other) => one.rank - other.rank).map(({ event }) => event);
}
