// The built engine's speed, as ratios within one run: `npm run bench:engine -- [PEER COMMAND]`.
// The peer's command must print `{"gamesPerSecond": …}` for uniformly random two-player base games.
import { execSync } from "node:child_process";
import type { Position as PositionType } from "../src/engine/position.ts";

function built<Module>(name: string): Promise<Module> {
  return import(new URL(`../dist/${name}.js`, import.meta.url).href);
}

const { playRandomGames, randomMove } = await built<typeof import("../src/engine/playout.ts")>("engine/playout");
const { GAME_OVER, TILE_PHASE } = await built<typeof import("../src/engine/steps.ts")>("engine/steps");
const { play } = await built<typeof import("../src/engine/turn.ts")>("engine/turn");
const { Deck } = await built<typeof import("../src/engine/deck.ts")>("engine/deck");
const { Random } = await built<typeof import("../src/engine/random.ts")>("engine/random");
const { newPosition } = await built<typeof import("../src/rules/options.ts")>("rules/options");
const { EXPANSIONS } = await built<typeof import("../src/rules/types.ts")>("rules/types");

const ROUNDS = 5;
const peer = process.argv[2];

function timed<Result>(job: () => Result): { result: Result; seconds: number } {
  const began = performance.now();
  const result = job();
  return { result, seconds: (performance.now() - began) / 1000 };
}

function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}

/** The moves of random games, split where the middle third begins and ends. */
function midGames(count: number): { position: PositionType; moves: number[] }[] {
  const random = new Random(1);
  const deck = new Deck();
  return Array.from({ length: count }, () => {
    const position = newPosition({ players: 2 });
    const moves: number[] = [];
    deck.fill(position);
    while (position.phase !== GAME_OVER && !(position.pile.size <= 24 && position.phase === TILE_PHASE)) {
      const move = randomMove(position, deck, random);
      if (position.pile.size < 48 && (moves.length > 0 || position.phase === TILE_PHASE)) moves.push(move);
      play(position, move);
    }
    for (const _ of moves) position.undo();
    return { position, moves };
  });
}

/** Playing moves and taking them back, against only playing them. */
function undoRatio(games: ReturnType<typeof midGames>): number {
  let playing = 0;
  let undoing = 0;
  for (let repeat = 0; repeat < 300; repeat++) {
    playing += timed(() => {
      for (const { position, moves } of games) for (const move of moves) play(position, move);
    }).seconds;
    undoing += timed(() => {
      for (const { position, moves } of games) for (let left = moves.length; left > 0; left--) position.undo();
    }).seconds;
  }
  return (playing + undoing) / playing;
}

const games = midGames(50);
playRandomGames(newPosition({ players: 2 }), 10_000, 0);
const memoryBefore = process.memoryUsage().rss;
const base = Array.from({ length: ROUNDS }, (_, round) => {
  const { result, seconds } = timed(() => playRandomGames(newPosition({ players: 2 }), 50_000, round));
  const theirs = peer ? JSON.parse(execSync(peer, { encoding: "utf8" })).gamesPerSecond : Number.NaN;
  return { ours: 50_000 / seconds, theirs, secondsATile: seconds / result.tiles };
});
const memoryGrowth = (process.memoryUsage().rss - memoryBefore) / 2 ** 20;
const undo = median(base.map(() => undoRatio(games)));
const everything = base.map((_, round) => {
  const { result, seconds } = timed(() =>
    playRandomGames(newPosition({ players: 2, expansions: EXPANSIONS }), 2000, round),
  );
  return seconds / result.tiles;
});

console.log(`Base game: ${Math.round(median(base.map(({ ours }) => ours)))} games a second`);
if (peer) {
  const ratio = Math.round(median(base.map(({ ours, theirs }) => ours / theirs)));
  console.log(`The peer: ${median(base.map(({ theirs }) => theirs))} games a second; ours is ${ratio} times that`);
} else console.log("No peer was given.");
console.log(`Memory grew by ${memoryGrowth.toFixed(1)} MB over ${ROUNDS * 50_000} games`);
console.log(`Playing and taking back, in mid-game: ${undo.toFixed(2)} times playing alone`);
const slowdown = median(everything) / median(base.map(({ secondsATile }) => secondsATile));
console.log(`A tile with every expansion: ${slowdown.toFixed(2)} times a tile of the base game`);
