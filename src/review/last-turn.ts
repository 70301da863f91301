// The last turn of a game with house rules. The computer knows neither where a short game stops nor who loses a tie.
import type { WeighedTurn } from "../ai/analysis.ts";
import type { House } from "../record/record.ts";
import type { Game } from "../rules/game.ts";
import type { Move } from "../rules/types.ts";
import { rankPlayers } from "../runner/ranking.ts";
import { completes } from "./turns.ts";

export type Weighed = Pick<WeighedTurn, "moves" | "lead" | "chance">;

/** Every way to end the turn that begins with `moves`, weighed by the final scoring. The game is left as it was. */
function endings(game: Game, moves: readonly Move[], player: number, { ties }: House): Weighed[] {
  const played = moves.map((move) => game.play(move).move);
  const scores = game.scoresIfEnded();
  const winners = rankPlayers(scores, [], ties).filter(({ rank }) => rank === 1);
  const others = scores.toSpliced(player, 1);
  const lead = scores[player] - others.reduce((sum, score) => sum + score) / others.length;
  const chance = Number(winners.some((winner) => winner.player === player)) / winners.length;
  const rests = completes(game.phase)
    ? game.legalMoves().flatMap((next) => endings(game, [next], player, { ties }))
    : [{ moves: [], lead, chance }];
  for (const _ of moves) game.undo();
  return rests.map((rest) => ({ ...rest, moves: [...played, ...rest.moves] }));
}

/** The played turn, or the best that begins with its moves, and then every turn with one of the tiles. */
export function weighLastTurn(game: Game, moves: readonly Move[], tiles: readonly string[], house: House): Weighed[] {
  const weigh = (start: readonly Move[]): Weighed[] => endings(game, start, game.toMove, house);
  const [played] = weigh(moves).sort((one, other) => other.lead - one.lead);
  const placements = [...new Set(tiles)]
    .flatMap((tile) => game.legalMoves(tile))
    .filter(({ kind }) => kind === "place");
  return [played, ...placements.flatMap((placement) => weigh([placement]))];
}
