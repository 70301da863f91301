import { useEffect, useEffectEvent, useState } from "react";
import { finaleOf } from "../../../ai/finale.ts";
import type { Move } from "../../../rules/types.ts";
import type { GameRunner } from "../../../runner/runner.ts";
import { think } from "../../computer/pool.ts";
import { useReducedMotion } from "../../settings.ts";
import { randomSeed } from "../../storage.ts";

/** A quick computer waits this long, so that one move can be seen before the next is made. */
const SHORTEST_TURN_MS = 750;

/** Makes the moves of the computer's seats. If it cannot be started, this gives a function that tries again. */
export function useComputer(
  table: GameRunner,
  play: (moves: Move[]) => void,
  paused: boolean,
): (() => void) | undefined {
  const calm = useReducedMotion();
  const [failedAt, setFailedAt] = useState<GameRunner>();
  const failed = failedAt === table;
  const answer = useEffectEvent(play);
  useEffect(() => {
    const { game, tile } = table;
    const level = table.over || failed || paused ? undefined : table.levelOf(table.toMove);
    if (!level) return;
    let wanted = true;
    const moves = game.history.map(({ move }) => move);
    const hand = game.decision?.opensTurn && !tile && table.house.hand ? table.handOf(game.toMove) : undefined;
    // Declining before the draw shows nothing, so there is nothing to wait for.
    const pause = new Promise((resolve) =>
      setTimeout(resolve, calm || (game.decision?.opensTurn && !game.decision.draws) ? 0 : SHORTEST_TURN_MS),
    );
    const finale = finaleOf(game, table);
    Promise.all([think({ options: game.options, moves, tile, hand, finale, level, seed: randomSeed() }), pause]).then(
      ([chosen]) => wanted && answer(chosen),
      () => wanted && setFailedAt(table),
    );
    return () => {
      wanted = false;
    };
  }, [table, calm, failed, paused]);
  return failed ? () => setFailedAt(undefined) : undefined;
}
