import { expect, test } from "vitest";
import { digestOf, lossByTheme, meanLoss, stageOf } from "./progress.ts";

const turn = (stage, loss, theme?) => ({ number: 1, part: 0, stage, loss, theme, mark: theme ? "mistake" : "good" });
const GAMES = [
  digestOf([turn("opening", 1), turn("opening", 5, "block"), turn("middle", 0)]),
  digestOf([turn("opening", 6, "join"), turn("middle", 4, "block")]),
];

test("a game's stages are the thirds of its tiles", () => {
  const stages = [0, 23, 24, 47, 48, 71].map((played) => stageOf(played, 71));
  expect(stages).toEqual(["opening", "opening", "middle", "middle", "end", "end"]);
});

test("every turn weighs the same, however long its game was", () => {
  expect(meanLoss(GAMES)).toBe(16 / 5);
  expect(["opening", "middle", "end"].map((stage) => meanLoss(GAMES, stage))).toEqual([4, 2, undefined]);
});

test("the dearest kind of mistake comes first", () => {
  expect(lossByTheme(GAMES)).toEqual([
    { theme: "block", turns: 2, loss: 9 },
    { theme: "join", turns: 1, loss: 6 },
  ]);
});
