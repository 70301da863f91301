// Judges a game: all of it at a glance, and then each decision closely. It brings in the weights.
import { type WeighedTurn, weighTurns, winChances, worthOfDraw } from "../ai/analysis.ts";
import { tilesToPlay } from "../record/hands.ts";
import type { GameRecord } from "../record/record.ts";
import { isOver, replay } from "../record/replay.ts";
import type { Game } from "../rules/game.ts";
import type { Move } from "../rules/types.ts";
import { rankRecord } from "../runner/ranking.ts";
import { markOf, stakeOf } from "./marks.ts";
import {
  choiceOfTiles,
  gameAfter,
  type PlayedTurn,
  type Review,
  type ReviewedTurn,
  turnsOf,
  type Verdict,
} from "./turns.ts";

/** The most turns evaluated over a whole game of two players: for its verdicts, and for the luck of its draws. */
const VERDICT_NODES = 320_000;
const LUCK_NODES = 80_000;
/** A turn this close to the best is as good: the evaluation cannot tell them apart. */
const TIE = stakeOf(0.001, 0.05);

/** A turn's share of a game's nodes. A node costs more with more players. */
function shareOf(nodes: number, game: Game): number {
  return (2 * nodes) / game.players / (game.tiles.length + game.tilesLeft);
}

function verdictOn(record: GameRecord, game: Game, moves: readonly Move[], nodes: number): Verdict {
  const turns = weighTurns(game, moves, nodes, choiceOfTiles(record, game), record);
  const [played] = turns;
  const worth = ({ chance, lead }: WeighedTurn): number => stakeOf(chance, lead);
  const best = turns.reduce((found, turn) => (worth(turn) > worth(found) ? turn : found));
  if (worth(best) - worth(played) < TIE) return { mark: "best", best: played.moves, loss: 0, chanceLost: 0 };
  const cost = { loss: Math.max(0, best.lead - played.lead), chanceLost: Math.max(0, best.chance - played.chance) };
  return { mark: markOf(cost), best: best.moves, ...cost };
}

/** Each player's chance of winning. Whoever has left has none. */
export function chancesOf(game: Game, { forfeits = [], house }: Pick<GameRecord, "forfeits" | "house"> = {}): number[] {
  const isCutShort = game.decision?.opensTurn && game.tilesLeft > 0 && tilesToPlay(game, house) === 0;
  const winners = rankRecord({ forfeits, house }, game.scoresIfEnded()).filter(({ rank }) => rank === 1);
  const odds =
    isCutShort || isOver(game, forfeits)
      ? game.scores.map((_, player) => Number(winners.some((winner) => winner.player === player)))
      : winChances(game, { house }).map((chance, player) => (forfeits.some((it) => it.player === player) ? 0 : chance));
  const total = odds.reduce((sum, share) => sum + share);
  return odds.map((share) => share / total);
}

/** The whole game by the evaluation alone, which takes a moment. Throws a `RecordError` at an illegal move. */
export function glanceAt(record: GameRecord): Review {
  const whole = replay(record);
  const game = gameAfter(record, 0);
  const goTo = (length: number): void => {
    for (const { move } of whole.history.slice(game.history.length, length)) game.play(move);
  };
  const chances = [chancesOf(game, { house: record.house })];
  const turns = turnsOf(whole).map((turn) => {
    goTo(turn.move - 1);
    const verdict = verdictOn(record, game, turn.moves, 0);
    goTo(turn.end);
    chances.push(chancesOf(game, { ...record, forfeits: record.forfeits?.filter(({ at }) => at < turn.end) }));
    return { ...turn, ...verdict };
  });
  return { turns, chances: [...chances, chancesOf(whole, record)] };
}

/** Moves that were played, or might have been, in the place of those that begin at the record's `move`. */
export function judgeTurn(record: GameRecord, { move, moves }: Pick<PlayedTurn, "move" | "moves">): Verdict {
  const game = gameAfter(record, move - 1);
  return verdictOn(record, game, moves, shareOf(VERDICT_NODES, game));
}

/** The closer look at a decision: with a search, and the luck of its draw. A tile that was chosen has none. */
export function lookCloser(record: GameRecord, turn: PlayedTurn): ReviewedTurn {
  const game = gameAfter(record, turn.move - 1);
  const [first] = turn.moves;
  const wasDrawn = first.kind === "place" && (record.house?.hand !== 3 || game.inOpening);
  const luck = wasDrawn && { luck: worthOfDraw(game, first.tile, shareOf(LUCK_NODES, game), record) };
  return { ...turn, ...verdictOn(record, game, turn.moves, shareOf(VERDICT_NODES, game)), ...luck, isFinal: true };
}
