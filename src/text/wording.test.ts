import { expect, test } from "vitest";
import { conformanceGames } from "../../test/conformance-games.ts";
import { LEVELS } from "../ai/levels.ts";
import { RecordError } from "../record/error.ts";
import { replay } from "../record/replay.ts";
import { REFUSALS } from "../rules/messages.ts";
import { RULE_OPTIONS } from "../rules/options.ts";
import { TILE_KINDS } from "../rules/tiles.ts";
import { EXPANSIONS } from "../rules/types.ts";
import { describeProblem, describeRefusal } from "./errors.ts";
import { createI18n, LANGUAGES, loadGameText, pickLanguage } from "./i18n.ts";
import { describeMove, describeTile } from "./moves.ts";
import {
  expansionName,
  expansionSummary,
  itemName,
  levelName,
  levelSummary,
  roleName,
  ruleHint,
  ruleName,
  ruleValueName,
  spotName,
  totalName,
} from "./names.ts";
import { describeEvent, describeWorth, explainEvent } from "./sums.ts";

async function translator(language) {
  const i18n = createI18n(language);
  await loadGameText(i18n, language);
  return (key, values) => {
    if (!i18n.exists(key, values) && !("defaultValue" in values))
      throw new Error(`There is no ${language} text for ${key}.`);
    return i18n.t(key, values);
  };
}

const T = { en: await translator("en"), de: await translator("de") };
const tiles = (count, rate = 1, ...reasons) => ({ unit: "tiles", count, rate, reasons });

function feature(kind, terms, more = {}) {
  const points = terms.reduce((sum, { count, rate }) => sum + count * rate, 0);
  const places = Array.from({ length: terms[0].count }, (_, x) => ({ x, y: 0 }));
  return {
    kind,
    terms,
    points,
    places,
    finished: !terms.some(({ reasons }) => reasons.includes("unfinished")),
    ...more,
  };
}

const ULM = feature("cathedral", [tiles(5), tiles(3)], { cathedral: "ulm" });

test.each([
  ["Ulm Minster: roads of 5 + 3 tiles = 8", ULM],
  ["Road: 4 tiles = 4", feature("road", [tiles(4)])],
  ["Road: 3 tiles × 3 (inn and cathedral) = 9", feature("road", [tiles(3, 3, "inn", "cathedral")])],
  [
    "Road, unfinished: 3 tiles × 0 (a road with an inn pays only when finished) = 0",
    feature("road", [tiles(3, 0, "inn", "unfinished")]),
  ],
  [
    "Road: 2 tiles × 2 (cathedral, whose tile counts twice in a loop) = 4",
    feature("road", [tiles(2, 2, "cathedral")], { places: [{ x: 0, y: 0 }] }),
  ],
  ["City: 3 tiles × 2 + 1 pennant × 2 = 8", feature("city", [tiles(3, 2), { ...tiles(1, 2), unit: "pennants" }])],
  ["City, unfinished: 1 tile = 1", feature("city", [tiles(1, 1, "unfinished")])],
  [
    "City, unfinished: 4 tiles × 0 (a city with a cathedral pays only when finished) = 0",
    feature("city", [tiles(4, 0, "city-cathedral", "unfinished")]),
  ],
  ["Monastery: its tile + 8 neighbours = 9", feature("monastery", [tiles(9)])],
  ["Field: 2 finished cities × 3 = 6", feature("field", [{ ...tiles(2, 3), unit: "cities" }], { finished: false })],
  [
    "Aachen Cathedral, unfinished: roads of 3 tiles × 2 (inn) + 2 tiles × 0 (a road with an inn pays only when finished) + 1 tile = 7",
    feature("cathedral", [tiles(3, 2, "inn"), tiles(2, 0, "inn", "unfinished"), tiles(1)], { cathedral: "aachen" }),
  ],
])("%s", (text, scored) => {
  expect(describeWorth(T.en, scored)).toBe(text);
});

test("German has its customary terms", () => {
  expect(describeWorth(T.de, ULM)).toBe("Ulmer Münster: Straßen aus 5 + 3 Plättchen = 8");
  const move = { kind: "large", x: 1, y: 0, spot: "field:NNW" };
  expect(describeMove(T.de, { move, player: 0 }, ["Rot"])).toBe(
    "Rot setzt einen großen Bauern auf die Wiese im Nordnordwesten bei 1,0.",
  );
  expect(["road:W", "cathedral"].map((spot) => roleName(T.de, spot))).toEqual(["Wegelagerer", "Erzbischof"]);
});

