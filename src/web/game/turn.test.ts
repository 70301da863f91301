import fc from "fast-check";
import { expect, test } from "vitest";
import { newRecord } from "../../record/record.ts";
import { Game } from "../../rules/game.ts";
import { Random } from "../../rules/random.ts";
import { EXPANSIONS } from "../../rules/types.ts";
import { seededDealer } from "../../runner/dealer.ts";
import { GameRunner } from "../../runner/runner.ts";
import { seatsOf } from "./session.ts";
import {
  confirmation,
  draftFrom,
  EMPTY_DRAFT,
  previewAt,
  readTurn,
  rotated,
  spotMoves,
  takenBack,
  withAction,
  withChoice,
} from "./turn.ts";

const record = newRecord({ players: ["Ada", "Bo"], expansions: [...EXPANSIONS] });
const seats = seatsOf(record);
const submit = () => undefined;

test("whatever a player presses, only legal turns are confirmed, and every game comes to its end", () => {
  const property = fc.property(fc.nat(), (seed) => {
    const random = new Random(seed);
    const any = (items) => items[random.below(items.length)];
    const table = new GameRunner(record, seededDealer(seed));
    let draft = EMPTY_DRAFT;
    while (!table.over) {
      const session = { game: table.game, tile: table.tile, seats, submit };
      const turn = readTurn(session, draft);
      const presses =
        turn.step === "place"
          ? [previewAt(turn, any(turn.placements)), rotated(turn)]
          : [
              ...turn.actions.map((action) => withAction(turn, action)),
              ...spotMoves(turn)
                .slice(0, 3)
                .map((move) => withChoice(turn, move)),
            ];
      const next = turn.step === "dragon" ? { moves: [any(turn.followUps)] } : confirmation(turn);
      if (turn.step !== "dragon" && (!next || random.below(2))) draft = any([...presses, takenBack(turn) ?? draft]);
      else if ("draft" in next) draft = next.draft;
      else {
        if (turn.step !== "dragon") expect(confirmation(readTurn(session, draftFrom(next.moves)))).toEqual(next);
        table.play(next.moves);
        draft = EMPTY_DRAFT;
      }
    }
  });
  fc.assert(property, { numRuns: 3, seed: 1 });
});

test("a lesson that forbids passing cannot be confirmed without a meeple", () => {
  const session = { game: new Game({ players: 2 }), tile: "V", seats, submit, allows: ({ kind }) => kind !== "pass" };
  const previewed = previewAt(readTurn(session, EMPTY_DRAFT), { x: 1, y: 0 });
  const turn = readTurn(session, { ...previewed, placed: true });
  expect(confirmation(turn)).toBeUndefined();
  expect(confirmation(readTurn(session, withChoice(turn, spotMoves(turn)[0]))).moves).toHaveLength(2);
});

test("every seat of an imported record gets a colour of its own", () => {
  const wishes = [{ colour: "pink" }, { colour: " Red" }, { colour: "red" }, {}];
  const colours = seatsOf(newRecord({ players: ["a", "b", "c", "d"], seats: wishes })).map(({ colour }) => colour);
  expect(colours).toEqual(["blue", "red", "green", "yellow"]);
});
