import { describe, expect, test } from "vitest";
import { drawTile, randomGame } from "../../test/random-games.ts";
import { makeMove, parseMove } from "../record/notation.ts";
import { Game } from "../rules/game.ts";
import { Random } from "../rules/random.ts";
import { EXPANSIONS } from "../rules/types.ts";
import { Budget } from "./budget.ts";
import { decide } from "./decide.ts";
import { finaleOf } from "./finale.ts";
import { Hand } from "./hand.ts";
import { LEVELS, STYLES } from "./levels.ts";
import { luckOfDraw } from "./luck.ts";
import { plansWith } from "./plans.ts";
import { Ranking } from "./ranking.ts";
import { Search } from "./search.ts";
import { think } from "./think.ts";
import { evaluatorAt } from "./trained.ts";

function ask(game, question, threads = [think]) {
  const moves = game.history.map(({ move }) => move);
  return decide({ options: game.options, moves, level: "architect", nodes: 2000, seed: 1, ...question }, threads);
}

function gameOf(expansions, moves) {
  const game = new Game({ players: 2, expansions });
  for (const move of moves.split("; ")) game.play(parseMove(move));
  return game;
}

const withTilesLeft = (seed, left) =>
  randomGame({ players: 2, expansions: ["german-cathedrals"] }, seed, {
    until: (game) => game.tilesLeft <= left && game.phase === "tile",
  });

async function playOut(game, question, until = () => false) {
  const random = new Random(5);
  while (game.phase !== "over" && !until(game)) {
    for (const move of await ask(game, { ...question(game), tile: drawTile(game, random) })) game.play(move);
  }
  return game;
}

test.each([
  [2, "before-scoring"],
  [3, "after-scoring"],
])(
  "%i computers of mixed levels play every expansion to the end, the dragon flying %s",
  async (players, dragonMoves) => {
    const game = new Game({ players, expansions: EXPANSIONS, rules: { dragonMoves } });
    await playOut(game, ({ toMove }) => ({
      level: LEVELS.at(players === 2 ? -1 - toMove : [0, 3, 3][toMove]),
      nodes: 100,
    }));
    const kinds = new Set(game.history.map(({ move }) => move.kind));
    expect([...kinds]).toEqual(
      expect.arrayContaining([
        "meeple",
        "large",
        "abbot",
        "recall",
        "fairy",
        "dragon",
        "builder",
        "pig",
        "wagon",
        "abbey",
        "barn",
        "floor",
        "capture",
      ]),
    );
    expect(Math.max(...game.scores)).toBeGreaterThan(50);
  },
);

test.each(LEVELS)("%s does not play the same game every time", async (level) => {
  const openings = new Set();
  for (let seed = 0; seed < 6; seed++) {
    const game = await playOut(
      new Game({ players: 2 }),
      () => ({ level, seed, nodes: 3000 }),
      ({ tiles }) => tiles.length > 8,
    );
    openings.add(game.history.map(({ move }) => makeMove(move)).join());
  }
  expect(openings.size).toBeGreaterThan(1);
});

