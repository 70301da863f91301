// Whole games with every expansion: what the clocks do, what each seat is shown, and what a computer is asked.
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseMove } from "../../record/notation.ts";
import { Random } from "../../rules/random.ts";
import { EXPANSIONS } from "../../rules/types.ts";
import { answer } from "./computer-thread.ts";
import { questionOf } from "./computers.ts";
import { Room } from "./room.ts";
import { newState } from "./state.ts";
import { seenBy, viewsOf } from "./view.ts";

const DAY = 86_400_000;

function startedRoom(plan, seat = { owner: "somebody" }) {
  const room = new Room("id", 1, newState({ seats: [seat, seat, seat], expansions: EXPANSIONS, ...plan }));
  room.reseat(0, () => {});
  return room;
}

/** Plays at random, a move a second, and yields each move with the game as it was shown before it. */
function* randomMoves(room, random) {
  for (let now = 0; !room.over; now += 1000) {
    const view = seenBy(viewsOf(room, now), room.toMove);
    room.play(
      view.toMove,
      view.record.moves.length,
      [parseMove(view.legal[random.below(view.legal.length)])],
      now + 1000,
    );
    yield { view, played: room.runner.game.history[view.record.moves.length], now: now + 1000 };
  }
}

test("whoever decides pays the time, and each tile laid earns one increment, however the turns fall", () => {
  const random = new Random(1);
  const wanted = new Set(["extra turn", "wagon out of turn", "dragon out of turn", "abbey", "keep", "ransom"]);
  // The server deals at random, so games go on until each of these has come up.
  for (let games = 0; wanted.size > 0; games++) {
    expect(games, [...wanted].join()).toBeLessThan(200);
    const room = startedRoom({ clock: { minutes: 60, incrementSeconds: 7 } });
    const { game } = room.runner;
    const banks = [3_600_000, 3_600_000, 3_600_000];
    let layer: number | undefined;
    for (const { view, played } of randomMoves(room, random)) {
      const { kind } = played.move;
      expect([view.clock.running, view.clock.remainingMs]).toEqual([played.player, banks]);
      // No tile is shown while an abbey may be chosen.
      expect(view.tile !== undefined).toBe(kind === "place");
      expect(view.record.tile).toBe(view.tile);
      banks[played.player] -= 1000;
      if (layer !== undefined && kind !== "ransom") banks[layer] += 7000;
      if (kind !== "ransom") layer = kind === "place" || kind === "abbey" ? played.player : undefined;

      const isOwnTurn = game.history.find(({ turn }) => turn === played.turn).player === played.player;
      wanted.delete(isOwnTurn ? kind : `${kind} out of turn`);
      if (game.turnKind === "extra") wanted.delete("extra turn");
    }
  }
});

test("over days, whoever gets the move has all their days, and a choice before the draw gives none back", () => {
  const room = startedRoom({ clock: { daysPerTurn: 1 } });
  let before: { player: number; turn: number; move: { kind: string } } | undefined;
  for (const { view, played } of randomMoves(room, new Random(2))) {
    const left = view.clock.remainingMs[played.player];
    if (before?.player !== played.player || before.turn !== played.turn) expect(left).toBe(DAY);
    else if (["keep", "abbey", "place"].includes(before.move.kind)) expect(left).toBeLessThan(DAY);
    before = played;
  }
});

test.each([3, "ahead"])(
  "with the hand %s, a game comes back from its stored state with every hand as it was",
  (hand) => {
    const room = startedRoom({ house: { hand, tiles: 25 } });
    for (const { now } of randomMoves(room, new Random(3))) {
      expect(viewsOf(new Room("id", 1, JSON.parse(JSON.stringify(room.state))), now)).toEqual(viewsOf(room, now));
    }
    expect(room.state.record.moves.at(-1)).toBe("end");
  },
);

test("a computer is told of its own hand alone, and the room takes whatever it plans", async () => {
  const house = fc.record({ hand: fc.constantFrom(3, "ahead", undefined), tiles: fc.integer({ min: 15, max: 30 }) });
  const property = fc.asyncProperty(
    fc.subarray([...EXPANSIONS], { minLength: 5 }),
    house,
    async (expansions, house) => {
      const room = startedRoom({ expansions, house }, { level: "novice" });
      while (!room.over) {
        const question = questionOf(room);
        expect(Object.keys(question)).toEqual(["options", "moves", "tile", "hand", "finale", "level", "seed"]);
        const toPlay = house.tiles - question.moves.filter((move) => move.tile).length;
        expect(question.finale).toEqual({ toPlay, leavers: [] });
        expect(question.hand).toEqual(seenBy(viewsOf(room, 0), room.toMove).hand ?? []);
        room.playForComputer(question.moves.length, (await answer(question)).moves, 0);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 3 });
});
