// `minster copy-games`: moves a server's database between SQLite and PostgreSQL, or backs it up.
import { statSync } from "node:fs";
import { copyDatabase, requireOurs, TargetNotEmptyError } from "../server/storage/copy.ts";
import { StorageError } from "../server/storage/errors.ts";
import { DatabaseOpenError, describeLocation, isPostgres, openDatabase, openToRead } from "../server/storage/open.ts";
import type { Database } from "../server/storage/schema.ts";
import { Refused } from "./exit.ts";
import { DEFAULT_DATABASE } from "./serve.ts";

async function using<T>(opening: Promise<Database>, use: (db: Database) => Promise<T>): Promise<T> {
  const db = await opening;
  return use(db).finally(() => db.destroy());
}

/** Looks before the target is opened for writing, which would bring it up to date: it might be the source itself. */
async function holdsGames(location: string): Promise<boolean> {
  const anyGame = (db: Database) => db.selectFrom("games").select("id").limit(1).executeTakeFirst();
  if (!isPostgres(location) && !statSync(location, { throwIfNoEntry: false })) return false;
  return using(openToRead(location, requireOurs), anyGame).then(Boolean, () => false);
}

export async function copy({ from = DEFAULT_DATABASE, to }: { from?: string; to: string }): Promise<void> {
  if (!isPostgres(from) && !statSync(from, { throwIfNoEntry: false })?.isFile()) {
    throw new Refused(`There is no database at ${describeLocation(from)}.`);
  }
  try {
    const count = await using(openToRead(from, requireOurs), async (source) => {
      if (await holdsGames(to)) throw new TargetNotEmptyError();
      return using(openDatabase(to), (target) => copyDatabase(source, target));
    });
    console.log(`Copied ${count} ${count === 1 ? "game" : "games"} to ${describeLocation(to)}`);
  } catch (error) {
    if (error instanceof TargetNotEmptyError) {
      throw new Refused(`${describeLocation(to)} already holds games or players. Copy to a new database.`);
    }
    if (error instanceof StorageError) throw new Refused(`The copy failed: ${error.message}.`);
    throw error instanceof DatabaseOpenError ? new Refused(error.message) : error;
  }
}
