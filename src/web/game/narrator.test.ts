import { expect, test } from "vitest";
import { conformanceGames } from "../../../test/conformance-games.ts";
import { newRecord } from "../../record/record.ts";
import { replay } from "../../record/replay.ts";
import { gameText } from "../gameText.ts";
import { Narrator } from "./narrator.ts";
import { circumstancesOf, standingsOf, verdictOf } from "./outcome.ts";
import { seatsOf } from "./session.ts";
import { strings } from "./strings.ts";

const NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"];
const say = new Narrator(strings.t, await gameText(), NAMES);
const ACROSS = { north: [0, -1, "S"], east: [1, 0, "W"], south: [0, 1, "N"], west: [-1, 0, "E"] };

test("a played tile is told with the size and the holders of what it joins, as they were before it", () => {
  const [record] = conformanceGames("everything");
  const whole = replay(record);
  const told = say.movesSince(whole, 0);
  const game = replay(newRecord(record));
  let held = 0;
  for (const [at, { move }] of whole.history.entries()) {
    for (const [side, [x, y, facing]] of move.kind === "place" ? Object.entries(ACROSS) : []) {
      const across = { x: move.x + x, y: move.y + y };
      expect(told[at].split("Joins")[1].includes(`${side}:`)).toBe(
        game.tiles.some((t) => t.x === across.x && t.y === across.y),
      );
      const feature =
        game.featureAt({ ...across, spot: `road:${facing}` }) ?? game.featureAt({ ...across, spot: `city:${facing}` });
      if (!feature) continue;
      const size = new Set(feature.places.map((place) => `${place.x},${place.y}`)).size;
      const holders = feature.holders.length > 0 ? say.players(feature.holders) : "nobody";
      expect(told[at]).toMatch(new RegExp(`${side}: ${feature.kind} of ${size} tiles?, held by ${holders}[;.]`));
      held += feature.holders.length;
    }
    game.play(move);
  }
  expect(held).toBeGreaterThan(5);
});

const MOVES = ["place E 0,-1 180", "meeple 0,-1 city:S"];
const outcomeOf = (players, more) => {
  const record = { ...newRecord({ players: NAMES.slice(0, players) }), ...more };
  return { game: replay(record), seats: seatsOf(record) };
};

test("of two who left, the later ranks higher whatever the scores, and the result says why each left", () => {
  const forfeits = [
    { player: 0, at: 2, reason: "timeout" },
    { player: 1, at: 2, reason: "resigned" },
  ];
  const outcome = outcomeOf(3, { moves: MOVES, forfeits });
  expect(outcome.game.scores).toEqual([4, 0, 0]);
  expect(standingsOf(outcome).map(({ player }) => player)).toEqual([2, 1, 0]);
  expect(circumstancesOf(strings.t, outcome)).toEqual([
    "Ada ran out of time.",
    "Bo resigned.",
    "Unfinished features and fields were not scored.",
  ]);
});

test.each([
  [{}, "Ada and Bo share the win", []],
  [{ ties: "starter-loses" }, "Bo wins", ["The scores are level, and a tie is lost by Ada, who started."]],
  [{ calledOff: true }, "The game was called off", ["Nobody has won or lost."]],
])("level scores with %o", (more, verdict, circumstances) => {
  const outcome = { ...outcomeOf(2, { moves: ["end"] }), ...more };
  expect([verdictOf(strings.t, say, outcome), circumstancesOf(strings.t, outcome)]).toEqual([verdict, circumstances]);
});
