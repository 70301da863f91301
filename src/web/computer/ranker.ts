// The ranking that a worker is refining for the analysis board.
import type { Finale } from "../../ai/finale.ts";
import { type RankedTurn, Ranking } from "../../ai/ranking.ts";
import type { GameOptions, Move } from "../../rules/types.ts";

export interface Standing {
  turns: RankedTurn[];
  isDone: boolean;
}

let ranking: Ranking;
const standing = (): Standing => ({ turns: ranking.turns, isDone: ranking.isDone });

export const ranker = {
  begin(options: GameOptions, moves: Move[], tiles: string[], finale: Finale): Standing {
    ranking = new Ranking(options, moves, tiles, finale);
    return standing();
  },
  refine(timeMs: number): Standing {
    ranking.refine({ timeMs });
    return standing();
  },
};
