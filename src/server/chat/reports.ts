// Reports, as the operator reads them.
import type { Database } from "../storage/schema.ts";

export interface Report {
  id: string;
  at: number;
  player: { id: string; name: string };
  /** Absent once that account is deleted. */
  reporter?: { id: string; name: string };
  game?: string;
  reason: string;
  said: string[];
}

/** Oldest first. Those about a closed account have been seen to. */
export async function reportsIn(db: Database): Promise<Report[]> {
  const rows = await db
    .selectFrom("reports")
    .innerJoin("players as about", "about.id", "reports.player")
    .leftJoin("players as sender", "sender.id", "reports.reporter")
    .selectAll("reports")
    .select(["about.name", "sender.name as reporterName"])
    .where("about.gone_at", "is", null)
    .orderBy("at")
    .execute();
  return rows.map(({ id, at, player, name, reporter, reporterName, game, reason, said }) => ({
    id,
    at,
    player: { id: player, name },
    reporter: reporterName === null ? undefined : { id: reporter, name: reporterName },
    game: game ?? undefined,
    reason,
    said: JSON.parse(said),
  }));
}

/** Gives the ids that no report has. */
export async function dismissReports(db: Database, ids: readonly string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const gone = await db.deleteFrom("reports").where("id", "in", ids).returning("id").execute();
  return ids.filter((id) => !gone.some((report) => report.id === id));
}
