import { describe, expect, test } from "vitest";
import { makeMove } from "../src/record/notation.ts";
import { isOver, replay, replayWithTrace } from "../src/record/replay.ts";
import { conformanceGames, GAME_FILES } from "./conformance-games.ts";

const numbered = (file) => conformanceGames(file).map((game, index) => [index + 1, game.title ?? "", game]);

test("all the games are here", () => {
  expect(conformanceGames().length).toBeGreaterThanOrEqual(304);
});

describe.each(GAME_FILES.filter((file) => !file.endsWith("refused")))("%s", (file) => {
  test.each(numbered(file))("game %i matches at every move. %s", (_number, _title, record) => {
    const { game, trace } = replayWithTrace(record);
    expect({ scores: game.scores, over: isOver(game), trace }).toEqual(record.expected);

    const plainSpelling = game.history.map(({ move }) => makeMove(move));
    expect(replay({ ...record, moves: plainSpelling }).scores).toEqual(record.expected.scores);
  });
});

test.each(["refused", "further-refused"].flatMap(numbered))("refused game %i: %s", (_number, _title, record) => {
  expect(() => replay(record)).toThrow(
    expect.objectContaining({ code: "illegal-move", move: record.expected.refusedMove }),
  );
});
