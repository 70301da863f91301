import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { Game } from "../../src/rules/game.ts";
import { Random } from "../../src/rules/random.ts";
import { EXPANSIONS, type Expansion } from "../../src/rules/types.ts";
import type { BoardHandle, BoardProps } from "../../src/web/board/props.ts";

export type StageProps = Omit<BoardProps, "label" | "homeOf" | "ref" | "pins">;

export interface Stage {
  /** `afterSquare` is laid over the props once a square is chosen. */
  show(props: StageProps, afterSquare?: Partial<StageProps>): void;
  /** Each callback that the board has made: its name, then its arguments. */
  calls: unknown[][];
  board: BoardHandle | null;
}

declare global {
  interface Window {
    stage: Stage;
  }
}

/** Builds the page into a new temporary folder, which is the caller's to remove. */
export async function buildStage(): Promise<string> {
  const outDir = mkdtempSync(join(tmpdir(), "minster-board-"));
  const root = fileURLToPath(new URL(".", import.meta.url));
  await build({ configFile: false, root, base: "./", logLevel: "error", build: { outDir } });
  return outDir;
}

/** A random game of six, stopped when so many tiles are down. */
export function gameWithTiles(count: number, expansions: readonly Expansion[] = EXPANSIONS, seed = 1): Game {
  const random = new Random(seed);
  const game = new Game({ players: 6, expansions });
  while (game.phase !== "over" && (game.tiles.length < count || game.phase !== "tile")) {
    const pile = [...game.drawable].flatMap(([tile, copies]) => Array<string>(copies).fill(tile));
    const moves = game.legalMoves(game.phase === "tile" ? pile[random.below(pile.length)] : undefined);
    game.play(moves[random.below(moves.length)]);
  }
  return game;
}

/** The game with every aid switched on. */
export function sceneOf(game: Game): StageProps {
  const { tiles, pieces, deadSquares } = game;
  return {
    tiles,
    pieces,
    deadSquares,
    lastTiles: tiles.slice(-6).map(({ x, y }, player) => ({ x, y, player })),
    fields: game.features().filter(({ kind }) => kind === "field"),
  };
}
