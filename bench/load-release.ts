// Moves a second, and the cost of a crowd, beside release d60d5c3.
// After `npm run build`: `npm run bench:load-release -- BUILT_COPY_OF_IT`.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Random } from "../src/rules/random.ts";
import { Crowd } from "./load/crowd.ts";
import { measurePeak } from "./load/measure.ts";
import { type ServerProcess, startMinster } from "./load/processes.ts";
import { liveGames, storeGames, storeGamesInRelease } from "./load/seed.ts";
import { costOfWatchers } from "./load/watchers.ts";

const LIVE_GAMES = 1000;
const LIFTED = ["sockets-per-address"];

const release = process.argv[2];
if (!release) throw new Error("Name the folder of a built copy of release d60d5c3.");
const folder = mkdtempSync(join(tmpdir(), "minster-load-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
const [oldFile, newFile] = [join(folder, "release.sqlite"), join(folder, "now.sqlite")];
const games = liveGames(LIVE_GAMES, new Random(1));

async function contender(name: string, server: ServerProcess, ids: string[]) {
  const crowd = new Crowd(server, new Random(2));
  for (const id of ids) await crowd.enter(id);
  return { name, server, ids, send: () => crowd.move() };
}

const newIds = await storeGames(newFile, games);
const contenders = [
  await contender("d60d5c3", await startMinster(oldFile, release, LIFTED), storeGamesInRelease(oldFile, games)),
  await contender("This copy", await startMinster(newFile, undefined, LIFTED), newIds),
];
console.log(`The same ${LIVE_GAMES} live games in each, on SQLite, with a socket for each seat.`);
await measurePeak(contenders);

console.log("Processor time for watchers who arrive together at one game:");
for (const { name, server, ids } of contenders) {
  const [few, many] = [
    await costOfWatchers(server, ids.slice(0, 10), 30),
    await costOfWatchers(server, ids.slice(10, 13), 300),
  ];
  console.log(
    `  ${name}: ${few.toFixed(0)} ms for 30, ${many.toFixed(0)} ms for 300, ${(many / few).toFixed(1)} times as much`,
  );
}
await Promise.all(contenders.map(({ server }) => server.kill()));