describe("good sense", () => {
  test("it finishes its own city", async () => {
    const game = gameOf([], "place F 0,-1 90; meeple 0,-1 city:N; place U 1,0 0; pass");
    for (const move of await ask(game, { tile: "E" })) game.play(move);
    expect(game.scores).toEqual([8, 0]);
  });

  test("given only the figure to decide, it takes a city that the tile finished", async () => {
    expect((await ask(gameOf([], "place E 0,-1 180"), {})).map(makeMove)).toEqual(["meeple 0,-1 city:S"]);
  });

  test("it makes an archbishop where the roads are long", async () => {
    const roads = "place U 1,0 0; meeple 1,0 road:E; place U 2,0 0; pass; place A -1,0 270; pass; place munich 3,0 0";
    expect((await ask(gameOf(["german-cathedrals"], roads), {})).map(makeMove)).toEqual(["meeple 3,0 cathedral"]);
  });

  test("it steers the dragon to the other player's knight and away from its own monk", async () => {
    const moves = "place B 0,1 0; meeple 0,1 monastery; place F 0,-1 90; meeple 0,-1 city:N; place PD17 1,0 0; pass";
    const game = gameOf(["princess-and-dragon"], `${moves}; place PD16 -1,0 0; pass; dragon 0,0`);
    expect((await ask(game, {})).map(makeMove)).toEqual(["dragon 0,-1"]);
  });

  test.each([2000, 40_000])(
    "with a hand of three and %i nodes, it lays the tile that finishes its city",
    async (nodes) => {
      // The road is taken, or it would be right to claim that first.
      const game = gameOf([], "place F 0,-1 90; meeple 0,-1 city:N; place U 1,0 0; meeple 1,0 road:E");
      const hand = ["U", "E", "V"];
      const ranking = new Ranking(
        game.options,
        game.history.map(({ move }) => move),
        hand,
      );
      ranking.refine({ nodes });
      expect(makeMove(ranking.turns[0].moves[0])).toBe("place E 0,-2 180");
      for (const move of await ask(game, { hand, nodes })) game.play(move);
      expect(game.scores).toEqual([8, 0]);
    },
  );

  test.each(LEVELS)("%s never wastes the large meeple on a monastery", async (level) => {
    for (let seed = 0; seed < 20; seed++) {
      const [, figure] = await ask(new Game({ players: 2, expansions: ["inns-and-cathedrals"] }), {
        level,
        seed,
        tile: "B",
        nodes: 50,
      });
      expect(makeMove(figure)).not.toMatch(/^large .* monastery/);
    }
  });

  test.each(LEVELS)("%s captures the rival's follower, and not its own", async (level) => {
    const game = gameOf(
      ["tower"],
      "place B 0,1 0; meeple 0,1 monastery; place B 0,2 0; meeple 0,2 monastery; place TO2 0,3 0; floor 0,3; pass; place U 1,0 0; floor 0,3",
    );
    expect((await ask(game, { level })).map(makeMove)).toEqual(["capture 0,1 monastery"]);
  });

  test("it discards a tile that fits nowhere", async () => {
    expect((await ask(gameOf([], "place E 0,-1 180; pass"), { tile: "C" })).map(makeMove)).toEqual(["discard C"]);
  });
});

describe("house rules", () => {
  const SHORT = "place U 1,0 0; pass; place E 0,-1 180; pass; place U -1,0 0; pass";

  test("with the last tile of a short game it takes the most points, for which a farmer is not too dear", async () => {
    const game = gameOf([], SHORT);
    const worthOf = (moves) => {
      const after = game.clone();
      for (const move of moves) after.play(move);
      const scores = after.scoresIfEnded();
      return scores[game.toMove] - scores[1 - game.toMove];
    };
    const turns = game.legalMoves("V").flatMap((placement) => {
      const after = game.clone();
      after.play(placement);
      return after.legalMoves().map((figure) => [placement, figure]);
    });
    const best = Math.max(...turns.map(worthOf));
    expect(worthOf(await ask(game, { tile: "V", finale: { toPlay: 1 } }))).toBe(best);
  });

  test("a short game's ending is solved over every tile that could come", () => {
    const game = gameOf([], SHORT);
    const moves = game.history.map(({ move }) => move);
    for (const ties of ["shared", "starter-loses"]) {
      const ranking = new Ranking(game.options, moves, ["V"], { toPlay: 2, ties });
      ranking.refine({ nodes: 1e7 });
      const [{ moves: turn, chance, exact }] = ranking.turns;
      const after = game.clone();
      for (const move of turn) after.play(move);
      // The starter has the last tile.
      const startersResult = (tile) => {
        const results = after.legalMoves(tile).flatMap((move) => {
          const laid = after.clone();
          laid.play(move);
          if (laid.phase !== "figure") return [laid.scoresIfEnded()];
          return laid.legalMoves().map((figure) => {
            laid.play(figure);
            const scores = laid.scoresIfEnded();
            laid.undo();
            return scores;
          });
        });
        const lead = Math.max(...results.map(([starter, other]) => starter - other));
        return lead === 0 && ties === "shared" ? 0.5 : Number(lead > 0);
      };
      const lost = [...after.drawable].reduce((sum, [tile, copies]) => sum + copies * startersResult(tile), 0);
      expect([exact, chance]).toEqual([true, expect.closeTo(1 - lost / after.tilesLeft, 6)]);
    }
  });

  test("a short game ends with its last tile's turn, and a line that goes on has the whole pile", () => {
    const toPlay = (moves) => finaleOf(gameOf([], moves), { house: { tiles: 2 } }).toPlay;
    const moves = SHORT.split("; ");
    expect([1, 2, 3, 4, 5].map((length) => toPlay(moves.slice(0, length).join("; ")))).toEqual([1, 1, 0, 69, 68]);
  });

  test("a question about a short game leaves no trace on the next", async () => {
    const game = withTilesLeft(2, 20);
    const question = { tile: drawTile(game, new Random(2)) };
    const before = await ask(game, question);
    await ask(game, { ...question, finale: { toPlay: 3, ties: "starter-loses" } });
    expect(await ask(game, question)).toEqual(before);
  });
});