test("a tile is described as it lies", () => {
  expect(describeTile(T.en, "D")).toBe("city to the north, road from east to west");
  expect(describeTile(T.en, "F", 90)).toBe("city to the north and south with a pennant");
});

test("an illegal move is told by its number and its reason", () => {
  const refusal = { code: "edge-mismatch", edge: { side: "W", shows: "field", meets: "road" } };
  expect(describeProblem(T.en, { code: "illegal-move", move: 7, text: "place B 1,0 0", refusal })).toBe(
    "Move 7 (place B 1,0 0) is illegal. To the west, a field would meet a road.",
  );
});

test.each([
  { code: "empty" },
  { code: "wrong-shape", field: "moves", expected: "list" },
  { code: "unknown-expansion", name: "{{known}} $&" },
  { code: "illegal-move", move: 3, text: "pass", refusal: { code: "expected-tile" } },
  {
    code: "illegal-move",
    move: 1,
    text: "x",
    refusal: { code: "edge-mismatch", edge: { side: "N", shows: "city", meets: "river" } },
  },
])("the library's message for $code is the English one", (problem) => {
  expect(new RecordError(problem).message).toBe(describeProblem(T.en, problem));
});

test.each(["{{points}}", "$t(game:list)", "{{- reason}}", "$& $1 $'", "<b>&"])("the name %s stays text", (name) => {
  const event = { kind: "scoring", cause: "finished", players: [0, 1], points: 8, feature: ULM };
  expect(describeEvent(T.en, event, [name, "Blue"])).toBe(
    `${name} and Blue each score 8. Ulm Minster: roads of 5 + 3 tiles = 8.`,
  );
});

test.each(LANGUAGES)("everything that happens in real games has words in %s", (language) => {
  const t = T[language];
  const games = [
    ...conformanceGames("all-ten").slice(0, 6),
    ...conformanceGames("editions"),
    ...conformanceGames("further-scenarios"),
  ].map(replay);
  const played = games.flatMap(({ history }) => history);
  const items = games.flatMap((game) => [...game.inventory(0), ...game.pieces]);
  const names = [..."ABCDEF"];
  const texts = [
    ...played.map((entry) => describeMove(t, entry, names)),
    ...played.flatMap(({ move }) => (move.spot ? spotName(t, move.spot) : [])),
    ...played.flatMap(({ events }) =>
      events.flatMap((event) => [describeEvent(t, event, names), explainEvent(t, event)]),
    ),
    ...TILE_KINDS.map(({ id }) => describeTile(t, id)),
    ...EXPANSIONS.flatMap((expansion) => [expansionName(t, expansion), expansionSummary(t, expansion)]),
    ...LEVELS.flatMap((level) => [levelName(t, level), levelSummary(t, level)]),
    ...played.flatMap(({ events }) => events.flatMap(({ category }) => (category ? totalName(t, category) : []))),
    ...items.map(({ kind }) => itemName(t, kind)),
    ...RULE_OPTIONS.flatMap(({ name, values }) => [
      ruleName(t, name),
      ruleHint(t, name),
      ...values.map((value) => ruleValueName(t, name, value)),
    ]),
    ...Object.keys(REFUSALS).flatMap((code) => (code === "edge-mismatch" ? [] : describeRefusal(t, { code }))),
  ];
  expect(texts.filter((text) => /^$|{{|undefined|NaN| {2}/.test(text))).toEqual([]);
});

test.each(LANGUAGES)("every sum that is told in %s comes to the points that the engine gave", (language) => {
  const events = conformanceGames("all-ten")
    .slice(0, 6)
    .flatMap((record) => replay(record).history.flatMap((played) => played.events));
  for (const event of events.filter(({ kind, figure }) => kind === "scoring" && !figure)) {
    const text = explainEvent(T[language], event);
    expect(text).toMatch(new RegExp(`^[^=]+: [^=]+ = ${Math.abs(event.points)}$`));
    const products = text
      .slice(text.indexOf(":"), text.indexOf("="))
      .split("+")
      .map((term) => term.match(/\d+/g) ?? [1]);
    if (event.feature)
      expect(
        products.reduce((sum, factors) => sum + factors.reduce((one, other) => one * other, 1), 0),
        text,
      ).toBe(event.points);
  }
});

test.each([
  [["de-AT", "en"], "de"],
  [["fr", "de_DE.UTF-8"], "de"],
  [["en-GB", "de"], "en"],
  [["fr"], "en"],
])("%j picks %s", (tags, language) => {
  expect(pickLanguage(tags)).toBe(language);
});
