// Copies every game to another database: a move between SQLite and PostgreSQL, or a backup.
import type { Database } from "./schema.ts";

const GAMES_PER_PAGE = 200;

export class TargetNotEmptyError extends Error {}

/** All or nothing. Gives the number of games copied. */
export function copyGames(source: Database, target: Database): Promise<number> {
  return target.transaction().execute(async (copy) => {
    // Deadlines count in their own database's uptime, so the games of two cannot be mixed.
    if (await copy.selectFrom("games").select("id").limit(1).executeTakeFirst()) throw new TargetNotEmptyError();
    const uptime = await source.selectFrom("uptime").selectAll().executeTakeFirstOrThrow();

    let copied = 0;
    for (let after = ""; ; ) {
      const page = await source
        .selectFrom("games")
        .selectAll()
        .where("id", ">", after)
        .orderBy("id")
        .limit(GAMES_PER_PAGE)
        .execute();
      if (page.length === 0) break;
      await copy.insertInto("games").values(page).execute();
      copied += page.length;
      after = page[page.length - 1].id;
    }
    await copy.updateTable("uptime").set(uptime).execute();
    return copied;
  });
}
