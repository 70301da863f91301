import { expect, test } from "vitest";
import { replay } from "../src/record/replay.ts";
import { conformanceGames } from "./conformance-games.ts";
import { minster } from "./minster.ts";

const fileOf = (moves: string[]): string =>
  JSON.stringify({ format: "minster-game", version: 1, players: ["Red\u001b[2J", "Blue"], expansions: [], moves });

/** Red could finish a city for 10, and does not. */
const MISSED_CITY = fileOf([
  ...["place F 0,-1 90", "meeple 0,-1 city:N", "place G 0,-2 90", "pass"],
  ...["place E 0,1 180", "meeple 0,1 field:NNW"],
]);

test("--json has every turn, with a best turn that can be played in its place", async () => {
  const whole = conformanceGames("everything")[0];
  const record = { ...whole, moves: whole.moves.slice(0, 31) };
  const { status, stdout, stderr } = await minster(["review", "-", "--json"], JSON.stringify(record));
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  const { turns, players } = JSON.parse(stdout);
  expect(turns).toHaveLength(16);
  expect(players).toHaveLength(record.players.length);
  for (const { move, player, best, loss } of turns) {
    expect(record.moves[move - 1]).toMatch(/^place/);
    const game = replay({ ...record, moves: [...record.moves.slice(0, move - 1), ...best] });
    expect(game.history[move - 1].player).toBe(player);
    expect(loss).toBeGreaterThanOrEqual(0);
  }
});

test("--json keeps the decisions that lay no drawn tile apart from the turns", async () => {
  const whole = conformanceGames("dragon")[0];
  const moves = whole.moves.slice(0, whole.moves.findIndex((move) => move.startsWith("dragon")) + 3);
  const { turns, decisions } = JSON.parse(
    (await minster(["review", "-", "--json"], JSON.stringify({ ...whole, moves }))).stdout,
  );
  expect(turns.map(({ move }) => moves[move - 1])).toEqual(moves.filter((move) => move.startsWith("place")));
  expect(decisions).not.toEqual([]);
  for (const { move, kind, best } of decisions) {
    expect([kind, moves[move - 1], ...best]).toEqual([
      "dragon",
      expect.stringMatching(/^dragon/),
      expect.stringMatching(/^dragon/),
    ]);
  }
});

test("the report gives the better turn and its reason, in either language", async () => {
  const { stdout } = await minster(["review", "-"], MISSED_CITY);
  expect(stdout).toMatch(/Move 5, Red\\u001b\[2J: (Mistake|Blunder) \?/);
  expect(stdout).toMatch(/Better {2}place E 0,-3 180, .*\n +finishes Red\S+ city for 10 and frees a meeple/);
  expect(stdout).toMatch(/Score +Chance +Loss +Luck/);
  expect((await minster(["review", "-", "--lang", "de"], MISSED_CITY)).stdout).toContain("vollendet die Stadt von Red");
});

test.each([
  ["no moves", [], []],
  ["an end and nothing else", ["end"], []],
  ["a discard", ["place E 0,-1 180", "pass", "discard C", "place U 1,0 0", "pass", "end"], [1, 4]],
])("a record with %s", async (_, moves, numbers) => {
  const { stdout } = await minster(["review", "-", "--json"], fileOf(moves));
  expect(JSON.parse(stdout).turns.map(({ move }) => move)).toEqual(numbers);
});

test("an illegal move is refused with its number", async () => {
  const { status, stdout } = await minster(["review", "-", "--json"], fileOf(["place U 1,0 0", "pass", "pass"]));
  expect(status).toBe(1);
  expect(JSON.parse(stdout).error).toMatchObject({ code: "illegal-move", move: 3 });
});
