import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FIRST_TURN, logOf, points } from "./bga-log.ts";
import { conformanceGames } from "./conformance-games.ts";
import { jsonLines, minster, scratchFolder } from "./minster.ts";

const [ROAD_OF_TEN] = conformanceGames("scenarios");
const [ILLEGAL] = conformanceGames("refused");

function filesOf(contents) {
  const folder = scratchFolder();
  return contents.map((content, index) => {
    const file = join(folder, `${index}.json`);
    writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content));
    return file;
  });
}

describe("replay", () => {
  test("prints one line a file, and goes on after a refusal", async () => {
    const games = [...conformanceGames("scenarios"), conformanceGames("everything")[0]];
    const files = [...filesOf([ILLEGAL, "", ...games]), "missing.json"];
    const { status, stdout, stderr } = await minster(["replay", ...files, "--json", "--trace"]);
    expect(jsonLines(stdout)).toEqual([
      { error: { code: "illegal-move", message: expect.stringContaining("Move 1"), move: 1, reason: "edge-mismatch" } },
      { error: { code: "empty", message: "The file is empty." } },
      ...games.map(({ expected }) => expected),
      { error: { code: "unreadable-file", message: "There is no such file." } },
    ]);
    expect([status, stderr]).toEqual([1, ""]);
  });

  test("reads standard input", async () => {
    const outcome = await minster(["replay", "-", "--json"], `\uFEFF${JSON.stringify(ROAD_OF_TEN)}\r\n`);
    expect(outcome).toEqual({ status: 0, stdout: '{"scores":[10,0],"over":false}\n', stderr: "" });
  });

  test("tells people who scored what, and why, in the system's language or the one asked for", async () => {
    const run = (flags, env) => minster(["replay", "-", ...flags], JSON.stringify(ROAD_OF_TEN), env);
    const german = { LC_ALL: "de_DE.UTF-8" };
    const outcomes = await Promise.all([run(["--trace", "--lang", "EN"], german), run([], german)]);
    expect(outcomes[0].stdout).toContain("Blue: pass (3 legal moves), 10 : 0");
    expect(outcomes[0].stdout).toContain("Red scores 10. Road: 5 tiles × 2 (cathedral) = 10.");
    expect(outcomes[1].stdout).toContain("Red erhält 10. Straße: 5 Plättchen × 2 (Kathedrale) = 10.");
  });

  test("lets no name or move control the terminal", async () => {
    const record = { ...ROAD_OF_TEN, title: "\u202etitle\r", players: ["\u001b[2JRed", "Blue\u009b31m"] };
    const { stdout, stderr } = await minster([
      "replay",
      ...filesOf([record, { ...record, moves: ["\u001b]0;x\u0007"] }]),
    ]);
    expect(stdout).toContain("\\u001b[2JRed scores 10.");
    expect(stderr).toContain("Move 1");
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  test("reads a Board Game Arena log, and says apart from the JSON that its score differs", async () => {
    const { status, stdout, stderr } = await minster(["replay", "-", "--json"], logOf(...FIRST_TURN, points(11, 5)));
    expect([status, stdout]).toEqual([0, '{"scores":[4,0],"over":false}\n']);
    expect(stderr).toContain("Board Game Arena says 5 : 0, and Minster counts 4 : 0");
  });

  test("refuses a file without end", async () => {
    const { status, stdout } = await minster(["replay", "/dev/zero", "--json"]);
    expect([status, JSON.parse(stdout).error.code]).toEqual([1, "too-large"]);
  });
});

test("bench plays the base game by default, and the same games from the same seed", async () => {
  const run = async (...flags) => JSON.parse((await minster(["bench", "--games", "2000", "--json", ...flags])).stdout);
  const [first, again, other] = await Promise.all([run(), run("--seed", "1"), run("--expansions", "Abbot, river")]);
  expect(first).toMatchObject({ games: 2000, gamesPerSecond: expect.any(Number), meanScore: again.meanScore });
  expect(Math.abs(first.meanScore - 19.4)).toBeLessThan(0.6);
  expect(other.meanScore).toBeGreaterThan(21);
});

test.each([
  [[], "Usage"],
  [["reply"], "Did you mean replay?"],
  [["replay"], "missing required argument"],
  [["bench", "--games", "1.5"], "whole number"],
  [["bench", "--expansions", "river,catapult"], '"catapult" is not one of'],
  [["bot", "--level", "wizard"], "novice, apprentice"],
  [["match", "mastr", "novice", "--jobs", "1"], "neither a command nor one of the levels"],
  [["match", "novice", "novice", "--sprt", "20,0"], "the lower first"],
])("the wrong call %j has status 2", async (args, hint) => {
  expect(await minster(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(hint) });
});
