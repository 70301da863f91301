// The reasons, from real positions to their words.
import { expect, test } from "vitest";
import { conformanceGames } from "../../../test/conformance-games.ts";
import { parseMove } from "../../record/notation.ts";
import { replay } from "../../record/replay.ts";
import { compareTurns, effectsOf } from "../../review/reasons.ts";
import { gameAfter, gameWith, turnsOf } from "../../review/turns.ts";
import { Game } from "../../rules/game.ts";
import { createI18n, LANGUAGES, loadGameText } from "../i18n.ts";
import { describeCost, describeEffects, describeMerits, describePlayed } from "./verdicts.ts";

const words = {};
for (const language of LANGUAGES) {
  const i18n = createI18n(language);
  await loadGameText(i18n, language);
  words[language] = i18n.t;
}

const movesOf = (text: string) => text.split("; ").map(parseMove);

function reasons(history: string, played: string, better: string, language = "en") {
  const game = new Game({ players: 2, expansions: ["german-cathedrals", "abbot"] });
  for (const move of movesOf(history)) game.play(move);
  const cast = { names: ["Red", "Blue"], mover: game.toMove, isReader: game.toMove === 0 };
  const found = compareTurns(game, movesOf(played), movesOf(better));
  return [describeEffects(words[language], found.flaws, cast), describeMerits(words[language], found, cast)];
}

const CATHEDRAL =
  "place munich 0,1 0; meeple 0,1 cathedral; place U -1,1 0; pass; place V 1,1 0; pass; place V 1,2 90; pass; place V 0,2 180; pass";
const TWO_ROADS = "place U 1,0 0; meeple 1,0 road:E; place U 1,1 0; meeple 1,1 road:E";

test("finishing a cathedral", () => {
  const position = [`${CATHEDRAL}; place U 1,0 0; pass`, "place A 2,0 90; pass", "place A -2,1 270; pass"];
  expect(reasons(...position)[1]).toBe("finishes Frauenkirche Munich for 8 and frees a meeple");
  expect(reasons(...position, "de")[1]).toBe(
    "vollendet die Münchner Frauenkirche für 8 Punkte und holt einen Meeple zurück",
  );
});

test.each([
  [
    "finishing a rival's cathedral",
    [CATHEDRAL, "place A -2,1 270; pass", "place A 1,0 90; pass"],
    ["finishes Red's Frauenkirche Munich for 8", "avoids this"],
  ],
  [
    "joining a rival's road",
    [`${TWO_ROADS}; place V 2,0 0; pass`, "place V 1,2 0; pass", "place V 2,1 90; pass"],
    ["", "joins Red's road for a share of its 5"],
  ],
  [
    "letting a rival in",
    [`${TWO_ROADS}; place V 2,0 0; pass; place B 1,2 0; pass`, "place V 2,1 90; pass", "place V 1,3 0; pass"],
    ["lets Blue into your road", "avoids this"],
  ],
  [
    "bending a road towards a rival's",
    [TWO_ROADS, "place V 2,0 0; pass", "place V 2,0 90; pass"],
    [expect.stringMatching(/^lets Blue into your road with any of \d+ tiles left$/), "avoids this"],
  ],
  [
    "a farmer too many",
    [TWO_ROADS, "place B 1,2 0; meeple 1,2 field:NNW", "place B 1,2 0; pass"],
    ["ties up a meeple on a field worth 0 so far", "keeps the meeple in hand"],
  ],
  [
    "an unclaimed city",
    [TWO_ROADS, "place N 0,-1 180; pass", "place N 0,-1 180; meeple 0,-1 city:E"],
    ["enlarges a city that is free for Blue to take", "claims a city with one open square, worth 2 so far"],
  ],
  [
    "a city that is scored at once",
    [TWO_ROADS, "place E 0,-1 180; pass", "place E 0,-1 180; meeple 0,-1 city:S"],
    ["", "finishes a city for 4 and gets the meeple straight back"],
  ],
])("%s", (_, position, expected) => {
  expect(reasons(...position)).toEqual(expected);
});

test("a cost leaves out what rounds to nothing", () => {
  expect(describeCost(words.en, { loss: 2.46, chanceLost: 0.001 })).toBe("Gives up 2.5 points.");
  expect(describeCost(words.en, { loss: 0, chanceLost: 0.5 })).toBe("Gives up a 50% chance of winning.");
  expect(describeCost(words.de, { loss: 2.46, chanceLost: 0 })).toBe("Verschenkt 2,5 Punkte.");
});

function turnOf(file: string, line: number, number: number) {
  const record = conformanceGames(file)[line - 1];
  const { move, moves, player } = turnsOf(replay(record)).find((turn) => turn.number === number);
  const cast = { names: record.players, mover: player, isReader: true };
  return { game: gameAfter(record, move - 1), moves, cast };
}

test("a shared feature gains too", () => {
  const { game, moves, cast } = turnOf("base", 5, 63);
  expect(describePlayed(words.en, effectsOf(game, moves), cast)).toBe("adds 3 to your field, shared with Blue");
});

test.each([
  ["two of one's roads that join gain only the tile between them", "base", 1, 36, /adds 1 to your road/, /adds 5/],
  ["the fairy pays nothing a turn in the last one", "dragon", 1, 119, /fairy.*3 more/, /a point a turn/],
])("%s", (_, file, line, number, said, unsaid) => {
  const { game, moves, cast } = turnOf(file, line, number);
  // The fairy may come after any placement, so one is enough.
  const turns = game
    .legalMoves(moves[0].tile)
    .slice(0, file === "dragon" ? 1 : undefined)
    .flatMap((placement) =>
      gameWith(game, [placement])
        .legalMoves()
        .map((stepTwo) => [placement, stepTwo]),
    );
  const accounts = turns.map((turn) => describePlayed(words.en, effectsOf(game, turn), cast)).join("\n");
  expect(accounts).toMatch(said);
  expect(accounts).not.toMatch(unsaid);
});
