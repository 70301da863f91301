import { expect, test } from "vitest";
import { Ranking } from "../ai/ranking.ts";
import { replay } from "../record/replay.ts";
import { compareTurns } from "../review/reasons.ts";
import { gameWith } from "../review/turns.ts";
import { FIRST_PROGRESS, nextPuzzle, puzzleOfTheDay, withResult } from "./progress.ts";
import { isSameTurn, PUZZLE_THEMES, packPuzzle, unpackPuzzle } from "./puzzle.ts";
import packed from "./puzzles.data.json" with { type: "json" };

const PUZZLES = packed.map(unpackPuzzle);
const DAY = 86_400_000;

test("there are 300, half with the cathedrals, of every theme", () => {
  expect(new Set(packed.map(({ id }) => id)).size).toBeGreaterThanOrEqual(300);
  expect(packed.filter(({ cathedrals }) => cathedrals).length).toBe(packed.length / 2);
  expect(new Set(packed.map(({ theme }) => theme))).toEqual(new Set(PUZZLE_THEMES));
  expect(PUZZLES.map(packPuzzle)).toEqual(packed);
});

test("every answer is legal, and brings less in sight than the obvious turn", () => {
  for (const { id, record, answers, obvious } of PUZZLES) {
    const game = replay(record);
    const inSight = (moves) => {
      const after = gameWith(game, moves);
      const ended = after.scoresIfEnded();
      return 1000 * after.scores[game.toMove] + ended[game.toMove] - ended[1 - game.toMove];
    };
    for (const answer of answers) {
      expect(answer[0].tile, id).toBe(record.tile);
      expect(inSight(answer), id).toBeLessThan(inSight(obvious));
    }
  }
});

test("outside the last tiles, there is a reason why the obvious turn is worse", () => {
  for (const { id, record, answers, obvious } of PUZZLES.filter(({ exact }, at) => !exact && at % 8 === 0)) {
    const { merits, flaws } = compareTurns(replay(record), obvious, answers[0]);
    expect([...merits, ...flaws], id).not.toEqual([]);
  }
});

test.each(PUZZLES.filter(({ exact }) => exact).slice(0, 4))("$id is exact, as it says", ({ record, answers, gap }) => {
  const game = replay(record);
  const ranking = new Ranking(
    game.options,
    game.history.map(({ move }) => move),
    [record.tile],
  );
  ranking.refine({ nodes: 1e7 });
  const [best, others] = [true, false].map((wanted) =>
    ranking.turns.filter(({ moves }) => answers.some((answer) => isSameTurn(answer, moves)) === wanted),
  );
  expect(best).toEqual(ranking.turns.slice(0, answers.length));
  expect(best[0].margin - Math.max(...others.map(({ margin }) => margin))).toBeCloseTo(gap, 0);
});

test("the day's puzzle changes at midnight, and all come before any comes again", () => {
  expect(puzzleOfTheDay(packed, 9 * DAY)).toBe(puzzleOfTheDay(packed, 10 * DAY - 1));
  expect(new Set(packed.map((_, day) => puzzleOfTheDay(packed, (20_000 + day) * DAY))).size).toBe(packed.length);
});

test("the rating follows first attempts, and a failed puzzle comes back after five others", () => {
  const failed = nextPuzzle(packed, FIRST_PROGRESS);
  let progress = withResult(FIRST_PROGRESS, failed, false);
  expect(progress.rating).toBeLessThan(FIRST_PROGRESS.rating);
  for (let others = 0; others < 5; others++) {
    const puzzle = nextPuzzle(packed, progress);
    expect(progress.results).not.toHaveProperty(puzzle.id);
    const after = withResult(progress, puzzle, true);
    expect(after.rating).toBeGreaterThan(progress.rating);
    progress = after;
  }
  expect(nextPuzzle(packed, progress)).toBe(failed);
  expect(withResult(progress, failed, true).rating).toBe(progress.rating);
  expect(nextPuzzle(packed, FIRST_PROGRESS, "last").theme).toBe("last");
});
