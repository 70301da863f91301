// The result that a score sheet from a real table stands for.
import type { Pair, Result, Side } from "../protocol/events.ts";
import type { GameRecord } from "../record/record.ts";
import { isOver, replay } from "../record/replay.ts";
import { EventError } from "./error.ts";
import { nameKey } from "./names.ts";
import { inTurnOrder } from "./outcome.ts";

/**
 * `names` are the table's, and `game` is the index within a duel. The sheet's first player is taken for the one who
 * was to start, unless the names show that the other did.
 */
export function resultOfSheet(record: GameRecord, names: Pair<string>, game: number): Result {
  const played = replay(record);
  if (record.players.length !== 2 || !isOver(played, record.forfeits)) throw new EventError("bad-sheet");
  const matches = (sides: Side[]): number =>
    sides.filter((side, seat) => nameKey(names[side]) === nameKey(record.players[seat])).length;
  const due = inTurnOrder<Side>([0, 1], game);
  const sides = matches(due.toReversed()) > matches(due) ? due.toReversed() : due;
  const [forfeit] = record.forfeits ?? [];
  return {
    scores: [played.scores[sides.indexOf(0)], played.scores[sides.indexOf(1)]],
    forfeit: sides[forfeit?.player],
  };
}
