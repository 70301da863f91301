// Every kind of reason that the review gives, held against the engine by another route than the review's own.
import fc from "fast-check";
import { expect, test } from "vitest";
import { makeMove, parseMove } from "../src/record/notation.ts";
import { replay } from "../src/record/replay.ts";
import { heldFeatures } from "../src/review/features.ts";
import { compareTurns } from "../src/review/reasons.ts";
import { completes, gameAfter, turnsOf } from "../src/review/turns.ts";
import { Game } from "../src/rules/game.ts";
import { Random } from "../src/rules/random.ts";
import { createI18n, LANGUAGES, loadGameText } from "../src/text/i18n.ts";
import english from "../src/text/review/locales/en.ts";
import { describeEffects, describeMerits, describePlayed } from "../src/text/review/verdicts.ts";
import { conformanceGames, GAME_FILES } from "./conformance-games.ts";
import { AVOIDED } from "./reasons/avoided.ts";
import { sceneOf } from "./reasons/scene.ts";
import { TRUTHS } from "./reasons/truths.ts";

/** One game of a few files by default, and with `REASON_GAMES=N` that many of every file. */
const GAMES_A_FILE = Number(process.env.REASON_GAMES ?? 1);
const FILES = process.env.REASON_GAMES
  ? GAME_FILES.filter((file) => !/refused|scenarios/.test(file))
  : ["cathedrals", "dragon", "traders", "abbey-mayor", "tower", "king-monasteries", "editions", "all-ten"];
/** Kinds that those games do not show: the file, its line, the number of the move, and two turns. */
const RARE = [
  ["all-but-cathedrals", 3, 36, "place PD11 0,-2 0; princess 2,-2 city:N", "place PD11 -1,2 90; pass"],
  ["traders", 2, 185, "place U 1,-5 0; pass", "place U 1,-5 0; meeple 1,-5 road:E"],
  ["all-ten", 1, 478, "place Ig 14,-1 0; floor 8,5; capture 8,5 city:N", "place Ig 14,-1 270; abbot 14,-1 garden"],
];
const GARBLED = /\w\.\w|{{|undefined|Infinity|NaN| {2}| ,| $/;

const words = [];
for (const language of LANGUAGES) {
  const i18n = createI18n(language);
  await loadGameText(i18n, language);
  words.push(i18n.t);
}

/** The moves on a square that two held roads or cities reach. */
function contestedAmong(game, moves) {
  const held = heldFeatures(game).filter(({ kind }) => kind === "road" || kind === "city");
  const open = held.flatMap(({ openSquares }) => openSquares);
  return moves.filter((move) => open.filter(({ x, y }) => x === move.x && y === move.y).length > 1);
}

/** Another way to decide. Chance alone would seldom join two features, or make a rare kind of move. */
function anotherWay(game, { moves }, random) {
  const pick = (items) => items[random.below(items.length)];
  const firsts = game.legalMoves(moves[0].tile);
  const contested = contestedAmong(game, firsts);
  const other = [game.play(pick(contested.length > 0 ? contested : random.below(2) ? [moves[0]] : firsts)).move];
  while (completes(game.phase)) {
    const legal = game.legalMoves();
    const kind = pick([...new Set(legal.map((move) => move.kind))]);
    other.push(game.play(pick(legal.filter((move) => move.kind === kind))).move);
  }
  for (const _ of other) game.undo();
  return other;
}

/** What is wrong with what the review says of two turns. */
function faultsOf(game, played, better, seen) {
  const scenes = [sceneOf(game, played), sceneOf(game, better)];
  const reasons = compareTurns(game, played, better);
  const cast = { names: [..."ABCDEF"], mover: game.toMove };
  const told = (effect) => describeEffects(words[0], [effect], cast);
  for (const { kind } of [...reasons.played, ...reasons.merits]) seen.add(kind);
  const lines = words.map((t) => [describePlayed(t, reasons.played, cast), describeMerits(t, reasons, cast)]);
  return [
    ...reasons.played.filter((it) => !TRUTHS[it.kind](it, ...scenes)).map((it) => `false of the first: ${told(it)}`),
    ...reasons.merits
      .filter((it) => !TRUTHS[it.kind](it, scenes[1], scenes[0]))
      .map((it) => `false of the second: ${told(it)}`),
    ...reasons.flaws.filter((it) => !AVOIDED[it.kind](it, scenes[1])).map((it) => `not avoided: ${told(it)}`),
    ...(reasons.played.length === 0 && scenes[0].gain > 0 ? ["the first does gain"] : []),
    ...lines.filter(([one, other]) => one === other).map(([line]) => `said of both: ${line}`),
    ...lines.flat().filter((line) => GARBLED.test(line)),
  ];
}

test("over thousands of turns, every reason is true, and what one turn is said to avoid it does avoid", () => {
  const seen = new Set();
  let count = 0;
  const faultsIn = (record, random) => {
    const whole = replay(record);
    const game = new Game(whole.options);
    return turnsOf(whole).flatMap((turn) => {
      for (const { move } of whole.history.slice(game.history.length, turn.move - 1)) game.play(move);
      const pair = [turn.moves, anotherWay(game, turn, random)];
      if (random.below(2)) pair.reverse();
      count += pair.length;
      const where = `move ${turn.move}, ${pair.map((moves) => moves.map(makeMove).join(" + ")).join(" or ")}`;
      // What only the better turn does wrong is not told, so the rarer kinds need both orders.
      const isContested = pair.some(([move]) => contestedAmong(game, [move]).length > 0);
      const faults = [pair, ...(isContested ? [pair.toReversed()] : [])].flatMap((both) =>
        faultsOf(game, ...both, seen),
      );
      return faults.map((fault) => `${where}: ${fault}`);
    });
  };
  const holds = (seed) => {
    const faults = FILES.flatMap((file) =>
      conformanceGames(file)
        .slice(0, GAMES_A_FILE)
        .flatMap((record, at) => faultsIn(record, new Random(seed + at)).map((fault) => `${file} ${at + 1}, ${fault}`)),
    );
    expect(faults).toEqual([]);
  };
  fc.assert(fc.property(fc.nat(), holds), { numRuns: 1, seed: 1, endOnFailure: true });
  for (const [file, line, move, ...turns] of RARE) {
    const game = gameAfter(conformanceGames(file)[line - 1], move - 1);
    expect(faultsOf(game, ...turns.map((turn) => turn.split("; ").map(parseMove)), seen)).toEqual([]);
  }
  const kinds = new Set(Object.keys(english.effect).map((key) => key.split("_")[0]));
  expect([...kinds].filter((kind) => !seen.has(kind))).toEqual([]);
  expect(count).toBeGreaterThan(2000);
});
