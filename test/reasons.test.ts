// Every kind of reason that the review gives, held against the engine by another route than the review's own.
import fc from "fast-check";
import { expect, test } from "vitest";
import { makeMove } from "../src/record/notation.ts";
import { replay } from "../src/record/replay.ts";
import { compareTurns } from "../src/review/reasons.ts";
import { completes, gameWith, turnsOf } from "../src/review/turns.ts";
import { Game } from "../src/rules/game.ts";
import { Random } from "../src/rules/random.ts";
import { createI18n, LANGUAGES, loadGameText } from "../src/text/i18n.ts";
import english from "../src/text/review/locales/en.ts";
import { describeEffects, describeMerits, describePlayed } from "../src/text/review/verdicts.ts";
import { conformanceGames, GAME_FILES } from "./conformance-games.ts";
import { AVOIDED, sceneOf, TRUTHS } from "./reason-truths.ts";

const words = [];
for (const language of LANGUAGES) {
  const i18n = createI18n(language);
  await loadGameText(i18n, language);
  words.push(i18n.t);
}

/** Another way to decide. Chance alone would seldom join two features, or make a rare kind of move. */
function anotherWay(game, { moves }, random) {
  const trial = game.clone();
  const pick = (items) => items[random.below(items.length)];
  const open = game.figures.flatMap((figure) =>
    figure.spot.startsWith("field") ? [] : (game.featureAt(figure)?.openSquares ?? []),
  );
  const firsts = game.legalMoves(moves[0].tile);
  const contested = firsts.filter((move) => open.filter(({ x, y }) => x === move.x && y === move.y).length > 1);
  const other = [trial.play(pick(contested.length > 0 ? contested : random.below(2) ? [moves[0]] : firsts)).move];
  while (completes(trial.phase)) {
    const legal = trial.legalMoves();
    const kind = pick([...new Set(legal.map((move) => move.kind))]);
    other.push(trial.play(pick(legal.filter((move) => move.kind === kind))).move);
  }
  return other;
}

function checkTurn(game, played, better, seen) {
  const scenes = [sceneOf(game, played), sceneOf(game, better)];
  const reasons = compareTurns(game, played, better);
  const cast = { names: [..."ABCDEF"], mover: game.toMove };
  const told = (effect) =>
    `move ${game.history.length + 1}, ${played.map(makeMove)} or ${better.map(makeMove)}: ${describeEffects(words[0], [effect], cast)}`;
  const hold = (effects, [scene, other]) => {
    for (const effect of effects) {
      seen.add(effect.kind);
      if (!TRUTHS[effect.kind](effect, scene, other)) expect.fail(`False at ${told(effect)}`);
    }
  };
  hold(reasons.played, scenes);
  hold(reasons.merits, scenes.toReversed());
  for (const effect of reasons.flaws) {
    if (!AVOIDED[effect.kind](effect, scenes[1])) expect.fail(`Not avoided at ${told(effect)}`);
  }
  if (reasons.played.length === 0) expect(scenes[0].gain).toBeLessThanOrEqual(0);
  for (const t of words) {
    const lines = [describePlayed(t, reasons.played, cast), describeMerits(t, reasons, cast)];
    expect(lines[0]).not.toBe(lines[1]);
    expect(`${lines}`).not.toMatch(/\w\.\w|{{|undefined|Infinity|NaN| {2}| ,/);
  }
}

test("over thousands of turns, every reason is true, and what one turn is said to avoid it does avoid", () => {
  const files = GAME_FILES.filter((file) => !/refused|scenarios/.test(file));
  const records = files.flatMap((file) => conformanceGames(file).slice(0, Number(process.env.REASON_GAMES ?? 1)));
  const seen = new Set();
  let count = 0;
  const holds = (seed) => {
    const random = new Random(seed);
    for (const record of records) {
      const whole = replay(record);
      let game = new Game(whole.options);
      for (const turn of turnsOf(whole)) {
        game = gameWith(
          game,
          whole.history.slice(game.history.length, turn.move - 1).map(({ move }) => move),
        );
        const pair = [turn.moves, anotherWay(game, turn, random)];
        checkTurn(game, ...(random.below(2) ? pair : pair.reverse()), seen);
        count++;
      }
    }
  };
  fc.assert(fc.property(fc.nat(), holds), { numRuns: 1, seed: 1, endOnFailure: true });

  const kinds = new Set(Object.keys(english.effect).map((key) => key.split("_")[0]));
  expect([...kinds].filter((kind) => !seen.has(kind))).toEqual([]);
  expect(count).toBeGreaterThan(1900);
});
