import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseMove } from "../src/record/notation.ts";
import { newRecord } from "../src/record/record.ts";
import { replay } from "../src/record/replay.ts";
import { conformanceGames } from "./conformance-games.ts";
import { minster, scratchFolder } from "./minster.ts";

const game = conformanceGames("cathedrals").find(
  ({ players, moves }) => players.length === 2 && moves.at(-2).startsWith("place"),
);

async function analyse(record, ...flags) {
  const file = join(scratchFolder(), "game.json");
  writeFileSync(file, JSON.stringify(record));
  return minster(["analyse", file, ...flags]);
}

const stoppedAt = (at) => ({
  ...newRecord(game),
  moves: game.moves.slice(0, at),
  tile: game.moves.at(at).split(" ")[1],
});

test("the last tile is solved: each turn's margin is the one that it ends on", async () => {
  const record = stoppedAt(-2);
  const { turns } = JSON.parse((await analyse(record, "--json", "--time", "60000")).stdout);
  const before = replay(record);
  for (const { moves, margin, chance, exact } of turns) {
    const after = before.clone();
    for (const move of moves) after.play(parseMove(move));
    const lead = after.scores[before.toMove] - after.scores[1 - before.toMove];
    expect({ margin, chance, exact }).toEqual({ margin: lead, chance: (Math.sign(lead) + 1) / 2, exact: true });
  }
  expect(turns.map(({ margin }) => margin)).toEqual(
    turns.map(({ margin }) => margin).sort((one, other) => other - one),
  );
  expect(new Set(turns.map(({ moves }) => moves[0])).size).toBe(before.legalMoves(record.tile).length);
});

test("people get the best ten of an early position, none of them solved", async () => {
  const { stdout } = await analyse(stoppedAt(20), "--time", "50", "--lang", "en");
  expect(stdout).toMatch(/^The best 10 of \d+ turns.*\n( +[+-]?[\d.]+ +[\d.]+% {2}place .*[^)]\n){10}$/);
});

test.each([
  ["no-tile", { ...stoppedAt(20), tile: undefined }],
  ["game-over", { ...newRecord(game), moves: game.moves }],
])("%s is refused", async (code, record) => {
  const { status, stdout } = await analyse(record, "--json");
  expect([status, JSON.parse(stdout).error.code]).toEqual([1, code]);
});
