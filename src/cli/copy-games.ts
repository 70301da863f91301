// `minster copy-games`: moves a server's games between SQLite and PostgreSQL, or backs them up.
import { existsSync } from "node:fs";
import { copyGames, TargetNotEmptyError } from "../server/storage/copy.ts";
import { DatabaseOpenError, describeLocation, isPostgres, openDatabase } from "../server/storage/open.ts";
import type { Database } from "../server/storage/schema.ts";
import { Refused } from "./exit.ts";
import { DEFAULT_DATABASE } from "./serve.ts";

async function withDatabase<T>(location: string, use: (db: Database) => Promise<T>): Promise<T> {
  const db = await openDatabase(location);
  return use(db).finally(() => db.destroy());
}

export async function copy({ from = DEFAULT_DATABASE, to }: { from?: string; to: string }): Promise<void> {
  if (!isPostgres(from) && !existsSync(from)) throw new Refused(`There is no database at ${describeLocation(from)}.`);
  try {
    const count = await withDatabase(from, (source) => withDatabase(to, (target) => copyGames(source, target)));
    console.log(`Copied ${count} ${count === 1 ? "game" : "games"} to ${describeLocation(to)}`);
  } catch (error) {
    if (error instanceof TargetNotEmptyError) {
      throw new Refused(`${describeLocation(to)} already holds games. Copy to a new database.`);
    }
    throw error instanceof DatabaseOpenError ? new Refused(error.message) : error;
  }
}
