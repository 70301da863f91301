import { describe, expect, test } from "vitest";
import { gameWith } from "../../../review/turns.ts";
import { movesOf } from "../../guide/script.ts";
import { CHAPTERS, isOffered, startOf } from "./lessons.ts";

/** Plays each task, whose moves must be on offer with nothing else but a pass. */
function playThrough(chapter, lesson) {
  let game = startOf(chapter, lesson);
  for (const task of lesson.tasks) {
    for (const move of movesOf([task.turn])) {
      expect(game.toMove).toBe(0);
      const offered = game.legalMoves(move.tile).filter((legal) => isOffered(task, legal));
      expect(offered).toContainEqual(move);
      expect(offered.length).toBeLessThanOrEqual(task.anywhere ? 6 : 3);
      game = gameWith(game, [move]);
    }
    game = gameWith(game, movesOf(task.reply ?? []));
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
  goods: [[10, 6], ({ city, goods }) => [city.points, goods.points]],
  builder: [[5, 0], ({ road }) => [road.points]],
  pig: [[4, 0], ({ field }) => [term(field)[1]]],
  abbey: [[1, 0], ({ road }) => [road.points]],
  mayor: [[12, 0], ({ city }) => [term(city, 1)[0], city.points]],
  wagon: [[3, 0], ({ road }) => [road.points]],
  barn: [[7, 0], (_, events) => events.map(({ points }) => points)],
  capture: [[0, 0], () => []],
  ransom: [[1, 3], ({ ransom }) => [ransom.points]],
  king: [[2, 0], ({ king }, events) => [events.at(-2).count, king.points]],
  prior: [[4, 0], ({ priory }) => [term(priory, 1)[0], priory.points]],
};

describe.each(CHAPTERS.flatMap((chapter) => chapter.lessons.map((lesson) => [lesson.id, chapter, lesson])))(
  "the lesson %s",
  (id, chapter, lesson) => {
    const [scores, numbersOf] = CLAIMS[id];

    test.each(["en", "de"])("scores what it says in %s", (language) => {
      const game = playThrough(chapter, lesson);
      const events = game.history.flatMap((played) => played.events);
      const scored = Object.fromEntries(events.map((event) => [event.category, event]));
      expect(game.scores).toEqual(scores);
      expect((lesson.done[language].match(/\d+/g) ?? []).map(Number)).toEqual(numbersOf(scored, events));
      expect([lesson.title, ...lesson.tasks.map(({ text }) => text)].map((text) => text[language]).join()).not.toMatch(
        /\d/,
      );
    });
  },
);
