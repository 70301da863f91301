import fc from "fast-check";
import { expect, test } from "vitest";
import { conformanceGames } from "../../../test/conformance-games.ts";
import { newRecord } from "../../record/record.ts";
import { replay } from "../../record/replay.ts";
import { Game } from "../../rules/game.ts";
import { Random } from "../../rules/random.ts";
import { EXPANSIONS, MOVE_FORMS } from "../../rules/types.ts";
import { seededDealer } from "../../runner/dealer.ts";
import { GameRunner } from "../../runner/runner.ts";
import { gameText } from "../gameText.ts";
import { i18n } from "../i18n.ts";
import { confirmation, draftFrom, previewAt, rotated, takenBack, withAction, withChoice, withTile } from "./drafts.ts";
import { describeStanding } from "./holdings.ts";
import { finalScoringAt } from "./log.ts";
import { markersOf } from "./markers.ts";
import { Narrator } from "./narrator.ts";
import { offersOf } from "./offers.ts";
import { actionWords } from "./option-words.ts";
import { partWords, SCREEN_PARTS } from "./parts.ts";
import { confirmLabel, headlineOf, promptOf } from "./prompts.ts";
import { lastTileOf } from "./scene.ts";
import { seatsOf } from "./session.ts";
import { strings } from "./strings.ts";
import { EMPTY_DRAFT, handOf, readTurn, sameMove } from "./turn.ts";

const say = new Narrator(strings.t, await gameText(), ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]);
const submit = () => undefined;

test("whatever a player presses, only legal turns are confirmed, and every game comes to its end", () => {
  const property = fc.property(fc.nat(), fc.constantFrom(undefined, "ahead", 3), (seed, hand) => {
    const random = new Random(seed);
    const any = (items) => items[random.below(items.length)];
    const record = newRecord({ players: ["Ada", "Bo"], expansions: [...EXPANSIONS], house: { hand, tiles: 70 } });
    const table = new GameRunner(record, seededDealer(seed));
    let draft = EMPTY_DRAFT;
    while (!table.over) {
      const { game, tile } = table;
      const session = { game, tile, hands: [table.handOf(0), table.handOf(1)], seats: seatsOf(record), submit };
      const turn = readTurn(session, draft);
      const presses = [
        ...(turn.step === "place" ? [rotated(turn), withTile(any(handOf(session)))] : []),
        ...turn.placements.slice(0, 6).map(() => previewAt(turn, any(turn.placements))),
        ...turn.actions.map(({ id }) => withAction(turn, id)),
        ...markersOf(turn).map(({ choice, feature }) => withChoice(turn, choice.move, feature)),
      ];
      const next = confirmation(turn);
      if (!next || random.below(2)) draft = any([...presses, takenBack(draft) ?? draft]);
      else if ("draft" in next) draft = next.draft;
      else {
        expect(confirmation(readTurn(session, draftFrom(game, next.moves)))).toEqual(next);
        table.play(next.moves);
        draft = EMPTY_DRAFT;
      }
    }
  });
  fc.assert(property, { numRuns: 3, seed: 1 });
});

/** Presses the action's button, the feature's marker if there is one, and the move's own. */
function draftFor(session, draft, move) {
  let turn = readTurn(session, draft);
  if (move.kind === "place") return previewAt(turn, move, move.rotation);
  const action = turn.actions.find(({ choices }) => choices.some((choice) => sameMove(choice.move, move)));
  if (!action) return draft;
  const pressed = withAction(turn, action.id);
  if (sameMove(pressed.choice, move)) return pressed;
  turn = readTurn(session, pressed);
  const first = "spot" in move && turn.settled.featureAt(move)?.places[0];
  const group = markersOf(turn).find(({ feature }) => feature && JSON.stringify(feature) === JSON.stringify(first));
  if (group) turn = readTurn(session, withChoice(turn, group.choice.move, group.feature));
  return withChoice(turn, markersOf(turn).find(({ choice }) => sameMove(choice.move, move)).choice.move);
}

function wordsOn(session, turn) {
  const { choices = [] } = offersOf(session.game, { turn }, say);
  return [
    headlineOf(say, session, turn),
    promptOf(say, turn),
    confirmLabel(say, turn),
    ...choices.map(({ label }) => label),
    ...turn.actions.flatMap((action) => [actionWords(say, action, "name"), actionWords(say, action, "line")]),
  ];
}

