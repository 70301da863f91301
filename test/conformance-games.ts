// The games in test/games, each with what `minster replay --json --trace` must print for it.
import { readdirSync, readFileSync } from "node:fs";
import type { GameRecord } from "../src/record/record.ts";
import { parseRecord } from "../src/record/schema.ts";

interface ConformanceGame extends GameRecord {
  expected: { scores?: number[]; over?: boolean; trace?: number[][]; refusedMove?: number };
}

const FOLDER = new URL("games/", import.meta.url);

/** The files' names without `.jsonl`. */
export const GAME_FILES: string[] = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".jsonl"))
  .map((name) => name.replace(".jsonl", ""));

/** The games of one file, or of all. */
export function conformanceGames(file?: string): ConformanceGame[] {
  if (file === undefined) return GAME_FILES.flatMap((name) => conformanceGames(name));
  const lines = readFileSync(new URL(`${file}.jsonl`, FOLDER), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line)).map((data) => ({ ...parseRecord(data), expected: data.expected }));
}
