// All that one seat, or a watcher, may know of a running game.
import type { GameRecord } from "../record/record.ts";
import type { Game } from "../rules/game.ts";
import type { Move } from "../rules/types.ts";

export interface RunnerView {
  record: GameRecord;
  tile?: string;
  /** The seat's own tiles, in a game with hands. */
  hand?: string[];
  handSizes?: number[];
  legal: Move[];
}

interface Everything extends Pick<RunnerView, "record" | "legal"> {
  game: Game;
  hands?: string[][];
}

export function viewOf({ game, record, legal, hands }: Everything, seat: number | undefined): RunnerView {
  // The placements of a hand would give it away.
  const secret = game.phase === "tile" && record.tile === undefined && seat !== game.toMove;
  const view = { record, tile: record.tile, legal: secret ? [] : legal };
  if (!hands) return view;
  return { ...view, ...(seat !== undefined && { hand: hands[seat] }), handSizes: hands.map(({ length }) => length) };
}
