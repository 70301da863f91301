// Fills a database with the rows that so many rated games leave behind. Only the moves are left out, which no profile reads.
import { type RawBuilder, sql } from "kysely";
import { hashToken } from "../../src/server/rooms/secrets.ts";
import { isPostgres, openDatabase } from "../../src/server/storage/open.ts";

const GAMES_A_PLAYER = 25;
/** The one whose profile is read plays every 20th game, and so has a hundred times more in the larger database. */
const KEEN_EVERY = 20;
/** The one who reads it has this many games in both. */
const READER_GAMES = 200;
const GAMES_AT_ONCE = 20_000;

const FIRST_ID = 200_000_000_000;
const idOf = (number: RawBuilder<unknown>) =>
  sql`replace(replace(cast(${sql.lit(FIRST_ID)} + ${number} as text), '0', 'a'), '1', 'b')`;

/** Player 0 is the keen one, and player 1 the reader. */
export const playerId = (number: number): string => `${FIRST_ID + number}`.replaceAll("0", "a").replaceAll("1", "b");
export const READER_TOKEN = "player.reader";

const numbers = (from: number, below: number) =>
  sql.raw(
    `with recursive numbers(n) as (select cast(${from} as bigint) union all select n + 1 from numbers where n + 1 < ${below})`,
  );

export async function storeRatedGames(location: string, games: number): Promise<void> {
  const db = await openDatabase(location);
  if (await db.selectFrom("games").select("id").limit(1).executeTakeFirst())
    throw new Error("The database is not empty.");
  const players = games / GAMES_A_PLAYER;
  const now = Date.now();
  const id = idOf(sql`n`);
  // A third are guests, and a quarter have not settled.
  await sql`${numbers(0, players)} insert into players (id, name, spelling, guesses, guesses_until, made_at)
    select ${id}, 'Player ' || n, case when n % 3 < 2 then 'player' || n end, 0, 0, 0 from numbers`.execute(db);
  for (const pool of ["base", "cathedrals"]) {
    await sql`${numbers(0, players)} insert into ratings select ${id}, ${sql.lit(pool)}, 1000 + n * 7919 % 100003 / 100.0,
      70, 0.06, 25, ${sql.lit(now)}, case when n % 4 < 3 then ${sql.lit(2 * now)} end from numbers`.execute(db);
  }
  const signIn = { id: "reader", player: playerId(1), agent: "", made_at: now, seen_at: now };
  await db
    .insertInto("sign_ins")
    .values({ ...signIn, token_hash: hashToken(READER_TOKEN) })
    .execute();

  const half = players / 2 - 1;
  const owners = [
    sql.raw(`case when n % ${KEEN_EVERY} = 0 then 0 else 2 + n * 7919 % 1000003 % ${half} end`),
    sql.raw(`case when n % ${games / READER_GAMES} = 0 then 1 else ${2 + half} + n * 104729 % 1000003 % ${half} end`),
  ];
  const pool = sql`case when n % 3 = 0 then 'base' else 'cathedrals' end`;
  const at = sql.raw(`${now - games * 1000} + n * 1000`);
  for (let first = 0; first < games; first += GAMES_AT_ONCE) {
    const batch = numbers(first, Math.min(first + GAMES_AT_ONCE, games));
    await sql`${batch} insert into games (id, revision, state, status, tag, made_at, started_at, finished_at)
      select ${id}, 1, '{}', 'finished', 'pool:' || ${pool}, ${at}, ${at}, ${at} from numbers`.execute(db);
    for (const [seat, owner] of owners.entries()) {
      await sql`${batch} insert into game_seats (game, seat, owner, name, holder, status, tag, made_at, finished_at, score, rank)
        select ${id}, ${sql.lit(seat)}, ${idOf(owner)}, 'Player ' || (${owner}), 'taken', 'finished', 'pool:' || ${pool},
          ${at}, ${at}, 60 + n % 50, 1 + (n / 7 + ${sql.lit(seat)}) % 2 from numbers`.execute(db);
      await sql`${batch} insert into rating_changes
        select ${id}, ${idOf(owner)}, ${pool}, ${at}, 1500 + n % 90, 1500 + n % 97 from numbers`.execute(db);
    }
  }
  // PostgreSQL would do this by itself in time; SQLite never does.
  if (isPostgres(location)) await sql`analyze`.execute(db);
  await db.destroy();
}
