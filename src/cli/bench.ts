// `minster bench`: the engine's speed.
import { playRandomGames } from "../engine/playout.ts";
import { newPosition } from "../rules/options.ts";
import type { Expansion } from "../rules/types.ts";
import type { Language } from "../text/i18n.ts";
import { cliText } from "./language.ts";
import { print, printJson } from "./terminal.ts";

interface BenchOptions {
  games: number;
  seed: number;
  expansions?: Expansion[];
  json?: boolean;
  lang?: Language;
}

/** Untimed games, so that the figure is the engine's and not the JavaScript compiler's. */
const WARM_UP_GAMES = 10_000;

export async function bench({ games, seed, expansions = [], json, lang }: BenchOptions): Promise<void> {
  const position = newPosition({ players: 2, expansions });
  playRandomGames(position, Math.min(games, WARM_UP_GAMES), seed + 1);
  const start = performance.now();
  const { meanScore, tiles } = playRandomGames(position, games, seed);
  const seconds = (performance.now() - start) / 1000;
  const result = { games, gamesPerSecond: games / seconds, meanScore, tilesPerSecond: tiles / seconds, seconds };
  if (json) printJson(result);
  else print((await cliText(lang))("bench", { ...result, count: games }));
}
