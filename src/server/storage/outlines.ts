// What queries need to know of a game: its status and times, and who sits where with what result.
import type { GameSummary } from "../rooms/summary.ts";
import type { Tables, Transaction } from "./schema.ts";

export function outlineColumns({ status, tag, times }: GameSummary) {
  return {
    status,
    tag: tag ?? null,
    made_at: times.made ?? null,
    started_at: times.started ?? null,
    finished_at: times.finished ?? null,
  };
}

export function seatRows({ id, status, tag, times, seats }: GameSummary): Tables["game_seats"][] {
  return seats.map((holder, seat) => ({
    game: id,
    seat,
    owner: holder.owner ?? null,
    name: holder.name,
    level: holder.level ?? null,
    holder: holder.status,
    status,
    tag: tag ?? null,
    made_at: times.made ?? 0,
    finished_at: times.finished ?? null,
    score: status === "finished" ? holder.score : null,
    rank: holder.rank ?? null,
    forfeit: holder.forfeit ?? null,
  }));
}

export async function writeOutlines(tx: Transaction, games: readonly GameSummary[]): Promise<void> {
  if (games.length === 0) return;
  for (const game of games) await tx.updateTable("games").set(outlineColumns(game)).where("id", "=", game.id).execute();
  const ids = games.map(({ id }) => id);
  await tx.deleteFrom("game_seats").where("game", "in", ids).execute();
  await tx.insertInto("game_seats").values(games.flatMap(seatRows)).execute();
}
