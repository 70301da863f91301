import fc from "fast-check";
import { expect, test } from "vitest";
import { Game } from "../../../rules/game.ts";
import { sameSquare } from "../../../rules/places.ts";
import { Random } from "../../../rules/random.ts";
import { EXPANSIONS } from "../../../rules/types.ts";
import { seededDealer } from "../../../runner/dealer.ts";
import { fittingAt, squaresFitting } from "./fitting.ts";
import { prospectsOf } from "./prospects.ts";
import { oddsOf, stockOf } from "./stock.ts";

const keys = (squares) => [...new Set(squares.map(({ x, y }) => `${x},${y}`))].sort();
const names = (features) => features.map(({ places }) => JSON.stringify(places[0])).sort();

test("a tile fits where the engine lets it lie, and finishes what the engine then calls finished", () => {
  const finished = new Set();
  const property = fc.property(fc.nat(), fc.subarray([...EXPANSIONS]), (seed, others) => {
    const random = new Random(seed);
    const game = new Game({ players: 2, expansions: ["german-cathedrals", ...others] });
    while (game.phase !== "over") {
      const tile = game.phase === "tile" ? seededDealer(seed)(game) : undefined;
      const legal = game.legalMoves(tile);
      const placements = legal.filter(({ kind }) => kind === "place");
      if (tile) expect(keys(squaresFitting(game, tile))).toEqual(keys(placements));
      // The snuggest of a few placements, as it finishes the most.
      const snugness = (move) => game.tiles.filter(({ x, y }) => Math.hypot(x - move.x, y - move.y) < 1.5).length;
      const [move] = [1, 2, 3, 4]
        .map(() => legal[random.below(legal.length)])
        .sort((a, b) => snugness(b) - snugness(a));
      if (move.kind !== "place") {
        game.play(move);
        continue;
      }
      const { finishes } = fittingAt(game, move)(tile).find(({ rotation }) => rotation === move.rotation);
      const open = game
        .features()
        .filter((feature) => !feature.finished && feature.openSquares.some((at) => sameSquare(at, move)));
      game.play(move);
      expect(names(finishes)).toEqual(names(open.filter(({ places }) => game.featureAt(places[0]).finished)));
      for (const { kind } of finishes) finished.add(kind);
    }
  });
  fc.assert(property, { numRuns: 6, seed: 1 });
  expect([...finished]).toEqual(expect.arrayContaining(["road", "city", "monastery", "cathedral"]));
});

test("the odds are those of dealing the pile round the table", () => {
  const game = new Game({ players: 3 });
  const stock = stockOf(game, { tile: "V", toPlay: 8 });
  const wanted = ["A", "B"];
  const pile = [...game.pile].flatMap(([tile, copies]) => Array(copies - (tile === "V" ? 1 : 0)).fill(tile));
  const random = new Random(1);
  const hits = [0, 0, 0];
  for (let deal = 0; deal < 20_000; deal++) {
    const left = [...pile];
    const drawn = ["V", ...Array.from({ length: 7 }, () => left.splice(random.below(left.length), 1)[0])];
    for (const player of new Set(drawn.flatMap((tile, turn) => (wanted.includes(tile) ? [turn % 3] : []))))
      hits[player]++;
  }
  oddsOf(stock, wanted).forEach((chance, player) => {
    expect(Math.abs(chance - hits[player] / 20_000)).toBeLessThan(0.01);
  });
  expect(oddsOf(stock, ["V"])[0]).toBe(1);
});

test("north of the start tile, the tiles with a city fit, and those with a cap finish it", () => {
  const [all, finishing] = prospectsOf(stockOf(new Game({ players: 2 })), { x: 0, y: -1 });
  const kinds = ({ tiles }) => tiles.map(({ tile }) => tile).join("");
  expect([kinds(all), kinds(finishing)]).toEqual(["CDEFGHIJKLMNOPQRST", "DEHIJKL"]);
  expect(finishing.finishes.map(({ kind }) => kind)).toEqual(["city"]);
});