/** The first player's expected result, by trying everything through the public API. */
function bruteForce(game, tile) {
  if (game.phase === "over") return Math.sign(game.scores[0] - game.scores[1]) * 500 + game.scores[0] - game.scores[1];
  if (game.phase === "tile" && tile === undefined) {
    return [...game.drawable].reduce(
      (sum, [next, count]) => sum + (bruteForce(game, next) * count) / game.tilesLeft,
      0,
    );
  }
  const choose = game.toMove === 0 ? Math.max : Math.min;
  const values = game.legalMoves(tile).map((move) => {
    game.play(move);
    const value = bruteForce(game);
    game.undo();
    return value;
  });
  return choose(...values);
}

test.each([1, 2, 3])("its last turn is the best there is against any reply (%i)", async (seed) => {
  const game = withTilesLeft(seed, 2);
  const tile = drawTile(game, new Random(seed));
  const best = bruteForce(game, tile);
  for (const move of await ask(game, { tile, nodes: 1e6 })) game.play(move);
  expect(bruteForce(game)).toBe(best);
});

test.each([4, 5])("a ranking that says it is exact is, for every turn (%i)", (seed) => {
  const game = withTilesLeft(seed, 2);
  const tile = drawTile(game, new Random(seed));
  const ranking = new Ranking(
    game.options,
    game.history.map(({ move }) => move),
    [tile],
  );
  ranking.refine({ nodes: 1e7 });
  expect(ranking.isDone).toBe(true);
  const side = game.toMove === 0 ? 1 : -1;
  for (const { moves, margin, chance, exact } of ranking.turns.filter((_, at) => at % 9 === 0)) {
    const after = game.clone();
    for (const move of moves) after.play(move);
    expect([exact, (chance - 0.5) * 1000 + margin]).toEqual([true, expect.closeTo(side * bruteForce(after))]);
  }
});

test("a ranking in mid-game is best first, and grows surer", () => {
  const game = withTilesLeft(6, 30);
  const ranking = new Ranking(
    game.options,
    game.history.map(({ move }) => move),
    [drawTile(game, new Random(6))],
  );
  ranking.refine({ nodes: 30_000 });
  const { turns } = ranking;
  const worths = turns.map(({ chance, margin }) => chance * 1000 + margin);
  expect(worths).toEqual(worths.toSorted((one, other) => other - one));
  expect([turns[0].samples > 0, turns.some(({ exact }) => exact), ranking.isDone]).toEqual([true, false, false]);
});

test.each([10, 50])("luck has a mean of zero over the draws, with %i tiles left", (left) => {
  const game = withTilesLeft(left, left);
  const moves = game.history.map(({ move }) => move);
  const lucks = [...game.drawable].map(([tile, copies]) => ({
    copies,
    ...luckOfDraw(game.options, moves, tile, 0, 1),
  }));
  for (const key of ["margin", "chance"])
    expect(lucks.reduce((sum, luck) => sum + luck[key] * luck.copies, 0)).toBeCloseTo(0, 6);
  expect(Math.max(...lucks.map(({ margin }) => margin))).toBeGreaterThan(0.5);
});

