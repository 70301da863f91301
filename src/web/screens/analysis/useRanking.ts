// Ranks the turns of a position in a worker, for as long as it is on show.
import { useEffect, useState } from "react";
import type { Finale } from "../../../ai/finale.ts";
import type { Game } from "../../../rules/game.ts";
import { lazyWorker } from "../../computer/lazy-worker.ts";
import type { Standing } from "../../computer/ranker.ts";

/** One who steps through a game does not wait for the positions on the way. */
const SETTLE_MS = 100;
/** Slices grow, as a search that is cut short starts again. One that is long is not waited for, but killed. */
const SLICE = { first: 100, growth: 1.3, long: 400, most: 600_000 };

const { ask, stop: stopWorker } = lazyWorker();

/** Nobody waits for a tab that is hidden. */
async function inView(): Promise<void> {
  if (document.hidden)
    await new Promise((shown) => document.addEventListener("visibilitychange", shown, { once: true }));
}

export interface Ranks {
  state: "off" | "idle" | "thinking" | "done" | "solved" | "failed";
  turns: Standing["turns"];
}

function ranksOf({ turns, isDone }: Standing): Ranks {
  return { turns, state: !isDone ? "thinking" : turns.every(({ exact }) => exact) ? "solved" : "done" };
}

/** A new object for `game` starts it anew, so keep it for as long as the position is the same. */
export function useRanking(game: Game, tile: string | undefined, wanted: boolean, { toPlay, ties }: Finale): Ranks {
  const [found, setFound] = useState<Ranks & { game: Game; tile?: string }>();
  const { decision } = game;
  const isDue = wanted && decision !== undefined && (!decision.draws || tile !== undefined);

  useEffect(() => {
    if (!isDue) return;
    let stopped = false;
    let slice = 0;
    const think = async (): Promise<void> => {
      const moves = game.history.map(({ move }) => move);
      let standing = await ask((services) => services.begin(game.options, moves, tile ? [tile] : [], { toPlay, ties }));
      while (!stopped) {
        setFound({ ...ranksOf(standing), game, tile });
        await inView();
        slice = standing.isDone ? 0 : Math.min(slice * SLICE.growth || SLICE.first, SLICE.most);
        if (slice === 0 || stopped) return;
        standing = await ask((services) => services.refine(slice));
      }
    };
    const fail = (): void => {
      if (stopped) return;
      stopWorker();
      setFound({ state: "failed", turns: [], game, tile });
    };
    const timer = setTimeout(() => think().catch(fail), SETTLE_MS);
    return () => {
      stopped = true;
      clearTimeout(timer);
      setFound(undefined);
      if (slice > SLICE.long) stopWorker();
    };
  }, [game, tile, isDue, toPlay, ties]);

  if (!isDue) return { state: wanted ? "idle" : "off", turns: [] };
  return found?.game === game && found.tile === tile ? found : { state: "thinking", turns: [] };
}
