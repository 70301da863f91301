// The built engine and computer beside the first release's, in one run: `npm run bench:release -- PATH/TO/ITS/dist`.
// Rounds alternate and are measured in processor time, so that a busy machine slows both alike.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Findings, Job } from "../src/ai/findings.ts";

const ROUNDS = 15;
const GAMES_A_ROUND = 5000;
const NODES_A_TURN = 5000;

if (!process.argv[2]) throw new Error("Name the dist folder of a built copy of d60d5c3.");
const theirs = (name: string) => import(pathToFileURL(resolve(process.argv[2], `${name}.js`)).href);
const ours = <Module>(name: string): Promise<Module> => import(new URL(`../dist/${name}.js`, import.meta.url).href);

const { playRandomGames } = await ours<typeof import("../src/engine/playout.ts")>("engine/playout");
const { newPosition } = await ours<typeof import("../src/rules/options.ts")>("rules/options");
const { Game } = await ours<typeof import("../src/rules/game.ts")>("rules/game");
const { seededDealer } = await ours<typeof import("../src/runner/dealer.ts")>("runner/dealer");
const { STYLES } = await ours<typeof import("../src/ai/levels.ts")>("ai/levels");
const { think } = await ours<typeof import("../src/ai/think.ts")>("ai/think");
const [released, releasedComputer] = await Promise.all([theirs("rules/playout"), theirs("ai/work")]);

/** `job` gives how much it did. */
function rate(job: () => number): number {
  const before = process.cpuUsage();
  const amount = job();
  const { user, system } = process.cpuUsage(before);
  return (amount * 1e6) / (user + system);
}

function compare(what: string, now: () => number, then: () => number): void {
  const rounds = Array.from({ length: ROUNDS + 1 }, () => [rate(now), rate(then)]).slice(1);
  const [ourRate, theirRate] = rounds.sort(([a, b], [c, d]) => a / b - c / d)[ROUNDS >> 1];
  console.log(
    `${what} a second: ${Math.round(ourRate)}, which is ${(ourRate / theirRate).toFixed(2)} of the release's`,
  );
}

/** Every eighth turn of a base game between masters, for the top level to search. */
function searches(): Job[] {
  const game = new Game({ players: 2 });
  const jobs: Job[] = [];
  while (game.phase !== "over") {
    const tile = seededDealer(1)(game);
    const moves = game.history.map(({ move }) => move);
    const job = {
      options: { players: 2 },
      moves,
      tile,
      tiles: [tile],
      seed: 1,
      thread: 0,
      deadline: Infinity,
      nodes: NODES_A_TURN,
    };
    if (game.tilesLeft % 8 === 4) jobs.push({ ...job, style: STYLES.architect });
    for (const move of think({ ...job, style: STYLES.master }).candidates[0].moves) game.play(move);
  }
  return jobs;
}

const position = newPosition({ players: 2 });
compare(
  "Random base games",
  () => playRandomGames(position, GAMES_A_ROUND, 1) && GAMES_A_ROUND,
  () => released.playRandomGames({ players: 2 }, GAMES_A_ROUND, 1) && GAMES_A_ROUND,
);
const jobs = searches();
const evaluations = (search: (job: Job) => Findings) => (): number =>
  jobs.reduce((sum, job) => sum + search(job).nodes, 0);
compare("Evaluations", evaluations(think), evaluations(releasedComputer.work));