test("where the other draws are only sampled, luck has a mean of zero over the samples too", () => {
  const game = randomGame({ players: 2, expansions: ["inns-and-cathedrals", "princess-and-dragon"] }, 1, {
    until: (game) => game.tiles.length >= 12 && game.phase === "tile",
  });
  const moves = game.history.map(({ move }) => move);
  const luck = (tile, seed) => luckOfDraw(game.options, moves, tile, 0, seed).margin;
  const draws = [...game.drawable];
  const sum = (values) => values.reduce((one, other) => one + other);
  // A sample shifts the luck of every tile alike, so one tile shows what each further sample does to the mean.
  const first = sum(draws.map(([tile, copies]) => luck(tile, 0) * copies)) / sum(draws.map(([, copies]) => copies));
  const offset = first - luck(draws[0][0], 0);
  const means = Array.from({ length: 200 }, (_, seed) => offset + luck(draws[0][0], seed));
  const error = Math.sqrt(sum(means.map((mean) => mean ** 2))) / means.length;
  expect(error).toBeGreaterThan(0.001);
  expect(Math.abs(sum(means) / means.length)).toBeLessThan(3 * error);
});

test("it moves when only dragon tiles are left, and no volcano came", () => {
  const evaluator = evaluatorAt({ players: 2, expansions: ["princess-and-dragon"] }, []);
  const { pile } = evaluator.position;
  const { ruleSet } = evaluator.position;
  const last = ruleSet.kindNamed("X");
  for (const kind of pile.kinds)
    while (kind !== last && ruleSet.tiles[kind].symbol !== "dragon" && pile.count[kind] > 0) pile.take(kind);
  const weighed = new Search(evaluator, plansWith(evaluator, [last]), Hand.NONE, new Budget(Infinity, 1000), 1).run();
  expect(weighed.map(({ lead }) => lead)).toEqual(weighed.map(({ plan }) => plan.lead));
});

test("a thread whose list was cut short is not mixed up with the others", async () => {
  const game = withTilesLeft(2, 20);
  const question = { tile: drawTile(game, new Random(2)), nodes: 15_000 };
  const hurried = (job) => ({ candidates: think(job).candidates.slice(1), nodes: 0 });
  expect(await ask(game, question, [think, hurried])).toEqual(await ask(game, question));
});

test("the warden keeps to its effort, however much time and however many threads it is given", async () => {
  const game = withTilesLeft(2, 20);
  const findings = [];
  const thread = (job) => findings[findings.push(think(job)) - 1];
  await ask(game, { level: "warden", tile: drawTile(game, new Random(2)), nodes: 1e6 }, [thread, thread]);
  // It finishes the game that it is playing on.
  expect(findings.map(({ nodes }) => Math.round(nodes / STYLES.warden.mostNodes))).toEqual([1]);
});

test("threads weigh the same turns on different draws", async () => {
  const game = withTilesLeft(2, 20);
  const findings = [];
  const thread = (job) => findings[findings.push(think(job)) - 1];
  await ask(game, { tile: drawTile(game, new Random(2)), nodes: 15_000 }, [thread, thread]);
  const [one, other] = findings.map(({ candidates }) => candidates);
  expect(one.map(({ moves, worth }) => [moves, worth])).toEqual(other.map(({ moves, worth }) => [moves, worth]));
  expect(one[0].surprises.slice(0, 4)).not.toEqual(other[0].surprises.slice(0, 4));
});

// Any change to the evaluation, the weights or the search changes this. Renew it only on the evidence of a match.
test("the signature of a seeded, node-limited search", async () => {
  let nodes = 0;
  const counting = (job) => {
    const findings = think(job);
    nodes += findings.nodes;
    return findings;
  };
  const moves = [];
  for (const left of [70, 50, 30, 10, 3]) {
    const game = withTilesLeft(left, left);
    moves.push(...(await ask(game, { tile: drawTile(game, new Random(left)), nodes: 20_000 }, [counting])));
  }
  expect(`${Math.round(nodes)}: ${moves.map(makeMove).join("; ")}`).toMatchInlineSnapshot(
    `"29878: place B -1,-2 0; pass; place E 1,2 0; pass; place U 4,0 90; pass; place V -2,2 270; pass; place V -2,-4 0; pass"`,
  );
});
