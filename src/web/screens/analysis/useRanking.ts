// Ranks the turns of a position in a worker, for as long as it is on show.
import { type Remote, wrap } from "comlink";
import { useEffect, useState } from "react";
import type { Game } from "../../../rules/game.ts";
import type { Ranker, Standing } from "./worker.ts";

/** One who steps through a game does not wait for the positions on the way. */
const SETTLE_MS = 100;
/** Slices grow, as a search that is cut short starts again. One that is long is not waited for, but killed. */
const SLICE = { first: 100, growth: 1.3, long: 400, most: 600_000 };

let running: { worker: Worker; ranker: Remote<Ranker>; broken: Promise<never> } | undefined;

function stopWorker(): void {
  running?.worker.terminate();
  running = undefined;
}

function ask(question: (ranker: Remote<Ranker>) => Promise<Standing>): Promise<Standing> {
  if (!running) {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const broken = new Promise<never>((_, reject) => worker.addEventListener("error", reject));
    running = { worker, ranker: wrap<Ranker>(worker), broken };
  }
  return Promise.race([question(running.ranker), running.broken]);
}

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
export function useRanking(game: Game, tile: string | undefined, wanted: boolean): Ranks {
  const [found, setFound] = useState<Ranks & { game: Game; tile?: string }>();
  const { decision } = game;
  const isDue = wanted && decision !== undefined && (!decision.draws || tile !== undefined);

  useEffect(() => {
    if (!isDue) return;
    let stopped = false;
    let slice = 0;
    const think = async (): Promise<void> => {
      const moves = game.history.map(({ move }) => move);
      let standing = await ask((ranker) => ranker.begin(game.options, moves, tile ? [tile] : []));
      while (!stopped) {
        setFound({ ...ranksOf(standing), game, tile });
        await inView();
        slice = standing.isDone ? 0 : Math.min(slice * SLICE.growth || SLICE.first, SLICE.most);
        if (slice === 0 || stopped) return;
        standing = await ask((ranker) => ranker.refine(slice));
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
  }, [game, tile, isDue]);

  if (!isDue) return { state: wanted ? "idle" : "off", turns: [] };
  return found?.game === game && found.tile === tile ? found : { state: "thinking", turns: [] };
}
