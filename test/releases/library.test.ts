// A program written against the first release prints what it did then. It may have gained fields, and nothing else.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";
import { scratchFolder } from "../minster.ts";

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));

test("a TypeScript program with the first release's names compiles against the built declarations", () => {
  const file = join(scratchFolder(), "program.mts");
  writeFileSync(
    file,
    `import { type Expansion, Game, type Move, type Phase, type Rules } from ${JSON.stringify(pathOf("../../dist/index.js"))};
    const expansions: Expansion[] = ["german-cathedrals", "inns-and-cathedrals", "princess-and-dragon", "river", "abbot", "tower"];
    const rules: Rules = { farmers: true, dragonMoves: "after-scoring" };
    const moves: Move[] = [{ kind: "dragon", x: 0, y: 1 }, { kind: "abbot", x: 0, y: 1, spot: "garden" }, { kind: "recall" }];
    const game = new Game({ players: 2, expansions, rules });
    const phase: Phase = "dragon";
    const large: number = game.supply(0).large + (game.dragon?.flight?.stepsLeft ?? 0);
    // @ts-expect-error There is no such expansion.
    expansions.push("catapult");`,
  );
  const options = {
    strict: true,
    noEmit: true,
    types: [],
    lib: ["lib.es2023.d.ts", "lib.dom.d.ts"],
    module: ts.ModuleKind.NodeNext,
    skipLibCheck: true,
  };
  const faults = ts.getPreEmitDiagnostics(ts.createProgram([file], options));
  expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"))).toEqual([]);
});

test("d60d5c3's program gets the same answers from the built library", () => {
  const printed = JSON.parse(
    execFileSync(process.execPath, [pathOf("d60d5c3/program.mjs"), pathOf("../../dist/index.js")]),
  );
  const released = JSON.parse(readFileSync(pathOf("d60d5c3/program.json"), "utf8"));
  expect(printed).toMatchObject(released);
  // The order of the pile decides the draws of a seeded game.
  expect(Object.entries(printed.pile)).toEqual(Object.entries(released.pile));
});
