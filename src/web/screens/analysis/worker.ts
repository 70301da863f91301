import { expose } from "comlink";
import { type RankedTurn, Ranking } from "../../../ai/ranking.ts";
import type { GameOptions, Move } from "../../../rules/types.ts";

export interface Standing {
  turns: RankedTurn[];
  isDone: boolean;
}

let ranking: Ranking;
const standing = (): Standing => ({ turns: ranking.turns, isDone: ranking.isDone });

const ranker = {
  begin(options: GameOptions, moves: Move[], tiles: string[]): Standing {
    ranking = new Ranking(options, moves, tiles);
    return standing();
  },
  refine(timeMs: number): Standing {
    ranking.refine({ timeMs });
    return standing();
  },
};
export type Ranker = typeof ranker;

expose(ranker);
