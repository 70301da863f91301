import fc from "fast-check";
import { expect, test } from "vitest";
import { afterRest, NEWCOMER, rate, restUntilAbove } from "./glicko.ts";

const glicko = fc.record({
  rating: fc.integer({ min: 200, max: 2800 }),
  deviation: fc.integer({ min: 40, max: 350 }),
  volatility: fc.double({ min: 0.04, max: 0.09, noNaN: true }),
});

test("gives the example of Glickman's paper", () => {
  const { rating, deviation, volatility } = rate({ rating: 1500, deviation: 200, volatility: 0.06 }, [
    { rival: { rating: 1400, deviation: 30 }, score: 1 },
    { rival: { rating: 1550, deviation: 100 }, score: 0 },
    { rival: { rating: 1700, deviation: 300 }, score: 0 },
  ]);
  // The paper rounds as it goes, and ends at 1464.06.
  expect(rating).toBeCloseTo(1464.06, 1);
  expect(deviation).toBeCloseTo(151.52, 2);
  expect(volatility).toBeCloseTo(0.05999, 4);
});

test("a win never costs, a loss never pays, and a draw lies between", () => {
  const property = fc.property(glicko, glicko, (player, rival) => {
    const [lost, drawn, won] = [0, 0.5, 1].map((score) => rate(player, [{ rival, score }]).rating);
    expect(lost).toBeLessThan(Math.min(drawn, player.rating));
    expect(won).toBeGreaterThan(Math.max(drawn, player.rating));
  });
  fc.assert(property, { seed: 1 });
});

test("rest unsettles a rating at the very time foretold, and never past a newcomer's", () => {
  const property = fc.property(glicko, (player) => {
    const rest = restUntilAbove(player, 110);
    expect(afterRest(player, rest).deviation).toBeGreaterThan(110);
    if (rest > 0) expect(afterRest(player, rest - 1).deviation).toBeLessThanOrEqual(110);
    expect(afterRest(player, 1e15)).toEqual({ ...player, deviation: NEWCOMER.deviation });
  });
  fc.assert(property, { seed: 1 });
});
