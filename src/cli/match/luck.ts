// The luck of a game's draws, for taking it out of a match's result.
import { luckOfDraw } from "../../ai/luck.ts";
import { mixSeed } from "../../rules/random.ts";
import type { GameOptions, Move } from "../../rules/types.ts";
import type { Luck } from "./game.ts";

/** @public A worker thread runs it. */
export default function luckOfGame([options, moves, seat, seed]: [GameOptions, Move[], number, number]): Luck {
  const draws = moves.flatMap((move, at) =>
    "tile" in move ? luckOfDraw(options, moves.slice(0, at), move.tile, seat, mixSeed(seed, at)) : [],
  );
  return {
    share: draws.reduce((sum, { chance }) => sum + chance, 0),
    margin: draws.reduce((sum, { margin }) => sum + margin, 0),
  };
}
