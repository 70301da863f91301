import { describe, expect, test } from "vitest";
import { after, isOffered, LESSONS, readMoves, startOf } from "./lessons.ts";
import de from "./locales/de.ts";
import en from "./locales/en.ts";

/** Plays what is offered, with the meeple wherever there is one. */
function playThrough(lesson) {
  let game = startOf(lesson);
  for (const task of lesson.tasks) {
    expect([game.phase, game.toMove]).toEqual(["tile", 0]);
    const placements = game.legalMoves(task.tile).filter((move) => isOffered(task, move));
    expect(placements).toHaveLength(task.at ? 1 : 6);
    game = after(game, placements.slice(0, 1));
    const offered = game.legalMoves().filter((move) => isOffered(task, move));
    expect(offered).toHaveLength(task.meeple ? 2 : 1);
    game = after(game, [offered.find(({ kind }) => kind === "meeple") ?? offered[0], ...readMoves(task.reply ?? [])]);
  }
  return game;
}

const term = (feature, index = 0) => [feature.terms[index].count, feature.terms[index].rate];
const lengths = ({ terms }) => terms.map(({ count }) => count).sort((a, b) => b - a);

/** The final scores, and where in the engine's reports each number of the closing text comes from, in order. */
const CLAIMS = {
  tile: [[0, 0], () => []],
  road: [[4, 0], ({ road }) => [...term(road), road.points]],
  city: [[10, 0], ({ city }) => [...term(city), ...term(city, 1), city.points]],
  monastery: [[9, 0], ({ monastery }) => [term(monastery)[0] - 1, monastery.points]],
  sharing: [[8, 8], ({ city }) => [city.points]],
  farmer: [[6, 0], ({ field }) => [...term(field), field.points]],
  cathedralRoad: [[10, 0], ({ road }) => [...term(road), road.points]],
  loop: [[10, 0], ({ road }) => [...term(road), road.points]],
  archbishop: [[8, 6], ({ cathedral, road }) => [...lengths(cathedral), cathedral.points, ...term(road), road.points]],
  unfinished: [[6, 3], ({ cathedral, road }) => [...lengths(cathedral), cathedral.points, term(road)[1], road.points]],
};

describe.each(LESSONS)("the lesson $id", (lesson) => {
  const [scores, numbersOf] = CLAIMS[lesson.id];

  test.each([
    ["English", en],
    ["German", de],
  ])("scores what it says in %s", (_, { lessons }) => {
    const game = playThrough(lesson);
    const scored = game.history.flatMap(({ events }) => events).map(({ feature }) => [feature.kind, feature]);
    const { title, done, ...tasks } = lessons[lesson.id];
    expect(game.scores).toEqual(scores);
    expect((done.match(/\d+/g) ?? []).map(Number)).toEqual(numbersOf(Object.fromEntries(scored)));
    expect(Object.keys(tasks)).toEqual(lesson.tasks.map((_, index) => `task${index + 1}`));
    expect([title, ...Object.values(tasks)].join()).not.toMatch(/\d/);
  });
});
