import fc from "fast-check";
import { expect, test } from "vitest";
import { parseMove } from "../../record/notation.ts";
import { EXPANSIONS } from "../../rules/types.ts";
import { Room } from "./room.ts";
import { arrive } from "./seats.ts";
import { newState } from "./state.ts";
import { viewsOf } from "./view.ts";

const DAY = 86_400_000;

function startedRoom(players, plan) {
  const room = new Room("id", 1, newState({ seats: Array(players).fill({ owner: "somebody" }), ...plan }));
  room.reseat(1000, () => {});
  return room;
}

const view = (room, now) => viewsOf(room, now).common;

function move(room, now, choice = 0) {
  const { legal, record, toMove } = view(room, now);
  room.play(toMove, record.moves.length, [parseMove(legal[choice % legal.length])], now);
}

test("a turn costs its time and earns one increment, even when it is sent in two parts", () => {
  const room = startedRoom(2, { clock: { minutes: 1, incrementSeconds: 5 } });
  move(room, 4000);
  expect(view(room, 5000).clock).toMatchObject({ remainingMs: [56_000, 60_000], running: 0 });
  move(room, 11_000);
  expect(view(room, 13_000).clock).toMatchObject({ remainingMs: [55_000, 58_000], running: 1 });
  expect(room.due(13_000)).toBe(71_000);
});

test("days are given afresh for each turn, and not for half of one", () => {
  const room = startedRoom(2, { clock: { daysPerTurn: 2 } });
  move(room, 1000 + DAY);
  expect(room.due(0)).toBe(1000 + 2 * DAY);
  move(room, 1000 + DAY);
  expect(view(room, 1000 + DAY).clock.remainingMs).toEqual([2 * DAY, 2 * DAY]);
});

test("a seat out of time goes to a computer while two others remain, and then the game ends", () => {
  const room = startedRoom(3, { clock: { minutes: 1, incrementSeconds: 0 } });
  move(room, 1000);
  expect(room.callTime(60_999)).toBe(false);
  expect(room.callTime(61_000)).toBe(true);
  expect(view(room, 99_000)).toMatchObject({ over: false, toMove: 0, clock: { running: null } });
  expect(room.levelToMove).toBeDefined();
  room.forfeit(2, "resigned", 62_000);
  expect([room.over, room.due(62_000)]).toEqual([true, undefined]);
});

test("a seat whose time runs out before its first move calls the game off, and nobody has lost", () => {
  const room = startedRoom(3, { clock: { minutes: 1, incrementSeconds: 0 } });
  move(room, 1000);
  move(room, 1000);
  expect(room.callTime(61_000)).toBe(true);
  expect(view(room, 0)).toMatchObject({ over: true, ranks: undefined, calledOff: { reason: "absent", seat: 1 } });
  expect([room.state.record.forfeits, room.due(0)]).toEqual([undefined, undefined]);
  expect(() => room.forfeit(0, "resigned", 0)).toThrow("over");
});

test("somebody who looked in more than a minute ago is no longer there", () => {
  const room = startedRoom(2, { together: true, tag: "table" });
  const startsWith = (seat, time) => room.reseat(0, (state) => arrive(state, seat, time)) ?? room.started;
  expect([startsWith(0, 0), startsWith(1, 60_001), startsWith(0, 120_001)]).toEqual([false, false, true]);
});

test("a room built from its stored state shows the same game", () => {
  const games = [fc.integer({ min: 2, max: 6 }), fc.subarray([...EXPANSIONS]), fc.array(fc.nat(), { size: "medium" })];
  const property = fc.property(...games, (players, expansions, choices) => {
    const room = startedRoom(players, { expansions, clock: { minutes: 60, incrementSeconds: 3 } });
    for (const [index, choice] of choices.entries()) move(room, 1000 + index, choice);
    expect(view(new Room("id", 1, JSON.parse(JSON.stringify(room.state))), 5000)).toEqual(view(room, 5000));
  });
  fc.assert(property, { seed: 5, numRuns: 30 });
});
