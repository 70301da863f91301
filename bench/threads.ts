// What a second thread adds to the top level's search at equal time, on the positions of one seeded game.
import { decide, type Question, type Thread } from "../src/ai/decide.ts";
import { Game } from "../src/rules/game.ts";
import { seededDealer } from "../src/runner/dealer.ts";

const TIME_MS = 400;

const built: typeof import("../src/cli/threads.ts") = await import(
  new URL("../dist/cli/threads.js", import.meta.url).href
);
const { threads, close } = await built.startThreads(2);

/** The turns evaluated, and the games played on. Only those differ between threads, so they are the real gain. */
async function effort(question: Question, count: number): Promise<{ nodes: number; samples: number }> {
  const total = { nodes: 0, samples: 0 };
  const counted = threads.slice(0, count).map(
    (run): Thread =>
      async (job) => {
        const findings = await run(job);
        total.nodes += findings.nodes;
        for (const candidate of findings.candidates) total.samples += candidate.surprises.length;
        return findings;
      },
  );
  await decide(question, counted);
  return total;
}

const game = new Game({ players: 2, expansions: ["german-cathedrals"] });
const deal = seededDealer(1);
const totals = [1, 2].map(() => ({ nodes: 0, samples: 0 }));
while (game.phase !== "over") {
  const moves = game.history.map(({ move }) => move);
  const question: Question = { options: game.options, moves, tile: deal(game), level: "architect", seed: 1 };
  for (const [at, total] of totals.entries()) {
    const { nodes, samples } = await effort({ ...question, timeMs: TIME_MS }, at + 1);
    total.nodes += nodes;
    total.samples += samples;
  }
  for (const move of await decide({ ...question, nodes: 0 }, threads)) game.play(move);
}
await close();

const [one, two] = totals;
console.log(`Two threads against one, at ${TIME_MS} ms a turn:`);
console.log(`  ${(two.nodes / one.nodes).toFixed(2)} times the turns evaluated`);
console.log(`  ${(two.samples / one.samples).toFixed(2)} times the games played on`);
