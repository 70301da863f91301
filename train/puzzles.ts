// Renews the shipped puzzles: `npm run puzzles`. Solvers' results are stored by id, so those that the computer still agrees
// with stay, and the others make way for new ones from games that it plays. The same seed and weights give the same ones.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { STYLES } from "../src/ai/levels.ts";
import { think } from "../src/ai/think.ts";
import {
  type PackedPuzzle,
  PUZZLE_THEMES,
  type PuzzleTheme,
  packPuzzle,
  puzzleRecord,
  unpackPuzzle,
} from "../src/puzzles/puzzle.ts";
import shipped from "../src/puzzles/puzzles.data.json" with { type: "json" };
import { makeMove } from "../src/record/notation.ts";
import { replay } from "../src/record/replay.ts";
import { mixSeed } from "../src/rules/random.ts";
import { seededDealer } from "../src/runner/dealer.ts";
import { findPuzzle, stillHolds } from "./puzzle-search.ts";

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    count: { type: "string", default: "300" },
    out: { type: "string", default: "src/puzzles/puzzles.data.json" },
  },
});

/** No theme may have more than this share of a set. */
const MOST_OF_A_THEME = 0.36;
/** The cathedrals' own theme is rare, so this share of their set is kept for it. */
const FOR_CATHEDRALS = 0.06;
/** A chance that was missed often comes again in the next turn, and would make the same puzzle. */
const TILES_BETWEEN = 6;
const FIRST_TILES = 10;

const former = shipped as PackedPuzzle[];
/** An id begins with the number of its game, which is odd with the cathedrals. None is used twice. */
const FIRST_GAME = 2 * Math.ceil((1 + Math.max(-1, ...former.map(({ id }) => Number.parseInt(id, 10)))) / 2);

function findSet(cathedrals: boolean, count: number): PackedPuzzle[] {
  const ofSet = former.filter((puzzle) => Boolean(puzzle.cathedrals) === cathedrals).slice(0, count);
  const puzzles = ofSet.filter((puzzle) => stillHolds(unpackPuzzle(puzzle)));
  console.log(`${cathedrals ? "German Cathedrals" : "Base game"}: ${puzzles.length} of ${ofSet.length} still hold`);
  const countOf = (theme: PuzzleTheme): number => puzzles.filter((puzzle) => puzzle.theme === theme).length;
  const isWanted = (theme: PuzzleTheme): boolean => {
    const kept = cathedrals && theme !== "cathedral" ? Math.floor(FOR_CATHEDRALS * count) - countOf("cathedral") : 0;
    return puzzles.length + Math.max(0, kept) < count && countOf(theme) < MOST_OF_A_THEME * count;
  };
  for (let number = FIRST_GAME + Number(cathedrals); puzzles.length < count; number += 2) {
    const seed = mixSeed(Number(values.seed), number);
    const game = replay(puzzleRecord(cathedrals, []));
    const deal = seededDealer(seed);
    for (let nextAt = FIRST_TILES; game.phase !== "over"; ) {
      const tile = deal(game);
      const moves = game.history.map(({ move }) => move);
      const found = game.tiles.length >= nextAt && findPuzzle(game, tile, isWanted);
      if (found) {
        puzzles.push(
          packPuzzle({
            id: `${number}-${moves.length}`,
            ...found,
            record: puzzleRecord(cathedrals, moves.map(makeMove), tile),
          }),
        );
        nextAt = game.tiles.length + TILES_BETWEEN;
      }
      const job = {
        options: game.options,
        moves,
        tiles: [tile],
        style: STYLES.master,
        seed,
        thread: 0,
        deadline: Infinity,
        nodes: 1,
      };
      for (const move of think(job).candidates[0].moves) game.play(move);
    }
    if (number % 20 < 2)
      console.log(`Game ${number}: ${PUZZLE_THEMES.map((theme) => `${theme} ${countOf(theme)}`).join(", ")}`);
  }
  return puzzles;
}

const half = Math.ceil(Number(values.count) / 2);
const puzzles = [...findSet(true, half), ...findSet(false, half)];
writeFileSync(values.out, `[\n${puzzles.map((puzzle) => JSON.stringify(puzzle)).join(",\n")}\n]\n`);
