// Plays the turns in which examples and lessons are written.
import { parseMove } from "../../record/notation.ts";
import { gameWith } from "../../review/turns.ts";
import { Game } from "../../rules/game.ts";
import { EXPANSIONS, type Move } from "../../rules/types.ts";
import type { Example, GameSet, Turn } from "./parts.ts";

export function movesOf(turns: readonly Turn[]): Move[] {
  return turns.flatMap((turn) => {
    const moves = turn.split("; ").map((text) => (parseMove(text) ?? parseMove(`place ${text}`)) as Move);
    return moves.length === 1 && moves[0].kind === "place" ? [...moves, { kind: "pass" }] : moves;
  });
}

export function gameOf(
  set: GameSet,
  { with: others = [], rules, turns }: Pick<Example, "with" | "rules" | "turns">,
): Game {
  const expansions = EXPANSIONS.filter((id) => id === set || others.includes(id));
  return gameWith(new Game({ players: 2, expansions, rules }), movesOf(turns));
}

/** What `import.meta.glob` found in the expansions' folders, after the base game's own, in the order of the sets. */
export function bySet<Part>(base: Part, found: Record<string, Part>): [GameSet, Part][] {
  const parts = Object.entries(found);
  return [
    ["base", base],
    ...EXPANSIONS.flatMap((id) =>
      parts.filter(([path]) => path.includes(`/${id}/`)).map(([, part]): [GameSet, Part] => [id, part]),
    ),
  ];
}
