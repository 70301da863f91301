// How a game came out, in ranks and in words.
import type { Forfeit } from "../../record/record.ts";
import { rankPlayers, type Standing } from "../../runner/ranking.ts";
import type { Translate } from "../i18n.ts";
import type { Narrator } from "./narrator.ts";
import type { Session } from "./session.ts";
import type { strings } from "./strings.ts";

type T = Translate<typeof strings>;

export type Outcome = Pick<Session, "game" | "seats" | "calledOff" | "ties">;

function forfeitsOf({ seats }: Outcome): Forfeit[] {
  return seats.flatMap(({ left, forfeit }) => (left && forfeit ? [forfeit] : [])).sort((a, b) => a.order - b.order);
}

export function standingsOf(outcome: Outcome): Standing[] {
  return rankPlayers(outcome.game.scores, forfeitsOf(outcome), outcome.ties);
}

function winnersOf(outcome: Outcome): number[] {
  return standingsOf(outcome).flatMap(({ player, rank }) => (rank === 1 ? [player] : []));
}

/** "Red wins", or the like. */
export function verdictOf(t: T, say: Narrator, outcome: Outcome): string {
  if (outcome.calledOff) return t("end.calledOff");
  const winners = winnersOf(outcome);
  const mine = outcome.seats.flatMap((seat, player) => (seat.mine ? [player] : []));
  if (winners.length === 1 && mine.length === 1 && winners[0] === mine[0]) return t("end.youWin");
  return t("end.wins", { count: winners.length, names: say.players(winners) });
}

/** A sentence for each thing that the scores alone do not tell. */
export function circumstancesOf(t: T, outcome: Outcome): string[] {
  const { game, seats } = outcome;
  if (outcome.calledOff) return [t("end.neverBegan")];
  const said = forfeitsOf(outcome).map(({ player, reason }) => t(`end.${reason}`, { name: seats[player].name }));
  if (game.phase !== "over") return [...said, t("end.notScored")];
  const tieBroken = winnersOf(outcome).length < winnersOf({ ...outcome, ties: "shared" }).length;
  return tieBroken ? [...said, t("end.starterLoses", { name: seats[0].name })] : said;
}