test("every move of recorded games can be made by its button and its marker, and has words in both languages", async () => {
  const made = new Set(["end"]);
  const wanted = Object.keys(MOVE_FORMS);
  const records = ["further-scenarios", "all-but-cathedrals"].flatMap((file) => conformanceGames(file));
  const isNew = (text) => wanted.includes(text.split(" ")[0]) && !made.has(text.split(" ")[0]);
  for (const [number, whole] of records.entries()) {
    // A long game is played only as far as it has a kind of move that is still wanted.
    const { moves } = whole;
    const firsts = wanted.filter(isNew).map((kind) => moves.findIndex((text) => text.split(" ")[0] === kind));
    const length =
      moves.length < 100 ? -1 : moves.findIndex((text, at) => at > Math.max(-1, ...firsts) && /^place/.test(text));
    const record = { ...whole, moves: length < 0 ? moves : moves.slice(0, length) };
    const { history } = replay(record);
    await i18n.changeLanguage(number % 2 ? "de" : "en");
    const game = replay(newRecord(record));
    const seats = seatsOf(record);
    let draft = EMPTY_DRAFT;
    for (const [at, { move }] of history.entries()) {
      if (move.kind === "discard" || move.kind === "end") game.play(move);
      if (at < game.history.length) continue;
      const session = { game, tile: history[game.history.length].move.tile, seats, submit };
      const turn = readTurn(session, draftFor(session, draft, move));
      if (move.kind !== "place") {
        for (const words of wordsOn(session, turn)) expect(words).toMatch(/^(?!.*(undefined|\{\{|[a-z]\.[a-z])).+$/);
      }
      const next = confirmation(turn);
      draft = next.draft ?? EMPTY_DRAFT;
      for (const each of next.moves ?? []) made.add(game.play(each).move.kind);
    }
    expect(game.history).toEqual(history);
    expect(describeStanding(say, game, 0)).not.toMatch(/undefined|\{\{/);
  }
  await i18n.changeLanguage("en");
  expect([...made]).toEqual(expect.arrayContaining(wanted));
});

test("an expansion's words are the same set in both languages, and none is hidden by the screen's own", () => {
  const keys = (tree) =>
    Object.entries(tree).flatMap(([key, value]) =>
      typeof value === "string" ? [key] : keys(value).map((inner) => `${key}.${inner}`),
    );
  for (const { words } of SCREEN_PARTS) expect(keys(words.de)).toEqual(keys(words.en));
  const hidden = SCREEN_PARTS.flatMap(({ words }) => keys(words.en)).filter((key) => !partWords(key));
  expect(hidden).toEqual([]);
});

test("wherever a game is ended, all that comes of it is shown as the final scoring, and last tiles are their layers'", () => {
  for (const record of [
    conformanceGames("all-ten")[0],
    conformanceGames("editions")[0],
    ...conformanceGames("further-scenarios"),
  ]) {
    const game = replay(newRecord(record));
    const last = game.scores.map(() => undefined);
    for (const { move, player } of replay(record).history) {
      if (game.decision.opensTurn) {
        expect(finalScoringAt(game.play({ kind: "end" }).events)).toBe(0);
        game.undo();
      }
      const laid = game.tiles.length;
      const { events } = game.play(move);
      if (game.decision) expect(finalScoringAt(events)).toBe(events.length);
      last[player] = game.tiles[laid] ?? last[player];
      expect(last.map((_, seat) => lastTileOf(game, seat))).toEqual(last);
    }
  }
});

test("through a portal there is one marker for each feature", () => {
  const record = conformanceGames("dragon")[0];
  const game = replay(newRecord(record));
  const session = { game, seats: seatsOf(record), submit };
  let saved = 0;
  for (const { move } of replay(record).history) {
    const spots = game.legalMoves().filter(({ kind }) => kind === "meeple");
    if (new Set(spots.map(({ x, y }) => `${x},${y}`)).size > 1) {
      const featureOf = (spot) => JSON.stringify(game.featureAt(spot).places[0]);
      const markers = markersOf(readTurn(session, EMPTY_DRAFT)).map(({ choice }) => featureOf(choice.move));
      expect(markers.toSorted()).toEqual([...new Set(spots.map(featureOf))].sort());
      saved += spots.length - markers.length;
    }
    game.play(move);
  }
  expect(saved).toBeGreaterThan(0);
});

test("a lesson that forbids passing cannot be confirmed without a meeple", () => {
  const seats = seatsOf(newRecord({ players: ["Ada", "Bo"] }));
  const session = { game: new Game({ players: 2 }), tile: "V", seats, submit, allows: ({ kind }) => kind !== "pass" };
  const previewed = readTurn(session, previewAt(readTurn(session, EMPTY_DRAFT), { x: 1, y: 0 }));
  const turn = readTurn(session, confirmation(previewed).draft);
  expect(confirmation(turn)).toBeUndefined();
  expect(confirmation(readTurn(session, withChoice(turn, markersOf(turn)[0].choice.move))).moves).toHaveLength(2);
});

test("every seat of an imported record gets a colour of its own", () => {
  const wishes = [{ colour: "pink" }, { colour: " Red" }, { colour: "red" }, {}];
  const colours = seatsOf(newRecord({ players: ["a", "b", "c", "d"], seats: wishes })).map(({ colour }) => colour);
  expect(colours).toEqual(["blue", "red", "green", "yellow"]);
});
