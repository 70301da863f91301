import { expect, test } from "vitest";
import { Random } from "../../rules/random.ts";
import { eloOfShare, estimateMean, estimateShare, sequentialTest } from "./statistics.ts";
import { Tally } from "./tally.ts";

/** A deck's share, where the deck favours one game of its two. */
function deck(random, share) {
  const luck = (random.next() - 0.5) * 0.4;
  return (Number(random.next() < share + luck) + Number(random.next() < share - luck)) / 2;
}

test("a mean has Student's interval", () => {
  // The standard error is √(3.5 / 6), and t is 2.571 for five degrees of freedom.
  const { value, low, high } = estimateMean([1, 2, 3, 4, 5, 6]);
  expect([value, low, high]).toEqual([3.5, expect.closeTo(1.537, 1), expect.closeTo(5.463, 1)]);
  expect(estimateMean([4])).toEqual({ value: 4, low: -Infinity, high: Infinity });
});

test("ten decks won out of ten do not prove a share of 100%", () => {
  expect(estimateShare(Array(10).fill(1))).toEqual({ value: 1, low: expect.closeTo(0.722, 2), high: 1 });
});

test.each([10, 100])("the interval of %i decks holds the true share about 95 times in 100", (decks) => {
  const random = new Random(1);
  const estimates = Array.from({ length: 2000 }, () =>
    estimateShare(Array.from({ length: decks }, () => deck(random, 0.7))),
  );
  const held = estimates.filter(({ low, high }) => low <= 0.7 && high >= 0.7).length / 2000;
  expect(held).toBeGreaterThan(0.93);
  expect(held).toBeLessThan(0.985);
});

test("Elo is 0 for a fair share, whatever the number of players", () => {
  expect([eloOfShare(0.5, 2), eloOfShare(0.25, 4), Math.round(eloOfShare(0.75, 2))]).toEqual([0, 0, 191]);
});

test.each([
  [0.5, "low"],
  [0.64, "high"],
])("at a true share of %f the sequential test of 0 against 100 Elo says %s, 19 times in 20", (share, right) => {
  const random = new Random(2);
  const verdicts = Array.from({ length: 300 }, () => {
    for (const shares = []; ; ) {
      shares.push(deck(random, share));
      const { verdict } = sequentialTest(shares, [0, 100], 2);
      if (verdict !== "undecided") return verdict;
    }
  });
  expect(verdicts.filter((verdict) => verdict === right).length / 300).toBeGreaterThan(0.93);
});

test("a tally counts whole decks, in their order", () => {
  const tally = new Tally(2);
  const add = (game, share, margin) => tally.add(game, { share, margin, times: [[10, 30], [game]] });
  add(2, 1, 10);
  add(3, 0.5, 0);
  add(0, 1, 6);
  expect(tally.summary().games).toBe(0);
  add(1, 0, -4);
  expect(tally.summary()).toMatchObject({
    ...{ games: 4, wins: 2, draws: 1, losses: 1, share: { value: 0.625 }, margin: { value: 3 } },
    sides: [
      { meanTurnMs: 20, worstTurnMs: 30 },
      { meanTurnMs: 1.5, worstTurnMs: 3 },
    ],
  });
});

test.each([
  [1, -1],
  [0, 1],
])("a share of %i that went against the luck stays a share once the luck is out", (share, sign) => {
  const tally = new Tally(2);
  for (const [game, luck] of [0.1, 0.2, 0.5, 0.6].entries())
    tally.add(game, { share, margin: -sign, luck: { share: sign * luck, margin: sign }, times: [[], []] });
  expect(tally.summary().skill.share).toEqual({ value: share, low: 0, high: 1 });
});
