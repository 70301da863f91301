import { expect, test } from "vitest";
import { drawTile, randomGame } from "../../test/random-games.ts";
import { Random } from "../rules/random.ts";
import { weighTurns } from "./analysis.ts";
import { Budget } from "./budget.ts";
import { decide } from "./decide.ts";
import { Draws } from "./draws.ts";
import { DuelEnding } from "./endgame/duel.ts";
import { TableEnding } from "./endgame/table.ts";
import { Hand } from "./hand.ts";
import { Lookahead } from "./lookahead.ts";
import { plansFor, think } from "./think.ts";
import { newEvaluatorAt } from "./trained.ts";

const movesOf = (game) => game.history.map(({ move }) => move);
const unlimited = () => new Budget(Infinity, Infinity);

/** Three tiles are left: two with the mover, and one with the other player. */
function openEnding(seed) {
  const game = randomGame({ players: 2 }, seed, {
    until: ({ tilesLeft, phase }) => tilesLeft <= 3 && phase === "tile",
  });
  const [other, ...own] = [...game.drawable].flatMap(([tile, copies]) => Array(copies).fill(tile));
  return { game, own, other };
}

/** The mover's final lead when the others' tiles are laid in this order, by trying everything through the public API. */
function bestLead(game, player, tiles) {
  if (game.phase === "over") return game.scores[player] - game.scores[1 - player];
  const [tile, rest] = game.phase === "tile" ? [tiles[0], tiles.slice(1)] : [undefined, tiles];
  const choose = game.toMove === player ? Math.max : Math.min;
  const leads = game.legalMoves(tile).map((move) => {
    game.play(move);
    const lead = bestLead(game, player, rest);
    game.undo();
    return lead;
  });
  return choose(...leads);
}

test.each([2, 3])("once every tile is in a hand, the ending is solved with each where it is (%i)", async (seed) => {
  const { game, own, other } = openEnding(seed);
  const player = game.toMove;
  const moves = await decide(
    { options: game.options, moves: movesOf(game), hand: own, level: "architect", nodes: 1e6, seed },
    [think],
  );
  const turns = weighTurns(game, moves, 1e6, own);
  expect(turns[0].lead).toBe(Math.max(...turns.map(({ lead }) => lead)));
  for (const turn of [turns[0], turns.at(-1)]) {
    const after = game.clone();
    for (const move of turn.moves) after.play(move);
    expect(turn.lead).toBe(bestLead(after, player, [other, own[1 - own.indexOf(turn.moves[0].tile)]]));
  }
});

test.each([1, 3, 4])("with two tiles each, the short cuts give what trying everything does (%i)", (seed) => {
  const game = randomGame({ players: 2 }, seed, { until: ({ tiles, phase }) => tiles.length > 3 && phase === "tile" });
  const evaluator = newEvaluatorAt(game.options, movesOf(game));
  const { position, senses } = evaluator;
  const random = new Random(seed);
  const left = [];
  while (left.length < 4) left.push(...[drawTile(game, random)].filter((tile) => !left.includes(tile)));
  for (const kind of position.pile.kinds)
    while (position.pile.count[kind] > Number(left.includes(position.ruleSet.tiles[kind].id))) position.pile.take(kind);
  const hand = Hand.of(position, left.slice(0, 2));
  const [duel, table] = [DuelEnding, TableEnding].map((Ending) => new Ending(position, senses, unlimited(), hand));
  const plans = plansFor(evaluator, left.slice(0, 2));
  for (const { moves } of [plans[0], plans.at(-1)]) {
    const { chance, lead } = table.solve(moves);
    // With no luck left, no lead is a mean.
    expect(lead).toBe(Math.round(lead));
    expect(duel.solve(moves)).toMatchObject({ chance, lead: expect.closeTo(lead) });
  }
});

test("in looking ahead, a kept tile is the player's to lay and nobody else's to draw", () => {
  const evaluator = newEvaluatorAt({ players: 2 }, []);
  const { position } = evaluator;
  const [plan] = plansFor(evaluator, ["F"]);
  const leadsWith = (tiles) => {
    const hand = Hand.of(position, tiles);
    const [lookahead, draws] = [new Lookahead(evaluator, unlimited(), hand), new Draws(position, hand, 1)];
    const line = lookahead.glance(plan);
    const leads = Array.from({ length: 70 }, (_, game) => lookahead.sample(line, draws, game, 2).lead);
    return { replies: line.replies, mean: leads.reduce((sum, lead) => sum + lead) / 70 };
  };
  const [alone, withCap] = [leadsWith(["F"]), leadsWith(["F", "E", "C"])];
  const onlyCopy = position.ruleSet.kindNamed("C");
  expect([alone.replies.has(onlyCopy), withCap.replies.has(onlyCopy)]).toEqual([true, false]);
  expect(withCap.mean).toBeGreaterThan(alone.mean + 1);
});
